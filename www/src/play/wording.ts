// The words for a day and for a result.
import { localDay } from "../state/days.ts";
import { bestTime, canBeBest, keepsStreak, type Result, streakEnding } from "../state/result.ts";
import { clockTime, counted } from "../ui/figures.ts";

export function formatDay(day: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(`${day}T12:00`).toLocaleDateString("en", options);
}

/** "Dec 25", with the year unless it is this one. */
export function dayName(day: string): string {
  const year = day.slice(0, 4) === localDay().slice(0, 4) ? undefined : "numeric";
  return formatDay(day, { year, month: "short", day: "numeric" });
}

export function helpWords({ helped, hints }: Pick<Result, "helped" | "hints">): string {
  const hinted = hints > 0 ? counted(hints, "hint") : "no hints";
  if (!helped) return hinted;
  return hints > 0 ? `${hinted} and the solver's help` : "the solver's help";
}

export function headline({ won, helped, seconds }: Result, showsTime: boolean): string {
  if (won && helped) return "Solved with help";
  return won && showsTime ? `Solved in ${clockTime(seconds)}` : "Solved";
}

/** The streak that a result made, whatever has happened since. `all` are the results of its kind. */
export function streakMade(result: Result, all: readonly Result[]): number {
  return result.daily && keepsStreak(result) ? streakEnding(all, result.daily) : 0;
}

/** What a result counts for. */
export function standing(result: Result, all: readonly Result[], showsTime: boolean): string {
  const { won, level, daily, helped, headStart, begunOn, seconds } = result;
  if (!won) return "The board came finished, so this is no result of yours.";
  const sentences = [`With ${helpWords(result)}.`];
  if (level === null) return sentences.join(" ");
  if (helped) return `The solver helped, so it sets no best time${daily ? " and keeps no streak" : ""}.`;

  const best = bestTime(all.filter((other) => other.level === level));
  if (headStart) sentences.push("Its first moves came with a link, so it sets no best time.");
  else if (showsTime && best !== null) {
    const isBest = canBeBest(result) && seconds <= best;
    sentences.push(isBest ? "Your best time." : `Your best without hints is ${clockTime(best)}.`);
  }
  if (daily && !keepsStreak(result)) {
    sentences.push(begunOn === daily ? "Too late for the streak." : "Not begun on its day, so no streak.");
  }
  return sentences.join(" ");
}

/** The result as text to share. It gives nothing of the board away. */
export function resultText(title: string, level: string, result: Result, streak: number): string {
  const puzzle = ["Gridwright", title, level, result.daily].filter(Boolean).join(" · ");
  const start = result.headStart ? ", from a link's moves" : "";
  const days = streak > 1 ? ` ${streak} days in a row.` : "";
  return `${puzzle}\nSolved in ${clockTime(result.seconds)} with ${helpWords(result)}${start}.${days}`;
}
