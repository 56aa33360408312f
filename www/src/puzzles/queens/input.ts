// The player's pointer and keys on the board.
import { type Signal, signal } from "@preact/signals";
import { announce } from "../../state/notices.ts";
import { ARROWS, letterOf } from "../../ui/keys.ts";
import { clamp, reveal, type Spot, spotOf, squareAt } from "./camera.ts";
import { rowAndColumn } from "./game.ts";
import type { Drag } from "./gestures.ts";
import {
  applyTool,
  clearSquare,
  cursor,
  describe,
  hasQueen,
  isBlockable,
  isMine,
  liftQueen,
  pickUp,
  putDown,
  setBlocked,
  toggleBlock,
  toggleQueen,
  tool,
} from "./moves.ts";
import { BLOCKED, FREE, given, inHand, latestSurvey, size, store, terrain } from "./position.ts";
import type { Play } from "./Surface.tsx";

const LONG_STEP = 10;

export const cursorShown: Signal<boolean> = signal(false);
export const hovered: Signal<number | null> = signal(null);
/** Where a dragged queen is. */
export const carried: Signal<Spot | null> = signal(null);
/** The terrain as a stroke of the blocking tool has left it so far. */
export const sketch: Signal<Uint8Array | null> = signal(null);

function dragQueen(from: number): Drag {
  const cancel = (): void => {
    carried.value = inHand.value = null;
  };
  pickUp(from);
  return {
    move: (spot) => {
      carried.value = spot;
    },
    drop: (spot) => {
      const square = squareAt(size.value, spot);
      if (square !== null) putDown(square);
      else if (inHand.value === from) liftQueen(from);
      cursor.value = square ?? cursor.value;
      cancel();
    },
    cancel,
  };
}

/** Blocks every square that the pointer crosses, or frees them if it began on a blocked one. */
function dragBlocks(from: number): Drag {
  const { game } = store.doc.value;
  const block = terrain.value[from] !== BLOCKED;
  const crossed = new Set<number>();
  let last = spotOf(game.n, from);
  const cancel = (): void => {
    sketch.value = null;
  };
  const move = (spot: Spot): void => {
    if (store.game.value !== game) return;
    // A fast pointer skips squares between its events.
    const steps = Math.ceil(Math.hypot(spot.x - last.x, spot.y - last.y) * game.n) + 1;
    for (let step = 0; step <= steps; step++) {
      const along = (axis: keyof Spot): number => last[axis] + ((spot[axis] - last[axis]) * step) / steps;
      const square = squareAt(game.n, { x: along("x"), y: along("y") });
      if (square !== null && isBlockable(square)) crossed.add(square);
    }
    last = spot;
    const drawn = terrain.value.slice();
    for (const square of crossed) drawn[square] = block ? BLOCKED : FREE;
    sketch.value = drawn;
  };
  const drop = (): void => {
    if (store.game.value === game) setBlocked([...crossed], block);
    cancel();
  };
  return { move, drop, cancel };
}

export function goTo(square: number): void {
  cursor.value = square;
  reveal(size.value, square);
  announce(describe(square));
}

/** Goes to the next square in reading order that is `wanted`, or with `step` −1 the one before. */
function goToNext(wanted: (square: number) => boolean, step: number, none: string): void {
  const area = size.value ** 2;
  for (let passed = 1; passed <= area; passed++) {
    const square = (cursor.value + step * passed + area) % area;
    if (!wanted(square)) continue;
    goTo(square);
    return;
  }
  announce(none);
}

function carryByKey(square: number): void {
  if (inHand.value !== null) putDown(square);
  else if (isMine(square)) {
    pickUp(square);
    announce("Queen in hand. Go to a square and press Enter, or Escape to put her back.");
  } else announce("There is no queen of yours here.");
}

function keyAction(event: KeyboardEvent): (() => void) | undefined {
  const [n, square] = [size.value, cursor.value];
  const [row, column] = rowAndColumn(n, square);
  const go = (down: number, across: number) => (): void =>
    goTo(clamp(row + down, 0, n - 1) * n + clamp(column + across, 0, n - 1));
  const arrow = ARROWS[event.key];
  const [stride, direction] = event.shiftKey ? [LONG_STEP, -1] : [1, 1];
  if (arrow) return go(arrow[0] * stride, arrow[1] * stride);
  if (event.key === "Escape" && inHand.value !== null) {
    return () => {
      inHand.value = null;
      announce("Queen put back.");
    };
  }
  const isOpen = (at: number): boolean =>
    terrain.value[at] === FREE && latestSurvey.value?.threats.heat[at] === 0 && !hasQueen(at);
  const actions: Record<string, () => void> = {
    Home: go(0, -n),
    End: go(0, n),
    PageUp: go(-n, 0),
    PageDown: go(n, 0),
    Enter: () => applyTool(square),
    " ": () => applyTool(square),
    Delete: () => clearSquare(square),
    Backspace: () => clearSquare(square),
    q: () => toggleQueen(square),
    b: () => toggleBlock(square),
    m: () => carryByKey(square),
    o: () => goToNext(isOpen, direction, "No square is open."),
    n: () => {
      const queens = new Set(given.value.concat(store.game.value.queens));
      goToNext((at) => queens.has(at), direction, "There is no queen on the board.");
    },
  };
  return actions[letterOf(event) ?? event.key];
}

export const play: Play = {
  hands: {
    hover(square) {
      hovered.value = square;
    },
    tap(square, secondary) {
      cursor.value = square;
      cursorShown.value = false;
      if (secondary) toggleBlock(square);
      else applyTool(square);
    },
    grab(square, secondary) {
      cursorShown.value = false;
      if (isMine(square) && !secondary) return dragQueen(square);
      return secondary || tool.value === "block" ? dragBlocks(square) : null;
    },
  },
  press(event) {
    const action = keyAction(event);
    if (!action) return false;
    cursorShown.value = true;
    hovered.value = null;
    action();
    return true;
  },
  focus(byKeyboard) {
    cursorShown.value = byKeyboard;
    if (byKeyboard) announce(describe(cursor.value));
    else inHand.value = null;
  },
};

export const SHORTCUTS: readonly (readonly [keys: string, effect: string])[] = [
  ["Arrows", `Move the cursor; with Shift, ${LONG_STEP} squares`],
  ["Home, End, Page Up, Page Down", "Go to an edge of the board"],
  ["Enter, Space", "Use the chosen tool"],
  ["Q", "Place or lift a queen"],
  ["B, right click", "Block or free a square"],
  ["M", "Pick up a queen to move her, or put her down"],
  ["Delete", "Clear the square"],
  ["O, N", "Go to the next open square, or queen; with Shift, back"],
  ["+, −, 0, wheel", "Zoom in, out, and to the whole board"],
  ["Drag, Shift+drag", "Pan"],
];
