// The line under the board: the count or the fault, and the square that is pointed at.

import type { JSX } from "preact";
import { capitalised } from "../../ui/figures.ts";
import { ATTACKED } from "./assists.ts";
import { squareName } from "./game.ts";
import type { PlayState } from "./state.ts";

function readout({ context, position, moves, cursor, pointer }: PlayState): string {
  const { n } = context.store.game.value;
  const isCursorAt = cursor.isShown.value || pointer.carried.value;
  const square = pointer.hovered.value ?? (isCursorAt ? cursor.square.value : null);
  if (square !== null) return context.isOn(ATTACKED) ? moves.describe(square) : squareName(n, square);
  const { top, left, span } = position.camera.value.view.value;
  const range = (start: number): string => `${Math.round(start) + 1}–${Math.round(start + span)}`;
  if (span < n) return `Rows ${range(top)}, columns ${range(left)}`;
  if (context.editing.value) return "Set the puzzle's queens, and block squares.";
  return "No two in a row, a column or a diagonal.";
}

export function Caption(state: PlayState): JSX.Element {
  const { hasBoard, latestSurvey, queenCount, showsClashes, size } = state.position;
  const fault = showsClashes.value && latestSurvey.value?.fault;
  return (
    <div class="queens-caption" hidden={!hasBoard.value}>
      <p class={fault ? "queens-fault" : undefined}>
        {fault ? capitalised(fault) : `${queenCount.value} of ${size.value} placed`}
      </p>
      <p>{readout(state)}</p>
    </div>
  );
}
