// The playable board.
import type { JSX, TargetedFocusEvent } from "preact";
import { ATTACKED } from "./assists.ts";
import type { Shown } from "./canvas/layout.ts";
import { Drawing, NoBoard } from "./Drawing.tsx";
import { BLOCKED, without } from "./game.ts";
import { SquareDialog } from "./parts/forms.tsx";
import type { PlayState } from "./state.ts";

/** Where the queen in hand came from, or where a click would place one. */
function ghost({ position, moves, cursor, pointer }: PlayState): number | null {
  const { inHand, queenCount, size, terrain } = position;
  if (inHand.value !== null) return pointer.carried.value ? inHand.value : cursor.square.value;
  const square = pointer.hovered.value;
  if (square === null || moves.tool.value !== "queen" || queenCount.value >= size.value) return null;
  return terrain.value[square] !== BLOCKED && !moves.hasQueen(square) ? square : null;
}

export function Board(state: PlayState): JSX.Element {
  const { context, position, moves, cursor, pointer } = state;
  const { n, queens, found } = context.store.game.value;
  if (!position.hasBoard.value) return <NoBoard n={n} />;
  const survey = position.latestSurvey.value;
  const step = context.advisor.step.value;
  const standing = (squares: readonly number[]): number[] => without(squares, [position.inHand.value ?? -1]);
  const present = new Set(standing(position.given.value.concat(queens, found)));
  const clashes = position.showsClashes.value ? survey : null;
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
    ghost: ghost(state),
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
      {state.isChoosingSquare.value && <SquareDialog {...state} />}
    </>
  );
}
