// The board's keys. They work wherever the focus is, except in fields and dialogs.
import { activePanel } from "../../state/view.ts";
import { ARROWS, isShortcut, letterOf } from "../../ui/keys.ts";
import { store } from "./game.ts";
import { CELLS, columnOf, edgeBetween, rowOf } from "./geometry.ts";
import { dismissHint, lesson } from "./hints.ts";
import { cycleGlyph, enter } from "./moves.ts";
import { cursor, editing, hovered, type Mode, mode, selection } from "./session.ts";

export const SHORTCUTS: readonly (readonly [keys: string, effect: string])[] = [
  ["1 to 9", "Enter a digit"],
  ["Shift+digit", "Corner mark"],
  ["Ctrl+digit, Alt+digit", "Centre mark"],
  ["Z, X, C, Space", "Keys write digits, corner marks or centre marks"],
  ["Delete, Backspace, 0", "Erase the digit, then the marks"],
  ["Arrows, Home, End", "Move"],
  ["Shift+arrow, Shift+click, drag", "Select several cells"],
  ["Ctrl+A, Esc", "Select all, or none"],
  ["A", "Automatic candidates on or off"],
  ["E", "Edit the puzzle, or play it"],
  ["R, D", "While editing, change the glyph right of the cell, or down from it"],
];

const NEXT_MODE: Readonly<Record<Mode, Mode>> = { digit: "corner", corner: "centre", centre: "digit" };

/** A digit key on any layout, and whether Shift was held to make a mark of it. */
function digitKey(event: KeyboardEvent): { digit: number; shifted: boolean } | null {
  const [, place, digit] = /^(Digit|Numpad)(\d)$/.exec(event.code) ?? [];
  const typesDigit = /^\d$/.test(event.key);
  if (place === "Numpad") {
    // Windows hides Shift from the number pad, and sends the navigation key in its stead.
    return {
      digit: Number(digit),
      shifted: event.shiftKey || (!typesDigit && event.getModifierState("NumLock")),
    };
  }
  // On a French keyboard Shift is simply how a digit is typed.
  if (typesDigit) return { digit: Number(event.key), shifted: false };
  return digit ? { digit: Number(digit), shifted: event.shiftKey } : null;
}

export function extendSelection(cell: number): void {
  selection.value = [...selection.peek().filter((other) => other !== cell), cell];
}

function moveCursor(event: KeyboardEvent, [rows, columns]: readonly [number, number]): void {
  const from = cursor.peek();
  const cell =
    from === undefined ? 0 : ((rowOf(from) + rows + 9) % 9) * 9 + ((columnOf(from) + columns + 9) % 9);
  if (event.shiftKey || event.ctrlKey || event.metaKey) extendSelection(cell);
  else selection.value = [cell];
}

function cycleToward(stride: number): void {
  const cell = cursor.peek();
  const edge = cell === undefined ? undefined : edgeBetween(cell, cell + stride);
  if (edge && editing.peek()) cycleGlyph(edge);
}

const choose = (chosen: Mode) => (): void => {
  mode.value = chosen;
};

const LETTERS: Readonly<Record<string, () => void>> = {
  z: choose("digit"),
  x: choose("corner"),
  c: choose("centre"),
  a: () => store.move({ auto: !store.game.peek().auto }),
  e: () => {
    editing.value = !editing.peek();
  },
  r: () => cycleToward(1),
  d: () => cycleToward(9),
};

/** Handles a key press, and says whether it moved the cursor. */
export function onKeyDown(event: KeyboardEvent, board: Element): boolean {
  if (!isShortcut(event) || event.target instanceof HTMLSelectElement) return false;
  const onBoard = event.target instanceof Node && board.contains(event.target);
  // The Contest panel's lists and buttons keep their own keys.
  if (activePanel.peek() !== "play" && !onBoard && event.target !== document.body) return false;
  const withControl = event.ctrlKey || event.metaKey;
  const column = columnOf(cursor.peek() ?? 0);
  const alongRow: Record<string, readonly [number, number]> = { Home: [0, -column], End: [0, 8 - column] };
  const key = digitKey(event);
  const step = key ? undefined : (ARROWS[event.key] ?? (onBoard ? alongRow[event.key] : undefined));
  const action = LETTERS[letterOf(event) ?? ""];

  if (key) {
    // With no cell selected, and for Ctrl+0, the browser's own shortcuts stand.
    if (withControl && (key.digit === 0 || cursor.peek() === undefined)) return false;
    enter(key.digit, withControl || event.altKey ? "centre" : key.shifted ? "corner" : mode.peek());
  } else if (event.altKey) return false;
  else if (step) moveCursor(event, step);
  else if (event.key === "Delete" || event.key === "Backspace") enter(0);
  else if (event.key === " " && onBoard) mode.value = NEXT_MODE[mode.peek()];
  else if (event.key === "Escape" && lesson.peek()) dismissHint();
  else if (event.key === "Escape") selection.value = [];
  else if (withControl && onBoard && letterOf(event) === "a")
    selection.value = [...new Set([cursor.peek() ?? 0, ...CELLS])].reverse();
  else if (action && !withControl) action();
  else return false;
  event.preventDefault();
  hovered.value = undefined;
  return step !== undefined;
}
