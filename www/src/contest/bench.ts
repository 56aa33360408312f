// One loaded input, with our answers to it, the user's own output and the check of that.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { ContestReply } from "../worker/protocol.ts";
import type { Input } from "./input.ts";
import type { KeptText } from "./library.ts";
import { Solution, settings } from "./solution.ts";
import type { Sweep } from "./sweep.ts";

export interface Check {
  output: string;
  reply: ContestReply;
  /** What is judged: the input, or for a lone answer just the case at `offset`. */
  judged: Input;
  offset: number;
  sweep: Sweep;
}

export class Bench {
  readonly theirs: Signal<KeptText | null> = signal(null);
  readonly check: Signal<Check | null> = signal(null);
  private readonly latest: Signal<Solution | null> = signal(null);

  /** Answers that were found under other options are out of date. */
  readonly solution: ReadonlySignal<Solution | null> = computed(() => {
    const solution = this.latest.value;
    return solution?.options === settings[this.input.kind].value ? solution : null;
  });

  constructor(
    readonly key: string,
    readonly name: string,
    readonly input: Input,
  ) {}

  /** The solution to go on with, or a new one. */
  currentSolution(): Solution {
    const solution = this.solution.peek() ?? new Solution(this.input);
    this.latest.value = solution;
    return solution;
  }

  forgetCheck(): void {
    const check = this.check.peek();
    check?.sweep.cancel();
    if (check?.reply.isLone) check.judged.close();
    this.check.value = null;
  }

  /** Stops its work. What is finished stays. */
  rest(): void {
    this.latest.peek()?.sweep.cancel();
    this.check.peek()?.sweep.cancel();
  }
}
