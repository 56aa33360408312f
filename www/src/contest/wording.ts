// Results as sentences.
import { capitalised, counted, duration, figure } from "../ui/figures.ts";
import type { ReadError } from "../worker/protocol.ts";
import { OUTCOME_WORDS, type Results } from "./results.ts";
import type { CaseRun } from "./run.ts";

/** The key of the notice that offers an output back. */
export const REPLACED_OUTPUT = "replaced-output";

export function refusalSentence({ line, column, expected, found }: ReadError): string {
  return `Line ${line}, column ${column}: expected ${expected}, found ${found}.`;
}

export function outcomeWords(results: Results, index: number): string {
  return OUTCOME_WORDS[results.outcome(index)][0];
}

/** "Wrong answer: row 4 has two 7s." */
export function caseSentence(results: Results, index: number): string {
  const error = results.figure("errors", index);
  const bound = results.figure("bounds", index);
  const limit = bound > 0 && bound < error ? `; the bound is ${figure(bound, 6)}` : "";
  const reason =
    results.remark(index)?.reason ?? (Number.isNaN(error) ? "" : `error ${figure(error, 6)}${limit}`);
  return `${capitalised(outcomeWords(results, index))}${reason && `: ${reason}`}.`;
}

/** How a run that is not under way stands. It names no case's fault: the case's own card does. */
export function runSentence(run: CaseRun, isCheck: boolean, isDisqualified = false): string {
  const { results, size } = run;
  const tally = results.tally();
  const cases = counted(size, "case");
  const counts = tally.map(([outcome, total]) => {
    const [one, several = one] = OUTCOME_WORDS[outcome];
    return counted(total, outcome === "no-solution" ? several : one, several);
  });
  const done = `${figure(results.done)} of ${cases}`;
  if (!run.isComplete && run.totalSeconds === undefined) return `Stopped after ${done}.`;
  if (!run.isComplete)
    return `Stopped after ${duration(results.elapsed)} of ${figure(run.totalSeconds ?? 0)} s, with ${done} answered.`;
  const isAll = (wanted: string): boolean => tally.every(([outcome]) => outcome === wanted);
  if (isCheck && size < results.count)
    return `Your output holds one answer, checked against one case: ${counts}.`;
  if (isDisqualified && isAll("accepted")) return "Disqualified: the answers are valid, but took too long.";
  // For scored cases, the score's sentence gives the time.
  const isTimed = !isCheck && !tally.some(([outcome]) => outcome === "optimal" || outcome === "best-found");
  const time = isTimed ? ` in ${duration(results.elapsed)}` : "";
  if (size === 1) return `${capitalised(outcomeWords(results, 0))}${time}.`;
  if (isAll("accepted")) return `All ${cases} accepted.`;
  if (isAll("solved")) return `Solved all ${cases}${time}.`;
  return `${cases}${time}: ${counts.join(", ")}.`;
}
