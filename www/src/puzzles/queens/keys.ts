// The keys of the playable board, and those of any board that zooms.
import type { KeyBinding, KeyPress, KeyTable } from "../../ui/keys.ts";
import {
  erase,
  isMovable,
  jumpToOpenSquare,
  jumpToQueen,
  putDown,
  stepTo,
  tap,
  toggleMark,
  toggleQueen,
} from "./actions.ts";
import { type Camera, clamp } from "./canvas/camera.ts";
import { MAX_DRAWN, rowAndColumn } from "./game.ts";
import type { PlayState } from "./state.ts";

const LONG_STEP = 10;
export const ZOOM_STEP = 2;

export function zoomKeys(camera: () => Camera, anchor: () => number | null): KeyTable {
  const zoom = (factor: number): unknown => camera().canZoom && camera().zoomOn(anchor(), factor);
  return [
    {
      keys: ["+", "=", "-"],
      effect: "Zoom a large board in or out",
      run: ({ name }) => zoom(name === "-" ? 1 / ZOOM_STEP : ZOOM_STEP),
    },
    { keys: ["W"], effect: "Show the whole board", run: () => zoom(1 / MAX_DRAWN) },
  ];
}

export function keysOf(state: PlayState): KeyTable {
  const { held, size, notices } = state;
  const go = (down: number, across: number): void => {
    const n = size.value;
    const [row, column] = rowAndColumn(n, state.cursor.value);
    stepTo(state, clamp(row + down, 0, n - 1) * n + clamp(column + across, 0, n - 1));
  };
  const direction = ({ name }: KeyPress): number => (name.startsWith("Shift+") ? -1 : 1);
  const pickUpOrPutDown = (square: number): void => {
    if (held.value !== null) putDown(state, square);
    else if (isMovable(state, square)) {
      held.value = square;
      notices.announce("Queen in hand. Go to a square and press Enter, or Escape to put her back.");
    } else notices.announce("There is no queen to move here.");
  };
  /** A key that acts on the cursor's square, and shows the cursor. */
  const onBoard = (
    keys: string[],
    effect: string,
    act: (square: number, press: KeyPress) => void,
  ): KeyBinding => ({
    keys,
    effect,
    run: (press) => {
      if (!state.hasBoard.value) return false;
      state.isCursorShown.value = true;
      state.hovered.value = null;
      return act(state.cursor.value, press);
    },
  });

  return [
    onBoard(["Arrow"], "Move the cursor", (_, { step }) => go(...step)),
    onBoard(["Shift+Arrow"], `Move it ${LONG_STEP} squares`, (_, { step }) =>
      go(step[0] * LONG_STEP, step[1] * LONG_STEP),
    ),
    onBoard(["Home", "End"], "Go to an end of the row", (_, { name }) =>
      go(0, name === "End" ? MAX_DRAWN : -MAX_DRAWN),
    ),
    onBoard(["PageUp", "PageDown"], "Go to an end of the column", (_, { name }) =>
      go(name === "PageDown" ? MAX_DRAWN : -MAX_DRAWN, 0),
    ),
    onBoard(["Enter", "Space"], "Use the chosen tool", (square) => tap(state, square)),
    onBoard(["Q"], "Place or lift a queen", (square) => toggleQueen(state, square)),
    onBoard(["X", "B"], "Cross out the square, or in the editor block it", (square) =>
      toggleMark(state, square),
    ),
    onBoard(["Delete", "Backspace"], "Clear the square", (square) => erase(state, square)),
    onBoard(["M"], "Pick up a queen to move her, or put her down", pickUpOrPutDown),
    {
      keys: ["Escape"],
      effect: "Put her back",
      run: () => {
        if (held.value === null) return false;
        held.value = null;
        return notices.announce("Queen put back.");
      },
    },
    onBoard(["N", "Shift+N"], "Go to the next queen, or the one before", (_, press) =>
      jumpToQueen(state, direction(press)),
    ),
    onBoard(["O", "Shift+O"], "Go to the next open square, or the one before", (_, press) =>
      jumpToOpenSquare(state, direction(press)),
    ),
    ...zoomKeys(
      () => state.camera.value,
      () => (state.isCursorShown.value ? state.cursor.value : null),
    ),
  ];
}
