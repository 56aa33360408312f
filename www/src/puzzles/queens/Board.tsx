// The playable board, and the line under it.
import type { JSX, TargetedFocusEvent } from "preact";
import type { Assist } from "../../state/settings.ts";
import type { Shown } from "./canvas/layout.ts";
import { Drawing, NoBoard } from "./Drawing.tsx";
import { SquareDialog } from "./forms.tsx";
import { BLOCKED, squareName, without } from "./game.ts";
import type { Parts } from "./play.ts";

export const ATTACKED: Assist = { id: "queens-attacked", label: "Shade attacked squares", startsOn: true };
export const CLASHES: Assist = {
  id: "queens-clashes",
  label: "Show queens that attack each other",
  startsOn: true,
};

/** Where the queen in hand came from, or where a click would place one. */
function ghost({ position, moves, cursor, pointer }: Parts): number | null {
  const { inHand, queenCount, size, terrain } = position;
  if (inHand.value !== null) return pointer.carried.value ? inHand.value : cursor.square.value;
  const square = pointer.hovered.value;
  if (square === null || moves.tool.value !== "queen" || queenCount.value >= size.value) return null;
  return terrain.value[square] !== BLOCKED && !moves.hasQueen(square) ? square : null;
}

/** A full board that is no win says why, whatever the assist. */
function showsClashes({ context, position }: Parts): boolean {
  return context.isOn(CLASHES) || position.queenCount.value >= position.size.value;
}

export function Board(parts: Parts): JSX.Element {
  const { context, position, moves, cursor, pointer } = parts;
  const { n, queens, found } = context.store.game.value;
  if (!position.hasBoard.value) return <NoBoard n={n} />;
  const [survey, step] = [position.latestSurvey.value, context.advisor.step.value];
  const standing = (squares: readonly number[]): number[] => without(squares, [position.inHand.value ?? -1]);
  const present = new Set(standing(position.given.value.concat(queens, found)));
  const clashes = showsClashes(parts) ? survey : null;
  const carried = position.inHand.value === null ? null : pointer.carried.value;
  const shown: Shown = {
    n,
    terrain: position.terrain.value,
    given: standing(position.given.value),
    queens: standing(queens),
    found: standing(found),
    heat: survey?.solved
      ? undefined
      : (step?.heat ?? (context.isOn(ATTACKED) ? survey?.threats.heat : undefined)),
    attacks: clashes?.threats.attacks.filter((pair) => pair.every((square) => present.has(square))),
    faulty: clashes?.onBlocked.filter((square) => present.has(square)),
    lit: step?.cells,
    ringed: step?.ringed,
    ruledOut: step?.ruledOut,
    supposed: step?.supposed,
    cursor: carried || cursor.isShown.value ? cursor.square.value : null,
    ghost: ghost(parts),
    carried,
    movesGiven: context.editing.value,
  };
  const onFocus = ({ currentTarget }: TargetedFocusEvent<HTMLCanvasElement>): void => {
    cursor.isShown.value = currentTarget.matches(":focus-visible");
    if (cursor.isShown.value) context.notices.announce(moves.describe(cursor.square.value));
  };
  return (
    <>
      <Drawing
        {...{ shown, onFocus }}
        camera={position.camera.value}
        hands={pointer}
        label={`N-Queens board, ${n} by ${n}. Arrows move, Enter places.`}
      />
      {parts.isChoosingSquare.value && <SquareDialog {...parts} />}
    </>
  );
}

function readout({ context, position, moves, cursor, pointer }: Parts): string {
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

export function Caption(parts: Parts): JSX.Element {
  const { hasBoard, latestSurvey, queenCount, size } = parts.position;
  const fault = showsClashes(parts) && latestSurvey.value?.fault;
  return (
    <div class="queens-caption" hidden={!hasBoard.value}>
      <p class={fault ? "queens-fault" : undefined}>
        {fault || `${queenCount.value} of ${size.value} placed`}
      </p>
      <p>{readout(parts)}</p>
    </div>
  );
}
