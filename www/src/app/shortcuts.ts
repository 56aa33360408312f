// The keys that work on every puzzle.
import { isShortcut, letterOf } from "../ui/keys.ts";
import { player, stopWatching } from "../watch/session.ts";
import { hint, openDialog, redo, undo, watchOrPause } from "./actions.ts";

export const SHORTCUTS: readonly (readonly [keys: string, effect: string])[] = [
  ["Ctrl+Z", "Undo (⌘ for Ctrl on a Mac)"],
  ["Ctrl+Shift+Z, Ctrl+Y", "Redo"],
  ["Ctrl+V", "Load contest input from the clipboard"],
  ["H", "Hint"],
  ["W", "Watch the solver, or pause it"],
  ["J, K", "Step back and forward while watching"],
  ["Esc", "Stop watching"],
  ["?", "This list"],
];

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const watched = player.peek();
  if (event.key === "?") {
    return () => {
      openDialog.value = "help";
    };
  }
  if (event.key === "Escape" && watched) return stopWatching;
  if (event.altKey) return undefined;
  const withControl = { z: event.shiftKey ? redo : undo, y: redo };
  const whileWatching = watched && { j: () => watched.stepBack(), k: () => watched.stepForward() };
  const actions: Record<string, () => void> =
    event.ctrlKey || event.metaKey ? withControl : { h: hint, w: watchOrPause, ...whileWatching };
  return actions[letterOf(event) ?? ""];
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    const action = isShortcut(event) ? actionFor(event) : undefined;
    if (!action) return;
    event.preventDefault();
    action();
  });
}
