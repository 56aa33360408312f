// Values that Rust works out from the game, such as conflicts and sums.
import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { lastFailure } from "../worker/engine.ts";
import { showProblem } from "./problems.ts";

/** Carries its input, so that a view can tell whether the answer is for what it draws. */
export interface Derived<Input, Output> {
  input: Input;
  output: Output;
}

/**
 * Keeps `ask(input())` up to date while anything shows it. When the input changes, the question
 * under way is aborted and its answer dropped; at most one is in flight.
 */
export function derived<Input, Output>(
  input: () => Input,
  ask: (input: Input, signal: AbortSignal) => Promise<Output>,
): ReadonlySignal<Derived<Input, Output> | null> {
  let stop = (): void => {};
  let queue: Promise<void> = Promise.resolve();

  const refresh = (): (() => void) => {
    const value = input();
    const controller = new AbortController();
    const answer = async (): Promise<void> => {
      if (controller.signal.aborted) return;
      const output = await ask(value, controller.signal);
      if (!controller.signal.aborted) result.value = { input: value, output };
    };
    const failuresBefore = lastFailure.peek();
    // A question that died with its worker gets one more try, on the replacement.
    const retry = (error: unknown): Promise<void> =>
      lastFailure.peek() === failuresBefore ? Promise.reject(error) : answer();
    queue = queue.then(answer).catch(retry).catch(showProblem);
    return () => controller.abort();
  };

  const result = signal<Derived<Input, Output> | null>(null, {
    watched: () => {
      stop = effect(refresh);
    },
    unwatched: () => stop(),
  });
  return result;
}
