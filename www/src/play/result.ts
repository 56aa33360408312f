// The words for a game's day and for its win, with the help that was used.
import type { GameFacts } from "../state/game-store.ts";
import { clockTime, counted } from "../ui/figures.ts";

/** "Dec 25", with the year unless it is this one. */
export function dayName(day: string): string {
  const date = new Date(`${day}T12:00`);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString("en", { year, month: "short", day: "numeric" });
}

export function headline({ helped }: GameFacts, seconds: number, showsTime: boolean): string {
  if (helped) return "Solved with help";
  return showsTime ? `Solved in ${clockTime(seconds)}` : "Solved";
}

export function helpWords({ helped, hints }: Pick<GameFacts, "helped" | "hints">): string {
  const hinted = hints > 0 ? counted(hints, "hint") : "no hints";
  if (!helped) return hinted;
  return hints > 0 ? `${hinted} and the solver's help` : "the solver's help";
}

/** The result as text to share. It gives nothing of the board away. */
export function resultText(
  title: string,
  level: string,
  facts: GameFacts,
  seconds: number,
  streak: number,
): string {
  const puzzle = ["Gridwright", title, level, facts.daily].filter(Boolean).join(" · ");
  const days = facts.daily && streak > 1 ? ` ${streak} days in a row.` : "";
  return `${puzzle}\nSolved in ${clockTime(seconds)} with ${helpWords(facts)}.${days}`;
}
