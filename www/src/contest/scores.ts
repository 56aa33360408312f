// A run's results as they are stored, and as the comparison in Rust takes them.
import type { RunScores } from "../state/runs.ts";
import type { RunColumns } from "../worker/protocol.ts";
import type { Results } from "./results.ts";

export type CaseScores = Pick<RunScores, "outcomes" | "errors">;

const NO_FIGURES = new Float64Array();
const NOT_JUDGED = ["waiting", "undecided"];
const NOT_PASSED = ["wrong-answer", "unreadable", "gave-up"];

export function scoresOf(results: Results): CaseScores {
  const hasErrors = results.column("errors").length > 0;
  const errorOf = (_: unknown, index: number): number | null => {
    const error = results.figure("errors", index);
    return Number.isNaN(error) ? null : error;
  };
  return {
    outcomes: results.outcomeRuns(),
    errors: Array.from({ length: hasErrors ? results.count : 0 }, errorOf),
  };
}

export function outcomeAt({ outcomes }: CaseScores, index: number): string {
  let end = 0;
  for (const [outcome, length] of outcomes) {
    end += length;
    if (index < end) return outcome;
  }
  return "waiting";
}

export function caseColumns(scores: CaseScores, count: number, seconds: number | null): RunColumns {
  const passes = new Int8Array(count);
  let from = 0;
  for (const [outcome, length] of scores.outcomes) {
    if (!NOT_JUDGED.includes(outcome))
      passes.fill(NOT_PASSED.includes(outcome) ? -1 : 1, from, from + length);
    from += length;
  }
  const errors = Float64Array.from(scores.errors, (error) => error ?? Number.NaN);
  return { passes, errors, seconds: NO_FIGURES, totalSeconds: seconds ?? undefined };
}

/** Each of the tests in `names` is one case. */
export function testColumns(
  { tests }: RunScores,
  names: readonly string[],
  seconds: number | null,
): RunColumns {
  const found = names.map((name) => tests.find((test) => test.name === name && test.seconds !== null));
  return {
    passes: Int8Array.from(found, (test) => (test ? (test.verdict === "accepted" ? 1 : -1) : 0)),
    errors: NO_FIGURES,
    seconds: Float64Array.from(found, (test) => test?.seconds ?? Number.NaN),
    totalSeconds: seconds ?? undefined,
  };
}
