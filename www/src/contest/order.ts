// The order of the table's rows.
import type { Results } from "./results.ts";

export type SortKey = "case" | "verdict" | "error";

export interface Sort {
  key: SortKey;
  isReversed: boolean;
}

export const FIRST_SORT: Sort = { key: "verdict", isReversed: false };

/**
 * The case of each row. Unless reversed, the worst comes first; equal ones stay in order. Of two
 * valid answers, the worse is the one whose error is more times ours.
 */
export function sortedCases(results: Results, { key, isReversed }: Sort, ours?: Results): Uint32Array {
  const cases = new Uint32Array(results.count).map((_, index) => index);
  const { ranks } = results;
  const sortBy = (badness: (error: number, ourError: number) => number): void => {
    const figures = Float64Array.from(cases, (index) => {
      if (results.outcome(index) === "waiting") return -Number.MAX_VALUE;
      const error = results.figure("errors", index);
      // A finished case with no error has no valid answer, which is worse than any error.
      if (Number.isNaN(error)) return Number.POSITIVE_INFINITY;
      return Math.min(badness(error, ours?.figure("errors", index) ?? Number.NaN) || 0, Number.MAX_VALUE);
    });
    cases.sort((a, b) => (figures[b] ?? 0) - (figures[a] ?? 0) || a - b);
  };
  if (key === "error") sortBy((error) => error);
  else if (key === "verdict" && ours)
    sortBy((error, ourError) => (error === ourError ? 1 : error / ourError));
  else if (key === "verdict" && results.tally().length + Number(results.done < results.count) > 1) {
    cases.sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0) || a - b);
  }
  return isReversed ? cases.reverse() : cases;
}
