// Starting and ending Watch. A run lasts only as long as the board that it started from.
import { effect, type Signal, signal, untracked } from "@preact/signals";
import { activeRoom } from "../puzzles/rooms.ts";
import { showProblem } from "../ui/problems.ts";
import { Player, type RunSettings } from "./player.ts";

/** The seed that Solve and the command line use, so that all three end on the same answer. */
const DEFAULT_SEED = 0;
const STARTING_SPEED = 1;

export const player: Signal<Player | null> = signal(null);
export const speed: Signal<number> = signal(STARTING_SPEED);

export function stopWatching(): void {
  player.peek()?.close();
  player.value = null;
}

/** Opens a run of the board's puzzle, paused at `step`. */
export function openRun(settings: RunSettings, step = 0): Player {
  player.peek()?.close();
  const opened = new Player(activeRoom.peek().puzzle(), settings, speed, step);
  player.value = opened;
  opened.run().catch((error: unknown) => {
    if (player.peek() === opened) stopWatching();
    showProblem(error);
  });
  return opened;
}

/** Starts watching, or goes on after a pause. */
export function watch(): void {
  const strategies = activeRoom
    .peek()
    .strategies.slice(0, 1)
    .map(({ id }) => id);
  if (!player.peek()) speed.value = STARTING_SPEED;
  (player.peek() ?? openRun({ strategies, seed: DEFAULT_SEED })).play();
}

effect(() => {
  activeRoom.value.store.doc.value;
  untracked(stopWatching);
});
