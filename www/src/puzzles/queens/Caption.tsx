// The line under the board: the count or the fault, and the square that is pointed at.
import type { JSX } from "preact";
import { capitalised } from "../../ui/figures.ts";
import { describe } from "./actions.ts";
import { squareName } from "./game.ts";
import { ASSISTS, type PlayState } from "./state.ts";

function readout(state: PlayState): string {
  const { n } = state.store.game.value;
  const isCursorInUse = state.isCursorShown.value || state.dragged.value;
  const square = state.hovered.value ?? (isCursorInUse ? state.cursor.value : null);
  if (square !== null) return state.isOn(ASSISTS.attacked) ? describe(state, square) : squareName(n, square);
  const { top, left, span } = state.camera.value.view.value;
  const range = (start: number): string => `${Math.round(start) + 1}–${Math.round(start + span)}`;
  if (span < n) return `Rows ${range(top)}, columns ${range(left)}`;
  if (state.editing.value) return "Set the puzzle's queens, and block squares.";
  // A small board has a key in its panel.
  return state.isOn(ASSISTS.attacked) && state.camera.value.canZoom ? "The light squares are open." : "";
}

export function Caption({ state }: { state: PlayState }): JSX.Element {
  const { hasBoard, survey, queenCount, showsClashes, size } = state;
  const fault = showsClashes.value && survey.value?.fault;
  return (
    <div class="queens-caption" hidden={!hasBoard.value}>
      <p class={fault ? "queens-fault" : undefined}>
        {fault ? capitalised(fault) : `${queenCount.value} of ${size.value} placed`}
      </p>
      <p>{readout(state)}</p>
    </div>
  );
}
