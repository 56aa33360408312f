// The keys of the board.
import type { KeyPress, KeyTable } from "../../ui/keys.ts";
import { cycleSign, edgeToward, extendSelection, select, toggleAutoCandidates, write } from "./actions.ts";
import { CELLS, columnOf, rowOf } from "./parts/geometry.ts";
import type { Pen, PlayState } from "./state.ts";

const PENS: Readonly<Record<string, Pen>> = { Z: "digit", X: "corner", C: "centre", V: "colour" };

export function keysOf(state: PlayState): KeyTable {
  const { editing } = state;
  /** The cell that an arrow leads to. The board wraps round. */
  const stepped = ({ step: [rows, columns] }: KeyPress): number => {
    const from = state.cursor.peek();
    return from === undefined ? 0 : ((rowOf(from) + rows + 9) % 9) * 9 + ((columnOf(from) + columns + 9) % 9);
  };
  const choosePen = (pen: Pen | undefined): void => {
    if (pen && !editing.peek()) state.pen.value = pen;
  };
  const pens = Object.values(PENS);
  return [
    { keys: ["Digit"], effect: "Enter a digit", run: ({ digit }) => write(state, digit) },
    { keys: ["Shift+Digit"], effect: "Corner mark", run: ({ digit }) => write(state, digit, "corner") },
    {
      keys: ["Ctrl+Digit", "Alt+Digit"],
      effect: "Centre mark",
      // With no cell selected, and for Ctrl+0, the browser's own shortcuts stand.
      run: ({ digit }) => digit > 0 && state.cursor.peek() !== undefined && write(state, digit, "centre"),
    },
    {
      keys: ["Delete", "Backspace"],
      effect: "Erase the digit, then the marks, then the colour",
      run: () => write(state, 0),
    },
    {
      keys: Object.keys(PENS),
      effect: "Keys write digits, corner marks, centre marks or colours",
      run: ({ name }) => choosePen(PENS[name]),
    },
    {
      keys: ["Space"],
      effect: "The next of those four",
      run: () => choosePen(pens[(pens.indexOf(state.pen.peek()) + 1) % pens.length]),
    },
    { keys: ["Arrow"], effect: "Move", run: (press) => select(state, [stepped(press)]) },
    {
      keys: ["Home", "End"],
      effect: "The first or last cell of the row",
      run: ({ name }) => select(state, [rowOf(state.cursor.peek() ?? 0) * 9 + (name === "End" ? 8 : 0)]),
    },
    {
      keys: ["Shift+Arrow", "Ctrl+Arrow"],
      effect: "Select several cells",
      run: (press) => extendSelection(state, stepped(press)),
    },
    {
      keys: ["Ctrl+A"],
      effect: "Select all cells",
      run: () => select(state, [...new Set([state.cursor.peek() ?? 0, ...CELLS])].reverse()),
    },
    {
      keys: ["Escape"],
      effect: "Select nothing",
      run() {
        state.held.value = null;
        select(state, []);
      },
    },
    { keys: ["A"], effect: "Automatic candidates on or off", run: () => toggleAutoCandidates(state) },
    {
      keys: ["R", "D"],
      effect: "While editing, change the sign right of the cell, or down from it",
      run: ({ name }) => cycleSign(state, edgeToward(state, name === "R" ? "right" : "below")),
    },
  ];
}
