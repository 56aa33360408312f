// What is known of each case of an input. It is kept in the pieces that it came in.
import * as v from "valibot";
import { count } from "../state/format.ts";
import type { ResultType } from "../state/inputs.ts";
import type { ContestOutcome, ContestPiece, ContestRemark } from "../worker/protocol.ts";

export type Outcome = ContestOutcome | "waiting";

/** The worst first, with the words for one case and for several. */
export const OUTCOME_WORDS: Readonly<Record<Outcome, readonly [one: string, several?: string]>> = {
  "wrong-answer": ["wrong answer", "wrong answers"],
  unreadable: ["unreadable"],
  undecided: ["undecided"],
  "gave-up": ["gave up"],
  "no-solution": ["no solution", "with no solution"],
  "best-found": ["best found"],
  optimal: ["optimal"],
  solved: ["solved"],
  // Not "accepted", which is the judge's word for an answer that also came in time.
  accepted: ["right"],
  waiting: ["not done"],
};

const OUTCOMES = Object.keys(OUTCOME_WORDS) as Outcome[];
const WAITING = OUTCOMES.indexOf("waiting");

export const FAILED: readonly Outcome[] = ["wrong-answer", "unreadable"];
export const UNANSWERED: readonly Outcome[] = ["no-solution", "gave-up"];

export type Column = "seconds" | "errors" | "bounds";

/** A piece as the page keeps it. Saved inputs hold these, so a change needs a new `RESULTS_VERSION`. */
export interface TimedPiece extends ContestPiece {
  /** The wall time of the whole run up to this piece, and how many workers it had. */
  elapsed: number;
  cores: number;
  /** Its answers are the best so far of searches that have not ended. */
  isInterim?: boolean;
}

/** Saved results of another version are left alone, and worked out again. */
export const RESULTS_VERSION: Readonly<Record<ResultType, number>> = { answers: 2, verdicts: 2 };

const numbers = v.custom((value) => ArrayBuffer.isView(value));
const pieceSchema = v.object({
  ...v.entriesFromList(["from", "count", "cores"], count),
  ...v.entriesFromList(["seconds", "errors", "bounds", "outputEnds", "values", "valueEnds"], numbers),
  outcomes: v.array(v.tuple([v.picklist(OUTCOMES), count])),
  remarks: v.array(v.object({ index: count, reason: v.string(), cells: v.array(v.tuple([count, count])) })),
  output: v.string(),
  elapsed: v.number(),
});

/** A saved piece may come from a damaged export. Its cases are then worked out again. */
export function isPiece(saved: unknown): saved is TimedPiece {
  return v.is(pieceSchema, saved);
}

export class Results {
  done = 0;
  elapsed = 0;
  cores = 1;
  /** 1 for each case whose search has ended. One that is only done may yet get a better answer. */
  readonly settled: Uint8Array;
  settledCount = 0;
  /** Each case's place in `OUTCOMES`, so that a smaller one is worse. */
  readonly ranks: Uint8Array;
  private readonly totals = OUTCOMES.map(() => 0);
  private readonly pieces: TimedPiece[] = [];
  /** Counted from 1; 0 for a case that is not done. */
  private readonly pieceOfCase: Uint32Array;

  constructor(readonly count: number) {
    this.settled = new Uint8Array(count);
    this.ranks = new Uint8Array(count).fill(WAITING);
    this.pieceOfCase = new Uint32Array(count);
  }

  /**
   * A case that has an answer already keeps the better one: two tabs may both have saved it, or a
   * search may have gone on. Says whether any case gained.
   */
  add(piece: TimedPiece): boolean {
    if (piece.from + piece.count > this.count) return false;
    const place = this.pieces.push(piece);
    let index = piece.from;
    let hasGained = false;
    for (const [outcome, length] of piece.outcomes) {
      const rank = OUTCOMES.indexOf(outcome);
      const end = Math.min(index + length, piece.from + piece.count);
      // A search that still has time has not given up.
      if (piece.isInterim && outcome === "gave-up") index = end;
      for (; index < end; index++) {
        if (!piece.isInterim) this.settle(index);
        const gain = this.gainOf(index, rank, piece.errors[index - piece.from]);
        if (gain < 0) continue;
        hasGained ||= gain > 0;
        this.put(index, rank, place);
      }
    }
    this.elapsed = Math.max(this.elapsed, piece.elapsed);
    this.cores = Math.max(this.cores, piece.cores);
    return hasGained;
  }

  outcome(index: number): Outcome {
    return OUTCOMES[this.ranks[index] ?? WAITING] as Outcome;
  }

  /** The outcomes that occur among the finished cases, and how often. */
  tally(): [Outcome, number][] {
    const all = OUTCOMES.map((outcome, rank): [Outcome, number] => [outcome, this.totals[rank] ?? 0]);
    return all.filter(([, total]) => total > 0);
  }

  /** Each case's outcome, and how many in a row have it. */
  outcomeRuns(): [Outcome, number][] {
    const runs: [Outcome, number][] = [];
    for (let index = 0; index < this.count; index++) {
      const last = runs.at(-1);
      if (last?.[0] === this.outcome(index)) last[1]++;
      else runs.push([this.outcome(index), 1]);
    }
    return runs;
  }

  /** The first case from `from` on that has one of `outcomes`. */
  find(outcomes: readonly Outcome[], from = 0): number | null {
    const places = outcomes.map((outcome) => this.ranks.indexOf(OUTCOMES.indexOf(outcome), from));
    const found = places.filter((place) => place >= 0);
    return found.length > 0 ? Math.min(...found) : null;
  }

  remark(index: number): ContestRemark | undefined {
    return this.pieceOf(index)?.remarks.find((remark) => remark.index === index);
  }

  /** NaN where there is none. */
  figure(column: Column, index: number): number {
    const piece = this.pieceOf(index);
    return piece?.[column][index - piece.from] ?? Number.NaN;
  }

  /** The figures of the finished cases, in order. */
  column(column: Column): Float64Array {
    return Float64Array.from(this.spans().flatMap(([piece, from, to]) => [...piece[column].slice(from, to)]));
  }

  /** Our solution, as a board draws it. */
  values(index: number): number[] | null {
    const piece = this.pieceOf(index);
    if (!piece) return null;
    const start = piece.valueEnds[index - piece.from - 1] ?? 0;
    const end = piece.valueEnds[index - piece.from];
    return start === end ? null : [...piece.values.subarray(start, end)];
  }

  /** Our output for the finished cases before `end`, in order. */
  outputParts(end = this.count): string[] {
    return this.spans(end).map(([{ output, outputEnds }, from, to]) =>
      output.slice(outputEnds[from - 1] ?? 0, outputEnds[to - 1] ?? 0),
    );
  }

  /** Where a case starts in that output. */
  outputStart(index: number): number {
    return this.outputParts(index).reduce((sum, part) => sum + part.length, 0);
  }

  /** Above 0 if an answer is better than the case's own, and below 0 if it is worse. */
  private gainOf(index: number, rank: number, error = Number.NaN): number {
    const own = this.ranks[index] ?? WAITING;
    return own === WAITING ? 1 : rank - own || this.figure("errors", index) - error || 0;
  }

  private settle(index: number): void {
    if (this.settled[index] === 0) this.settledCount++;
    this.settled[index] = 1;
  }

  private put(index: number, rank: number, place: number): void {
    const own = this.ranks[index] ?? WAITING;
    if (own === WAITING) this.done++;
    else this.totals[own] = (this.totals[own] ?? 0) - 1;
    this.totals[rank] = (this.totals[rank] ?? 0) + 1;
    this.ranks[index] = rank;
    this.pieceOfCase[index] = place;
  }

  /** The finished cases before `end`, in runs that share a piece, each with its range in that piece. */
  private spans(end = this.count): [piece: TimedPiece, from: number, to: number][] {
    const spans: [TimedPiece, number, number][] = [];
    for (let from = 0, to = 0; from < end; from = to) {
      while (to < end && this.pieceOfCase[to] === this.pieceOfCase[from]) to++;
      const piece = this.pieceOf(from);
      if (piece) spans.push([piece, from - piece.from, to - piece.from]);
    }
    return spans;
  }

  private pieceOf(index: number): TimedPiece | undefined {
    return this.pieces[(this.pieceOfCase[index] ?? 0) - 1];
  }
}
