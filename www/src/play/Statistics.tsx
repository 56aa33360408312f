// One puzzle's streaks, and for each level what was played and won, and how fast.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { streakOn } from "../state/result.ts";
import type { SavedEntry } from "../state/saved-list.ts";
import { Segmented } from "../ui/fields.tsx";
import { capitalised, clockTime, counted, figure } from "../ui/figures.ts";
import type { PlaySession } from "./session.ts";
import { longestStreak, totalsOf } from "./totals.ts";

const timeText = (seconds: number | null): string => (seconds === null ? "–" : clockTime(seconds));

/** A game of version 2 has no result until it is opened, and left a record only if it was won unhelped. */
function isUncounted(entry: SavedEntry, kind: string, level: string): boolean {
  if (entry.type !== "game" || entry.result !== undefined) return false;
  const isPlayed = entry.seconds > 0 && (!entry.won || entry.helped);
  return isPlayed && entry.kind === kind && entry.level === capitalised(level);
}

export function Statistics({ session }: { session: PlaySession }): JSX.Element {
  const { puzzles, storage } = session.page;
  const { results } = storage;
  const [kind, setKind] = useState(session.puzzle.kind);
  const [saved, setSaved] = useState<SavedEntry[]>([]);
  useEffect(() => void storage.saved.list().then(setSaved), []);
  const { puzzle } = puzzles[kind];
  const all = results.ofKind(kind);

  const row = (level: string): JSX.Element => {
    const { played, won, best, usual } = totalsOf(results.ofKind(kind, level));
    const uncounted = saved.filter((entry) => isUncounted(entry, kind, level)).length;
    return (
      <tr key={level}>
        <th scope="row">{capitalised(level)}</th>
        <td>{figure(played + uncounted)}</td>
        <td>{figure(won)}</td>
        <td>{timeText(best)}</td>
        <td>{timeText(usual)}</td>
      </tr>
    );
  };
  return (
    <>
      <Segmented
        label="Puzzle"
        options={Object.values(puzzles).map((open) => [open.puzzle.kind, open.puzzle.title] as const)}
        value={kind}
        onChange={setKind}
      />
      <dl class="tiles">
        <div>
          <dt>Streak</dt>
          <dd>{counted(streakOn(all, results.today.value), "day")}</dd>
        </div>
        <div>
          <dt>Longest streak</dt>
          <dd>{counted(longestStreak(all), "day")}</dd>
        </div>
      </dl>
      <table class="statistics" aria-label={`${puzzle.title} statistics`}>
        <thead>
          <tr>
            {["Level", "Played", "Won", "Best", "Usual"].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{puzzle.levels.map(row)}</tbody>
      </table>
      <p class="muted">
        Won means without the solver. The best time is without hints too, and the usual time is the median.
      </p>
    </>
  );
}
