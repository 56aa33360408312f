// Sends key presses to the mode that shows, and then to the page's own table.
import { isTaken, type KeyTable, pressKey } from "../ui/keys.ts";
import type { Shell } from "./shell.ts";

export function keysOf(shell: Shell): KeyTable {
  return [
    ...(shell.modes.value[shell.mode.value]?.keys() ?? []),
    // The browser does the pasting, so the press is passed on.
    { keys: ["Ctrl+V"], effect: "Open the contest input or the link in the clipboard", run: () => false },
    { keys: ["?"], effect: "Help", run: () => shell.showDialog("help") },
  ];
}

export function listenForKeys(shell: Shell): void {
  addEventListener("keydown", (event) => {
    if (!isTaken(event) && pressKey(keysOf(shell), event)) event.preventDefault();
  });
  // A button that was clicked gives up the focus, so that Space and the arrows go to the board.
  const dropFocus = ({ detail, target }: MouseEvent): void => {
    if (detail > 0 && target instanceof Element && !target.closest("dialog"))
      target.closest("button")?.blur();
  };
  addEventListener("click", dropFocus, { capture: true });
}
