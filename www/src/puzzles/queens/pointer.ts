// The player's mouse or finger on the board.
import { freshId } from "../../state/ids.ts";
import { isMarked, isMovable, putDown, setMarks, tap, toggleMark } from "./actions.ts";
import type { Drag, PointerHandlers } from "./canvas/gestures.ts";
import { type Game, rowAndColumn } from "./game.ts";
import type { PlayState } from "./state.ts";

/** The squares on the straight way between two, both included. A fast pointer skips some. */
function squaresBetween(n: number, from: number, to: number): number[] {
  const [top, left] = rowAndColumn(n, from);
  const [bottom, right] = rowAndColumn(n, to);
  const steps = Math.max(Math.abs(bottom - top), Math.abs(right - left), 1);
  const along = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * step) / steps);
  return Array.from(
    { length: steps + 1 },
    (_, step) => along(top, bottom, step) * n + along(left, right, step),
  );
}

function dragQueen(state: PlayState, from: number): Drag {
  const { held, dragged, cursor, camera } = state;
  const cancel = (): void => {
    held.value = null;
    dragged.value = null;
  };
  cursor.value = from;
  held.value = from;
  return {
    move(point) {
      dragged.value = point;
      cursor.value = camera.value.squareNear(point);
    },
    drop() {
      putDown(state, cursor.value);
      cancel();
    },
    cancel,
  };
}

/** Marks every square that the pointer crosses, or clears them if it began on a mark. */
function dragMarks(state: PlayState, from: number): Drag {
  const { store } = state;
  const camera = state.camera.value;
  const on = !isMarked(state, from);
  const stroke = freshId();
  const before = store.game.value;
  let last = from;
  let drawn = before;
  return {
    move(point) {
      const square = camera.squareNear(point);
      if (square === last || store.game.value !== drawn) return;
      setMarks(state, squaresBetween(camera.n, last, square), on, stroke);
      last = square;
      drawn = store.game.value;
    },
    drop() {},
    cancel() {
      if (drawn !== before && store.game.value === drawn) store.undo();
    },
  };
}

export function pointerOf(state: PlayState): PointerHandlers {
  const { store, cursor, isCursorShown } = state;
  /** The game as the latest tap left it, if that changed anything. */
  let afterTap: Game | null = null;
  return {
    hover(square) {
      state.hovered.value = square;
    },
    tap(square, secondary) {
      const before = store.game.value;
      cursor.value = square;
      isCursorShown.value = false;
      if (secondary) toggleMark(state, square);
      else tap(state, square);
      afterTap = store.game.value === before ? null : store.game.value;
    },
    undoTap() {
      if (store.game.value === afterTap) store.undo();
    },
    grab(square, secondary) {
      isCursorShown.value = false;
      if (isMovable(state, square) && !secondary) return dragQueen(state, square);
      const marks = secondary || state.pen.value === "mark" || !state.camera.value.canZoom;
      return marks ? dragMarks(state, square) : null;
    },
  };
}
