// The puzzles of a day: making one, recognising one, and choosing the next.
import type { OpenPuzzle, Puzzle } from "../puzzles/puzzle.ts";
import { addDays, dailySeed } from "../state/days.ts";
import type { Result } from "../state/result.ts";
import { puzzleKey, type Results } from "../state/results.ts";
import type { Job } from "../worker/task.ts";
import { preparedMonth } from "./prepared.ts";

/** The days, counted from today, that a link without a date is compared with. The likeliest come first. */
const NEARBY_DAYS = [0, -1, 1, -2, -3, -4, -5, -6, -7];

export interface Daily {
  puzzle: Puzzle;
  day: string;
  level: string;
}

export async function dailyGame({ puzzle, day, level }: Daily, job: Job): Promise<object> {
  const month = level === "easy" ? await preparedMonth(day) : undefined;
  const clues = month?.[puzzle.kind][Number(day.slice(8)) - 1];
  if (clues) return { ...puzzle.gameOf(clues), level };
  return puzzle.newGame(level, dailySeed(day, puzzle.levels.indexOf(level)), job);
}

/** If `game` is a day's puzzle, its result is told so. `claimed` is the day that its link names. */
export async function recogniseDaily(
  { puzzle, store }: OpenPuzzle,
  game: object,
  claimed: string | undefined,
  job: Job,
): Promise<void> {
  const { results } = store;
  const key = puzzleKey(puzzle.kind, puzzle.format, game);
  if (results.of(key).daily) return;
  const ownLevel = puzzle.levelOf(game);
  const offsets = ownLevel ? NEARBY_DAYS : [0];
  const days = claimed ? [claimed] : offsets.map((offset) => addDays(results.today.peek(), offset));
  for (const day of days) {
    for (const level of ownLevel ? [ownLevel] : puzzle.levels) {
      const candidate = await dailyGame({ puzzle, day, level }, job);
      if (puzzleKey(puzzle.kind, puzzle.format, candidate).id !== key.id) continue;
      results.note(key, { daily: day, level });
      return;
    }
  }
}

/** Undefined until it is begun. */
export function resultOf(results: Results, { puzzle, day, level }: Daily): Result | undefined {
  const all = results.ofKind(puzzle.kind, level).filter(({ daily }) => daily === day);
  return all.find(({ won }) => won) ?? all[0];
}

/** The first of today's puzzles that is not won: the levels of `current`, and then the other puzzles. */
export function nextDaily(results: Results, current: Puzzle, all: readonly Puzzle[]): Daily | undefined {
  const day = results.today.value;
  const puzzles = [...new Set([current, ...all])];
  const dailies = puzzles.flatMap((puzzle) => puzzle.levels.map((level) => ({ puzzle, day, level })));
  return dailies.find((daily) => !resultOf(results, daily)?.won);
}
