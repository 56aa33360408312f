// Our answers to one input under one choice of options, and the output that they make.
import { type Signal, signal } from "@preact/signals";
import type { ContestSummary, Kind, Options, Weights } from "../worker/protocol.ts";
import { type Input, reader } from "./input.ts";
import { UNANSWERED } from "./results.ts";
import { Sweep } from "./sweep.ts";

/** The strategy, seed and time for each puzzle. Without any, Solve is the plain command line. */
export const settings: Readonly<Record<Kind, Signal<Options>>> = {
  sumdoku: signal({}),
  sumgrid: signal({}),
  queens: signal({}),
};

/** Browsers refuse strings of about twice this length. */
const LONGEST_TEXT = 2 ** 28;

export interface Output {
  parts: string[];
  /** Null if it is too long for one string. */
  text: string | null;
  /** A sum-grid suite's average and time. */
  summary?: string;
}

export class Solution {
  readonly options: Options;
  readonly sweep: Sweep;
  /** Only ever the whole output. */
  readonly output: Signal<Output | null> = signal(null);

  constructor(readonly input: Input) {
    this.options = settings[input.kind].peek();
    this.sweep = new Sweep(input, this.options);
  }

  /** Waits for the run under way, and makes the output if that answers every case. */
  async gatherOutput(): Promise<void> {
    if (!(await this.sweep.until(({ done, count }) => done === count)) || this.output.peek()) return;
    const parts = this.finishedParts();
    const summary = this.input.kind === "sumgrid" ? await this.summary() : undefined;
    if (summary) parts.push(summary.comments);
    const length = parts.reduce((sum, part) => sum + part.length, 0);
    const text = length > LONGEST_TEXT ? null : parts.join("");
    this.output.value = { parts, text, summary: summary?.sentence };
  }

  finishedParts(): string[] {
    return this.sweep.results.inOrder().map((piece) => piece.output);
  }

  summary(weights?: Weights): Promise<ContestSummary> {
    const errors = this.sweep.results.inOrder().flatMap((piece) => piece.errors);
    return reader.call("contestSummary", Float64Array.from(errors), this.sweep.seconds, weights);
  }

  /** What a board shows of case `index`, if that has its answer. */
  async values(index: number): Promise<number[] | null> {
    const { results } = this.sweep;
    const hasNone = [...UNANSWERED, "waiting"].includes(results.standing(index));
    return hasNone ? null : this.input.ourValues(index, results.printed(index));
  }
}
