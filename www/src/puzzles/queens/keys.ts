// The keys of the playable board, and those of any board that zooms.
import type { KeyBinding, KeyPress, KeyTable } from "../../ui/keys.ts";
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

export function keysOf({ context, position, moves, cursor, pointer }: PlayState): KeyTable {
  const { inHand, size } = position;
  const go = (down: number, across: number): void => {
    const n = size.value;
    const [row, column] = rowAndColumn(n, cursor.square.value);
    cursor.stepTo(clamp(row + down, 0, n - 1) * n + clamp(column + across, 0, n - 1));
  };
  const direction = ({ name }: KeyPress): number => (name.startsWith("Shift+") ? -1 : 1);
  const carry = (square: number): void => {
    if (inHand.value !== null) moves.putDown(square);
    else if (moves.isMovable(square)) {
      inHand.value = square;
      context.notices.announce("Queen in hand. Go to a square and press Enter, or Escape to put her back.");
    } else context.notices.announce("There is no queen to move here.");
  };
  const onBoard = (
    keys: string[],
    effect: string,
    act: (square: number, press: KeyPress) => void,
  ): KeyBinding => ({
    keys,
    effect,
    run: (press) => {
      if (!position.hasBoard.value) return false;
      cursor.isShown.value = true;
      pointer.hover(null);
      return act(cursor.square.value, press);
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
    onBoard(["Enter", "Space"], "Use the chosen tool", (square) => moves.useTool(square)),
    onBoard(["Q"], "Place or lift a queen", (square) => moves.toggleQueen(square)),
    onBoard(["X", "B"], "Cross out the square, or in the editor block it", (square) =>
      moves.toggleMark(square),
    ),
    onBoard(["Delete", "Backspace"], "Clear the square", (square) => moves.clear(square)),
    onBoard(["M"], "Pick up a queen to move her, or put her down", carry),
    {
      keys: ["Escape"],
      effect: "Put her back",
      run: () => {
        if (inHand.value === null) return false;
        inHand.value = null;
        return context.notices.announce("Queen put back.");
      },
    },
    onBoard(["N", "Shift+N"], "Go to the next queen, or the one before", (_, press) =>
      cursor.jumpToQueen(direction(press)),
    ),
    onBoard(["O", "Shift+O"], "Go to the next open square, or the one before", (_, press) =>
      cursor.jumpToOpenSquare(direction(press)),
    ),
    ...zoomKeys(
      () => position.camera.value,
      () => (cursor.isShown.value ? cursor.square.value : null),
    ),
  ];
}
