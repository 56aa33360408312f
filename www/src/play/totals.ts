// The statistics of a list of results.
import { addDays } from "../state/days.ts";
import { bestTime, isOwnWin, isTimed, type Result, streakDays } from "../state/result.ts";

export interface Totals {
  played: number;
  won: number;
  best: number | null;
  /** The median time. */
  usual: number | null;
}

export function totalsOf(results: readonly Result[]): Totals {
  const times = results.filter(isTimed).map(({ seconds }) => seconds);
  times.sort((a, b) => a - b);
  const below = times[Math.floor((times.length - 1) / 2)];
  const above = times[Math.floor(times.length / 2)];
  return {
    played: results.length,
    won: results.filter(isOwnWin).length,
    best: bestTime(results),
    usual: below === undefined || above === undefined ? null : Math.round((below + above) / 2),
  };
}

export function longestStreak(results: readonly Result[]): number {
  const days = [...streakDays(results)];
  const lengths = new Map<string, number>();
  for (const day of days.sort()) lengths.set(day, (lengths.get(addDays(day, -1)) ?? 0) + 1);
  return Math.max(0, ...lengths.values());
}
