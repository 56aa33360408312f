// Results in words.
import type { RunHeader } from "../state/schema.ts";
import { capitalised, counted, duration, figure } from "../ui/figures.ts";
import type { ReadError } from "../worker/protocol.ts";
import { OUTCOME_WORDS, type Outcome, type Results } from "./results.ts";
import type { CaseRun } from "./run.ts";

const DATE = new Intl.DateTimeFormat("en", { month: "short", day: "numeric" });
const TIME = new Intl.DateTimeFormat("en", { timeStyle: "short" });

export const NOT_CHECKED = "not checked";

export function refusalSentence({ line, column, expected, found }: ReadError): string {
  return `Line ${line}, column ${column}: expected ${expected}, found ${found}.`;
}

/** A scored answer is never right, only valid. */
export function outcomeWords(outcome: string, isScored: boolean): string {
  if (outcome === "accepted" && isScored) return "valid";
  return OUTCOME_WORDS[outcome as Outcome]?.[0] ?? outcome;
}

/** A figure that may be missing. */
export function figureOrDash(
  value: number | null | undefined,
  words: (value: number) => string = figure,
): string {
  return value === null || value === undefined || Number.isNaN(value) ? "–" : words(value);
}

/** "+0.25", "−3 ms". */
export function signed(value: number, words: (value: number) => string = figure): string {
  if (value === 0) return "0";
  return `${value < 0 ? "−" : "+"}${words(Math.abs(value))}`;
}

/** Today's date is left out. */
export function dateAndTime(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return isToday ? TIME.format(time) : `${DATE.format(time)}, ${TIME.format(time)}`;
}

export function percent(value: number): string {
  return `${value > 0 && value < 0.01 ? "<0.01" : figure(value, 3)}%`;
}

/** "Wrong answer: row 4 has two 7s." `ours` is our error, to set beside the user's. */
export function caseSentence(results: Results, index: number, ours = Number.NaN): string {
  const error = results.figure("errors", index);
  const bound = results.figure("bounds", index);
  const isScored = !Number.isNaN(error);
  const words = capitalised(outcomeWords(results.outcome(index), isScored));
  const reason = results.remark(index)?.reason;
  if (!isScored) return reason ? `${words}: ${reason}.` : `${words}.`;
  const parts = [`${words}: error ${figure(error)}`];
  if (!Number.isNaN(ours)) parts.push(`ours is ${figure(ours)}`);
  else if (bound > 0 && bound < error) parts.push(`the bound is ${figure(bound)}`);
  return `${parts.join("; ")}.`;
}

/**
 * The judge's word on a program, or else the worst ruling on the output. Only a program that the judge
 * has timed is "accepted".
 */
export function verdictWords(
  run: RunHeader | undefined,
  outcomes: readonly string[],
  isScored: boolean,
): string {
  const judged = run?.verdict ?? null;
  if (judged !== null && judged !== "accepted") return judged;
  const worst = Object.keys(OUTCOME_WORDS).find((outcome) => outcomes.includes(outcome));
  if (worst === undefined) return judged ?? NOT_CHECKED;
  if (worst !== "accepted") return outcomeWords(worst, isScored);
  return judged ?? `${outcomeWords(worst, isScored)}, not timed`;
}

export function isSuccess(verdict: string): boolean {
  return /^(accepted|right|valid)/.test(verdict);
}

/** How far a run that was cancelled got. */
export function stoppedSentence(run: CaseRun): string {
  const { results, size, totalSeconds } = run;
  const done = `${figure(results.done)} of ${counted(size, "case")}`;
  if (totalSeconds === undefined) return `Stopped after ${done}.`;
  return `Stopped after ${duration(results.elapsed)} of ${figure(totalSeconds)} s, with ${done} answered.`;
}

/** "1 wrong answer, 49 right". */
export function tallyWords(results: Results, isScored: boolean): string {
  const counts = results.tally().map(([outcome, total]) => {
    const one = outcomeWords(outcome, isScored);
    const several = OUTCOME_WORDS[outcome][1] ?? one;
    return counted(total, outcome === "no-solution" ? several : one, several);
  });
  return counts.join(", ");
}
