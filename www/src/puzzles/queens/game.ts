// The N-Queens game as it is saved and shared. A square is one number, `row * n + column`.
import * as v from "valibot";
import { type GameFormat, wholeNumber } from "../../state/format.ts";
import { capitalised, figure } from "../../ui/figures.ts";
import type { AnyPuzzle, Level, QueensData } from "../../worker/protocol.ts";

/** Larger boards are solved, but not drawn. */
export const MAX_DRAWN = 300;
const MAX_N = 10_000_000;

/** A set of squares in ascending order, each as the number skipped before it, which keeps links short. */
export type Gaps = readonly number[];

export const LEVELS: readonly Level[] = ["easy", "medium", "hard"];

export interface Game {
  n: number;
  /** Null for a custom board. */
  level: Level | null;
  /** The puzzle's own queens. */
  given: Gaps;
  /** The puzzle's own blocked squares. */
  walls: Gaps;
  /** More blocked squares, which the player may free. Only games of the first format have any. */
  blocked: Gaps;
  /** The squares of the player's queens, oldest first. */
  queens: readonly number[];
  /** The squares of the queens that the solver has added. */
  found: readonly number[];
  /** The squares that the player has crossed out as a note. */
  crosses: Gaps;
}

export const BLANK: Game = {
  n: 8,
  level: null,
  given: [],
  walls: [],
  blocked: [],
  queens: [],
  found: [],
  crosses: [],
};

/** A generated Easy board, kept here so that a first visit need not wait for a worker. */
export const FIRST_GAME: Game = {
  ...BLANK,
  level: "easy",
  given: toGaps([3]),
  walls: toGaps([8, 9, 14, 25, 33, 38, 41, 42, 49]),
};

/** What lies on a square, besides a queen. */
export const FREE = 0;
export const CROSSED = 1;
export const BLOCKED = 2;

export function terrainOf(
  n: number,
  blocked: readonly number[],
  crosses: readonly number[] = [],
): Uint8Array {
  const terrain = new Uint8Array(n <= MAX_DRAWN ? n * n : 0);
  for (const square of crosses) terrain[square] = CROSSED;
  for (const square of blocked) terrain[square] = BLOCKED;
  return terrain;
}

export function toGaps(squares: Iterable<number>): Gaps {
  const sorted = Float64Array.from(squares).sort();
  const gaps = Array.from(sorted, (square, index) => square - (sorted[index - 1] ?? -1) - 1);
  return gaps.filter((gap) => gap >= 0);
}

export function fromGaps(gaps: Gaps): number[] {
  let square = -1;
  return gaps.map((gap) => {
    square += gap + 1;
    return square;
  });
}

export function rowAndColumn(n: number, square: number): [row: number, column: number] {
  return [Math.floor(square / n), square % n];
}

export function squareName(n: number, square: number): string {
  const [row, column] = rowAndColumn(n, square);
  return `Row ${row + 1}, column ${column + 1}`;
}

export function squaresOf(n: number, pairs: readonly (readonly [number, number])[]): number[] {
  // Not destructured: over tens of thousands of squares that is several times slower.
  return pairs.map((pair) => pair[0] * n + pair[1]);
}

/** The squares of an answer's queens. A wrong answer's may lie off the board, and are left out. */
export function squaresOfAnswer(n: number, columns: readonly number[]): number[] {
  const isOnBoard = (column: number): boolean => Number.isInteger(column) && column >= 0 && column < n;
  return columns.slice(0, n).flatMap((column, row) => (isOnBoard(column) ? [row * n + column] : []));
}

export function without(squares: readonly number[], unwanted: Iterable<number>): number[] {
  const dropped = new Set(unwanted);
  return squares.filter((square) => !dropped.has(square));
}

export function gameOf(puzzle: AnyPuzzle): Game {
  if (!("queens" in puzzle)) return BLANK;
  const { n, queens = [], blocked = [] } = puzzle.queens;
  return { ...BLANK, n, given: toGaps(squaresOf(n, queens)), walls: toGaps(squaresOf(n, blocked)) };
}

export function allBlocked({ walls, blocked }: Pick<Game, "walls" | "blocked">): Gaps {
  return blocked.length > 0 ? toGaps(fromGaps(walls).concat(fromGaps(blocked))) : walls;
}

export function puzzleOf(game: Game): QueensData {
  const { n } = game;
  const pairs = (gaps: Gaps): [number, number][] => fromGaps(gaps).map((square) => rowAndColumn(n, square));
  return { n, queens: pairs(game.given), blocked: pairs(allBlocked(game)) };
}

export type BoardArguments = [n: number, queens: Uint32Array, blocked: Uint32Array];

/** The puzzle with `queens` added, as Rust takes it. */
export function boardWith(game: Game, queens: readonly number[]): BoardArguments {
  const blocked = Uint32Array.from(fromGaps(allBlocked(game)));
  return [game.n, Uint32Array.from(fromGaps(game.given).concat(queens)), blocked];
}

/** The game with these queens beside the puzzle's. A cross under a queen is removed. */
export function withQueens(game: Game, queens: readonly number[], found: readonly number[]): Game {
  return { ...game, queens, found, crosses: toGaps(without(fromGaps(game.crosses), queens.concat(found))) };
}

/** A cache: loading a history checks each of its positions, and most of them share their long lists. */
const spans = new WeakMap<Gaps, number>();

/** How many squares there are up to the last of the set. */
function span(gaps: Gaps): number {
  const total = spans.get(gaps) ?? gaps.reduce((sum, gap) => sum + gap + 1, 0);
  spans.set(gaps, total);
  return total;
}

function isConsistent({ n, given, walls, blocked, queens, found, crosses }: Game): boolean {
  if ([given, walls, blocked, crosses].some((gaps) => span(gaps) > n * n)) return false;
  const added = queens.concat(found);
  if (n > MAX_DRAWN) return added.length + blocked.length + crosses.length === 0;
  if (added.length === 0) return true;
  const distinct = new Set(fromGaps(given).concat(added)).size === given.length + added.length;
  return distinct && added.length <= n && added.every((square) => square < n * n);
}

const numbers = v.array(wholeNumber(0, MAX_N * MAX_N));

export const format: GameFormat<Game> = {
  fields: {
    n: wholeNumber(1, MAX_N),
    level: v.nullable(v.picklist(LEVELS)),
    given: numbers,
    walls: numbers,
    blocked: numbers,
    queens: numbers,
    found: numbers,
    crosses: numbers,
  },
  blank: BLANK,
  isConsistent,
  withoutProgress: (game) => ({ ...game, queens: [], found: [], crosses: [] }),
  summary: ({ n, level, given, queens, found }) => ({
    level: level ? capitalised(level) : `${figure(n)}×${figure(n)}`,
    progress: `${figure(given.length + queens.length + found.length)} of ${figure(n)}`,
  }),
};
