// The rule for results. Time, hints and help belong to a puzzle, not to one copy of its game. The first
// win is the result, and never changes. A streak counts the days whose puzzle was begun on its date and
// won, without the solver, by the end of the next.
import { addDays, localDay } from "./days.ts";
import type { GameHeader, ResultHeader, WinHeader } from "./schema.ts";

export type Result = Omit<ResultHeader, "type" | "id" | "revision" | "usedAt" | "name">;

export const NO_RESULT: Omit<Result, "kind"> = {
  level: null,
  daily: null,
  seconds: 0,
  hints: 0,
  helped: false,
  headStart: false,
  begunOn: null,
  won: false,
  wonOn: null,
};

/** What is known of a puzzle once `news` is added, be it from a move, another tab or a file. */
export function merged<Known extends Result>(known: Known, news: Partial<Result>): Known {
  // A puzzle may be recognised as a day's only after it was won.
  const named = {
    ...known,
    level: known.level ?? news.level ?? null,
    daily: known.daily ?? news.daily ?? null,
  };
  if (known.won) return named;
  return {
    ...named,
    seconds: Math.max(known.seconds, news.seconds ?? 0),
    hints: Math.max(known.hints, news.hints ?? 0),
    helped: known.helped || news.helped === true,
    headStart: known.headStart || news.headStart === true,
    begunOn: known.begunOn ?? news.begunOn ?? null,
    won: news.won === true,
    wonOn: news.wonOn ?? null,
  };
}

export function isOwnWin({ won, helped }: Result): boolean {
  return won && !helped;
}

/** Whether its time covers the whole puzzle. */
export function isTimed(result: Result): boolean {
  return isOwnWin(result) && !result.headStart;
}

export function canBeBest(result: Result): boolean {
  return isTimed(result) && result.hints === 0;
}

export function keepsStreak(result: Result): boolean {
  const { daily, begunOn, wonOn } = result;
  if (daily === null || begunOn !== daily || !isOwnWin(result)) return false;
  // A win of version 2 has no day, and always counted.
  return wonOn === null || wonOn <= addDays(daily, 1);
}

export function bestTime(results: readonly Result[]): number | null {
  const times = results.filter(canBeBest).map(({ seconds }) => seconds);
  return times.length > 0 ? times.reduce((best, time) => Math.min(best, time)) : null;
}

export function streakDays(results: readonly Result[]): Set<string> {
  return new Set(results.filter(keepsStreak).map(({ daily }) => daily as string));
}

/** The days in a row that count for a streak and end on `last`. */
export function streakEnding(results: readonly Result[], last: string): number {
  const days = streakDays(results);
  let length = 0;
  while (days.has(addDays(last, -length))) length++;
  return length;
}

/** Today's puzzle may be still to come, and someone who has travelled west may have won tomorrow's. */
export function streakOn(results: readonly Result[], today: string): number {
  const lengths = [1, 0, -1].map((days) => streakEnding(results, addDays(today, days)));
  return lengths.find((length) => length > 0) ?? 0;
}

/** A win that version 2 stored. Every daily one counted for the streak, and `helped` meant hints. */
export function fromVersion2Win({ kind, level, seconds, hints, helped, daily, usedAt }: WinHeader): Result {
  const day = daily ?? localDay(new Date(usedAt));
  const counted = helped ? Math.max(1, hints) : hints;
  return { ...NO_RESULT, kind, level, daily, seconds, hints: counted, begunOn: day, won: true, wonOn: day };
}

/** What an earlier version kept in a game's own header. */
export function fromOldGame(header: GameHeader, hasMoves: boolean): Partial<Result> {
  const { daily, seconds, hints, helped, won, usedAt } = header;
  const usedOn = localDay(new Date(usedAt));
  const begunOn = hasMoves ? (daily ?? usedOn) : null;
  // An unhelped win has a record of its own. Leaving out its day keeps it from counting twice.
  const wonOn = won && helped ? usedOn : null;
  return { daily, seconds, hints, helped, won, begunOn, wonOn };
}
