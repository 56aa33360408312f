// The last seven days of the puzzle on show, with a tick for each that counts for its streak.
import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { addDays } from "../state/days.ts";
import { streakDays } from "../state/result.ts";
import type { PlaySession } from "./session.ts";
import { formatDay } from "./wording.ts";

const DAYS_AGO = [6, 5, 4, 3, 2, 1, 0];

export function Week({ session }: { session: PlaySession }): JSX.Element {
  const { puzzle, store } = session;
  const today = store.results.today.value;
  const counted = streakDays(store.results.ofKind(puzzle.kind));
  const title = `Your week of ${puzzle.title}`;
  return (
    <section class="week" aria-label={title}>
      <h2 class="week-title">{title}</h2>
      <ol>
        {DAYS_AGO.map((ago) => addDays(today, -ago)).map((day) => (
          <li key={day} aria-current={day === today ? "date" : undefined}>
            {formatDay(day, { weekday: "short" })}
            <span class={counted.has(day) ? "week-mark won" : "week-mark"}>
              {counted.has(day) && <Check size={18} strokeWidth={3} role="img" aria-label="solved" />}
            </span>
          </li>
        ))}
      </ol>
    </section>
  );
}
