// The player's mouse or finger on the board.
import type { JSX } from "preact";
import { cycleSign, extendSelection, select, tap } from "./actions.ts";
import { locate } from "./parts/geometry.ts";
import type { PlayState } from "./state.ts";

/** A drag selects a cell only within this distance of its middle, so a diagonal drag skips the neighbours. */
const DRAG_REACH = 0.45;

/** The pointer's place on the board, in cells. */
function placeOf(event: MouseEvent): [x: number, y: number] {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return [((event.clientX - box.left) / box.width) * 9, ((event.clientY - box.top) / box.height) * 9];
}

export function pointerOf(state: PlayState): JSX.IntrinsicElements["div"] {
  return {
    onPointerDown(event) {
      state.isDragging = false;
      if (event.button !== 0) return;
      const { cell, edge } = locate(...placeOf(event));
      const selection = state.selection.peek();
      const isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
      if (edge && state.editing.peek()) return cycleSign(state, edge);
      if (isAdding && selection.includes(cell))
        return select(
          state,
          selection.filter((at) => at !== cell),
        );
      if (isAdding) extendSelection(state, cell);
      else tap(state, cell);
      state.isDragging = state.held.peek() === null;
    },
    onPointerMove(event) {
      const [x, y] = placeOf(event);
      const { cell, edge } = locate(x, y);
      state.isDragging &&= event.buttons === 1;
      const isNearMiddle = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < DRAG_REACH;
      if (state.isDragging && isNearMiddle && cell !== state.cursor.peek()) extendSelection(state, cell);
      if (event.pointerType === "mouse" && event.buttons === 0) state.hovered.value = edge;
    },
    // Otherwise Chrome treats a quick drag as a fling, and ignores the tap that stops it.
    onTouchMove: (event) => event.cancelable && event.preventDefault(),
    onPointerLeave() {
      state.hovered.value = undefined;
    },
    // Otherwise a click on a sign would also focus, and so select, the cell under it.
    onMouseDown: (event) => event.preventDefault(),
    onFocusIn({ target }) {
      const cell = Number((target as HTMLElement).dataset.cell);
      if (!state.selection.peek().includes(cell)) state.selection.value = [cell];
    },
  };
}
