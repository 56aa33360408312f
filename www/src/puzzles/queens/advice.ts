// What the engine is working on for the player, and what it last said. Both belong to one
// position, and go when the game changes.
import { effect, type Signal, signal } from "@preact/signals";
import { announce } from "../../state/notices.ts";
import { showProblem } from "../../ui/problems.ts";
import { revealAll } from "./camera.ts";
import { size, store } from "./position.ts";

export interface Advice {
  /** The answer in a word or two. */
  verdict?: string;
  text: string;
  isBad?: boolean;
  lit?: readonly number[];
  /** A hint's next step. */
  next?: { label: string; run(): void };
}

export interface Task {
  /** Aborted by Cancel, and when the task is outdated. */
  signal: AbortSignal;
  show(text: string, share?: number): void;
}

/** Quicker answers come with no flash of a progress bar. */
const PROGRESS_AFTER_MS = 150;

export const advice: Signal<Advice | null> = signal(null);
export const progress: Signal<{ text: string; share?: number } | null> = signal(null);

let running: AbortController | null = null;

export function cancel(): void {
  running?.abort();
}

export function dismissAdvice(): void {
  cancel();
  running = advice.value = progress.value = null;
}

effect(() => {
  store.game.value;
  dismissAdvice();
});

export function advise(given: Advice): void {
  advice.value = given;
  announce(`${given.verdict ?? ""} ${given.text}`.trim());
  revealAll(size.value, given.lit ?? []);
}

/** Runs `work` in place of any other task, and uses its result unless that is outdated by then. */
export async function perform<Result>(
  text: string,
  work: (task: Task) => Promise<Result>,
  use: (result: Result) => void,
): Promise<void> {
  cancel();
  const controller = new AbortController();
  running = controller;
  const started = performance.now();
  const show = (text: string, share?: number): void => {
    if (running !== controller || performance.now() - started < PROGRESS_AFTER_MS) return;
    if (!progress.value) announce(text);
    advice.value = null;
    progress.value = { text, share };
  };
  const timer = setTimeout(() => progress.value || show(text), PROGRESS_AFTER_MS + 10);
  try {
    const result = await work({ signal: controller.signal, show });
    if (running === controller) use(result);
  } catch (error) {
    controller.abort();
    showProblem(error);
  } finally {
    clearTimeout(timer);
    if (running === controller) running = progress.value = null;
  }
}
