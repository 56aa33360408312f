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
  const act = (): void => {
    if (!state.press || state.press.hasActed) return;
    state.press.hasActed = true;
    tap(state, state.press.cell);
  };
  /** The press has become a pinch, which selects nothing. */
  const abandon = (): void => {
    if (state.press?.hasActed) select(state, state.press.before);
    state.press = undefined;
  };
  return {
    onPointerDown(event) {
      if (!event.isPrimary) return abandon();
      state.press = undefined;
      if (event.button !== 0) return;
      const { cell } = locate(...placeOf(event));
      const before = state.selection.peek();
      const isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
      if (isAdding && before.includes(cell))
        return select(
          state,
          before.filter((at) => at !== cell),
        );
      state.press = { cell, before, hasActed: isAdding };
      if (isAdding) extendSelection(state, cell);
      // A finger acts when it lifts or drags, since a second one may follow. So does a press in the
      // editor, which may be on a sign.
      else if (event.pointerType !== "touch" && !state.editing.peek()) act();
    },
    onPointerMove(event) {
      const [x, y] = placeOf(event);
      const { cell, edge } = locate(x, y);
      if (event.pointerType === "mouse" && event.buttons === 0) state.hovered.value = edge;
      if (event.buttons !== 1) state.press = undefined;
      const { press } = state;
      const isNearMiddle = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < DRAG_REACH;
      if (!press || !isNearMiddle || state.held.peek() !== null) return;
      if (cell === (press.hasActed ? state.cursor.peek() : press.cell)) return;
      act();
      extendSelection(state, cell);
    },
    onPointerUp(event) {
      const { edge } = locate(...placeOf(event));
      if (edge && state.editing.peek() && state.press?.hasActed === false) cycleSign(state, edge);
      else act();
      state.press = undefined;
    },
    onPointerCancel: abandon,
    // Otherwise Chrome treats a quick drag as a fling, and ignores the tap that stops it.
    onTouchMove(event) {
      if (state.press?.hasActed && event.cancelable) event.preventDefault();
    },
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
