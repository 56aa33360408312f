// The playable board.
import type { JSX, TargetedFocusEvent } from "preact";
import { useMemo } from "preact/hooks";
import { describe, hasQueen } from "./actions.ts";
import type { Shown } from "./canvas/layout.ts";
import { Drawing, NoBoard } from "./Drawing.tsx";
import { SquareDialog } from "./forms.tsx";
import { BLOCKED, without } from "./game.ts";
import { pointerOf } from "./pointer.ts";
import { ASSISTS, type PlayState } from "./state.ts";

/** Where the held queen came from, or where a click would place one. */
function ghost(state: PlayState): number | null {
  const { held, queenCount, size, terrain } = state;
  if (held.value !== null) return state.dragged.value ? held.value : state.cursor.value;
  const square = state.hovered.value;
  if (square === null || state.pen.value !== "queen" || queenCount.value >= size.value) return null;
  return terrain.value[square] !== BLOCKED && !hasQueen(state, square) ? square : null;
}

export function Board({ state }: { state: PlayState }): JSX.Element {
  const pointer = useMemo(() => pointerOf(state), [state]);
  const { n, queens, found } = state.store.game.value;
  if (!state.hasBoard.value) return <NoBoard n={n} />;
  const survey = state.survey.value;
  const step = state.advisor.step.value;
  const standing = (squares: readonly number[]): number[] => without(squares, [state.held.value ?? -1]);
  const present = new Set(standing(state.given.value.concat(queens, found)));
  const clashes = state.showsClashes.value ? survey : null;
  const dragged = state.held.value === null ? null : state.dragged.value;
  const shown: Shown = {
    n,
    terrain: state.terrain.value,
    given: standing(state.given.value),
    queens: standing(queens),
    found: standing(found),
    heat: survey?.solved
      ? undefined
      : (step?.heat ?? (state.isOn(ASSISTS.attacked) ? survey?.threats.heat : undefined)),
    attacks: clashes?.threats.attacks.filter((pair) => pair.every((square) => present.has(square))),
    faulty: clashes?.onBlocked.filter((square) => present.has(square)),
    lit: step?.cells,
    ringed: step?.ringed,
    ruledOut: step?.ruledOut,
    supposed: step?.supposed,
    cursor: dragged || state.isCursorShown.value ? state.cursor.value : null,
    ghost: ghost(state),
    dragged,
    movesGiven: state.editing.value,
  };
  const onFocus = ({ currentTarget }: TargetedFocusEvent<HTMLCanvasElement>): void => {
    state.isCursorShown.value = currentTarget.matches(":focus-visible");
    if (state.isCursorShown.value) state.notices.announce(describe(state, state.cursor.value));
  };
  return (
    <>
      <Drawing
        {...{ shown, onFocus }}
        camera={state.camera.value}
        handlers={pointer}
        label={`N-Queens board, ${n} by ${n}. Arrows move, Enter places.`}
      />
      {state.isChoosingSquare.value && <SquareDialog state={state} />}
    </>
  );
}
