// The keys of the board.
import type { KeyPress, KeyTable } from "../../ui/keys.ts";
import { erase, moveCursor, type PlayState } from "./state.ts";

export function keysOf(state: PlayState): KeyTable {
  const { hand, typing, editor, editing } = state;
  const type = ({ name, digit }: KeyPress): boolean => {
    if (name === "E" && hand.typed.peek() === null) return false;
    typing.type({ Digit: String(digit), ",": ".", E: "e" }[name] ?? name);
    return true;
  };
  const move = ({ name, step }: KeyPress): void => {
    const jumps: Record<string, [number, number]> = { Home: [0, -Infinity], End: [0, Infinity] };
    moveCursor(state, jumps[name] ?? step);
    hand.focus.value = { on: "board" };
  };
  const confirm = ({ name }: KeyPress): void => {
    const cell = hand.cursor.peek();
    // A space after a minus sign does not end the number.
    if (name === "Space" && hand.typed.peek() === "-") return;
    if (typing.commit() || cell === null || editing.peek()) return;
    hand.choose({ cell });
    if (hand.held.peek() && hand.valueAt({ cell }) === undefined) hand.focus.value = { on: "tray" };
  };
  const letGo = (): boolean => {
    const wasBusy = hand.held.peek() !== null || hand.typed.peek() !== null;
    hand.hold(null);
    return wasBusy || editor.discardGiven(hand.cursor.peek() ?? 0);
  };
  const inPlay =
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
      run: inPlay(({ name }) => typing.step(name === "PageUp" ? 1 : -1)),
    },
    {
      keys: ["Delete", "Backspace"],
      effect: "Take the number back",
      run: () => typing.erase() || erase(state),
    },
    {
      keys: ["L"],
      effect: "Lock or unlock the number",
      run: inPlay(() => {
        typing.commit();
        hand.playAtCursor("toggleLock");
      }),
    },
    {
      keys: ["T"],
      effect: "Go to the tray",
      run: inPlay(() => {
        hand.focus.value = { on: "tray" };
      }),
    },
    { keys: ["Escape"], effect: "Let go", run: letGo },
  ];
}
