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

/** Rounds errors and bounds to the six digits of the board's caption. The output has them in full. */
function rounded(sentence: string): string {
  return sentence.replace(/(\d+)\.\d{4,}/g, (number, whole: string) =>
    figure(Number(number), Math.max(6, whole.length)),
  );
}

/** "wrong answer: row 4 has two 7s" */
export function caseSentence(results: Results, index: number): string {
  const { sentence } = results.remark(index);
  const standing = results.standing(index);
  // A failure may turn on the last digit of a number that it quotes.
  return (
    STANDING_NAMES[standing] + (sentence && `: ${FAILED.includes(standing) ? sentence : rounded(sentence)}`)
  );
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
  if (summary) return `${cases}: ${tallied(results)}. ${capitalised(rounded(summary))}.`;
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
