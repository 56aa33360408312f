// What the action bar and the shortcuts do.
import { type Signal, signal } from "@preact/signals";
import { activeRoom } from "../puzzles/rooms.ts";
import { announce } from "../state/notices.ts";
import { activePanel } from "../state/view.ts";
import { revealBoard } from "../ui/reveal.ts";
import { player, stopWatching, watch } from "../watch/session.ts";

export const openDialog: Signal<"share" | "games" | "help" | null> = signal(null);

export function undo(): void {
  const { store } = activeRoom.peek();
  announce(store.canUndo.peek() ? "Undone." : "Nothing to undo.");
  store.undo();
}

export function redo(): void {
  const { store } = activeRoom.peek();
  announce(store.canRedo.peek() ? "Redone." : "Nothing to redo.");
  store.redo();
}

export function hint(): void {
  stopWatching();
  activePanel.value = "play";
  revealBoard();
  activeRoom.peek().hint();
}

export function watchOrPause(): void {
  const watched = player.peek();
  if (watched?.playing.peek()) watched.pause();
  else watch();
}

export function share(): void {
  player.peek()?.pause();
  openDialog.value = "share";
}
