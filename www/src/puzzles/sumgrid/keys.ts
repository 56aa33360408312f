// The keys of the board.
import type { KeyPress, KeyTable } from "../../ui/keys.ts";
import {
  backspace,
  choose,
  commitTyped,
  moveCursor,
  toggleLock,
  typeCharacter,
  typeNextPile,
} from "./actions.ts";
import { discardGiven } from "./editor.ts";
import { valueAt } from "./moves.ts";
import { letGo, type PlayState } from "./state.ts";

export function keysOf(state: PlayState): KeyTable {
  const { editing } = state;
  const type = ({ name, digit }: KeyPress): boolean => {
    // E opens the editor, unless it is the exponent of a number that is being typed.
    if (name === "E" && state.typed.peek() === null) return false;
    typeCharacter(state, { Digit: String(digit), ",": ".", E: "e" }[name] ?? name);
    return true;
  };
  const move = ({ name, step }: KeyPress): void => {
    const jumps: Record<string, [number, number]> = { Home: [0, -Infinity], End: [0, Infinity] };
    moveCursor(state, jumps[name] ?? step);
    state.focus.value = { on: "board" };
  };
  const confirm = ({ name }: KeyPress): void => {
    const cell = state.cursor.peek();
    // A space after a minus sign does not end the number.
    if (name === "Space" && state.typed.peek() === "-") return;
    if (commitTyped(state) || cell === null || editing.peek()) return;
    choose(state, { cell });
    if (state.held.peek() && valueAt(state.store.game.peek(), { cell }) === undefined)
      state.focus.value = { on: "tray" };
  };
  const cancel = (): boolean => {
    const wasBusy = state.held.peek() !== null || state.typed.peek() !== null;
    letGo(state);
    return wasBusy || discardGiven(state, state.cursor.peek() ?? 0);
  };
  /** In the editor the key is passed on. */
  const unlessEditing =
    (run: (press: KeyPress) => void) =>
    (press: KeyPress): boolean => {
      if (!editing.peek()) run(press);
      return !editing.peek();
    };
  return [
    { keys: ["Arrow", "Home", "End"], effect: "Move, placing what was typed", run: move },
    { keys: ["Digit", ".", ",", "-", "E"], effect: "Type a number into the cell", run: type },
    {
      keys: ["Enter", "Space"],
      effect: "Place what was typed; pick a number up or put it down; on an empty cell, go to the tray",
      run: confirm,
    },
    {
      keys: ["PageUp", "PageDown"],
      effect: "Try the tray's next larger or smaller number",
      run: unlessEditing(({ name }) => typeNextPile(state, name === "PageUp" ? 1 : -1)),
    },
    {
      keys: ["Delete", "Backspace"],
      effect: "Take the number back",
      run: () => backspace(state),
    },
    {
      keys: ["L"],
      effect: "Lock or unlock the number",
      run: unlessEditing(() => {
        commitTyped(state);
        toggleLock(state);
      }),
    },
    {
      keys: ["T"],
      effect: "Go to the tray",
      run: unlessEditing(() => {
        state.focus.value = { on: "tray" };
      }),
    },
    { keys: ["Escape"], effect: "Let go", run: cancel },
  ];
}
