// The player's mouse or finger on the board.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { locate } from "./parts/geometry.ts";
import type { PlayState } from "./state.ts";

/** A drag takes only cells that it crosses this near their middle, so that diagonals are clean. */
const DRAG_REACH = 0.45;

/** The pointer's place on the board, in cells. */
function placeOf(event: MouseEvent): [x: number, y: number] {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return [((event.clientX - box.left) / box.width) * 9, ((event.clientY - box.top) / box.height) * 9];
}

export function usePointer(state: PlayState): JSX.IntrinsicElements["div"] {
  const isDragging = useRef(false);
  return {
    onPointerDown(event) {
      isDragging.current = false;
      if (event.button !== 0) return;
      const { cell, edge } = locate(...placeOf(event));
      const selection = state.selection.peek();
      const isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
      if (edge && state.context.editing.peek()) return state.cycleSign(edge);
      if (isAdding && selection.includes(cell)) return state.select(selection.filter((at) => at !== cell));
      if (isAdding) state.extendSelection(cell);
      else state.tapCell(cell);
      isDragging.current = state.heldKey.peek() === null;
    },
    onPointerMove(event) {
      const [x, y] = placeOf(event);
      const { cell, edge } = locate(x, y);
      isDragging.current &&= event.buttons === 1;
      const isNearMiddle = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < DRAG_REACH;
      if (isDragging.current && isNearMiddle && cell !== state.cursor.peek()) state.extendSelection(cell);
      if (event.pointerType === "mouse" && event.buttons === 0) state.pointedEdge.value = edge;
    },
    // Chrome takes a quick drag for a fling, and then spends the next tap on stopping it.
    onTouchMove: (event) => event.cancelable && event.preventDefault(),
    onPointerLeave() {
      state.pointedEdge.value = undefined;
    },
    // The pointer has selected already; the browser would focus the cell under a sign too.
    onMouseDown: (event) => event.preventDefault(),
    onFocusIn({ target }) {
      const cell = Number((target as HTMLElement).dataset.cell);
      if (!state.selection.peek().includes(cell)) state.selection.value = [cell];
    },
  };
}
