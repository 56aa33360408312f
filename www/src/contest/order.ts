// The order of the table's rows.
import type { Results } from "./results.ts";

export type SortKey = "case" | "verdict" | "errors" | "seconds";

export interface Sort {
  key: SortKey;
  isReversed: boolean;
}

/** The case of each row. Unless reversed, the worst comes first; equal ones stay in order. */
export function sortedCases(results: Results, { key, isReversed }: Sort): Uint32Array {
  const cases = new Uint32Array(results.count).map((_, index) => index);
  const { ranks } = results;
  if (key === "verdict" && results.tally().length + Number(results.done < results.count) > 1) {
    cases.sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0) || a - b);
  } else if (key === "errors" || key === "seconds") {
    // A finished case with no error has no valid answer, which is worse than any error.
    const missing = (index: number): number => (results.outcome(index) === "waiting" ? -1 : Number.MAX_VALUE);
    const figures = Float64Array.from(cases, (index) => {
      const figure = results.figure(key, index);
      return Number.isNaN(figure) ? missing(index) : figure;
    });
    cases.sort((a, b) => (figures[b] ?? 0) - (figures[a] ?? 0) || a - b);
  }
  return isReversed ? cases.reverse() : cases;
}
