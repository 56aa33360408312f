// The workbench's results as sentences.
import { counted, duration, figure } from "../ui/figures.ts";
import type { Kind, ReadError } from "../worker/protocol.ts";
import type { Check } from "./bench.ts";
import type { Input } from "./input.ts";
import { FAILED, type Results, STANDING_NAMES, UNANSWERED } from "./results.ts";
import type { Solution } from "./solution.ts";

const CASE_NOUNS: Record<Kind, string> = {
  sumdoku: "Sumdoku set",
  sumgrid: "sum-grid",
  queens: "N-Queens board",
};

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function inputSentence({ count, kind }: Input): string {
  return counted(count, CASE_NOUNS[kind]);
}

export function flawSentence({ line, column, expected, found }: ReadError): string {
  return `Line ${line}, column ${column}: expected ${expected}, found ${found}.`;
}

/** "wrong answer: row 4 has two 7s" */
export function caseSentence(results: Results, index: number): string {
  const { sentence } = results.remark(index);
  return STANDING_NAMES[results.standing(index)] + (sentence && `: ${sentence}`);
}

function tallied(results: Results): string {
  const parts = results.tally().map(([standing, total]) => `${figure(total)} ${STANDING_NAMES[standing]}`);
  return parts.join(", ");
}

export function solutionSentence({ sweep, output }: Solution): string {
  const { results } = sweep;
  const time = duration(sweep.seconds);
  if (results.count === 1) {
    return results.standing(0) === "solved"
      ? `Solved in ${time}.`
      : `${capitalised(caseSentence(results, 0))}.`;
  }
  const cases = counted(results.count, "case");
  const summary = output.peek()?.summary;
  if (summary) return `${cases}: ${tallied(results)}. ${capitalised(summary)}.`;
  if (results.tally().every(([standing]) => standing === "solved")) return `Solved all ${cases} in ${time}.`;
  const first = results.find(UNANSWERED);
  const reason = first === null ? "" : ` Case ${figure(first + 1)}, ${caseSentence(results, first)}.`;
  return `${cases} in ${time}: ${tallied(results)}.${reason}`;
}

export function checkSentence({ sweep, reply, offset }: Check): string {
  const { results } = sweep;
  if (reply.isLone) {
    const place = figure(offset + 1);
    return `This is one answer only, so it was checked against case ${place} alone. ${capitalised(caseSentence(results, 0))}.`;
  }
  if (results.count === 1) return `${capitalised(caseSentence(results, 0))}.`;
  if (results.tally().every(([standing]) => standing === "accepted")) {
    return `All ${counted(results.count, "case")} accepted.`;
  }
  const first = results.find(FAILED);
  const reason =
    first === null ? "" : ` The first failure is case ${figure(first + 1)}, ${caseSentence(results, first)}.`;
  return `${tallied(results)}.${reason}`;
}
