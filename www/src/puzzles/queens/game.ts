// The N-Queens game as it is saved and shared. A square is one number, `row * n + column`.
import * as v from "valibot";
import { type GameFormat, wholeNumber } from "../../state/format.ts";
import { counted, figure } from "../../ui/figures.ts";
import type { QueensPuzzle } from "../../worker/protocol.ts";

/** Larger boards are solved, but not drawn. */
export const MAX_DRAWN = 300;
const MAX_N = 10_000_000;

/** A set of squares in ascending order, each as the number skipped before it. This packs well. */
export type Gaps = readonly number[];

export interface Game {
  n: number;
  /** The puzzle's own queens. */
  given: Gaps;
  /** The puzzle's own blocked squares. */
  walls: Gaps;
  /** The squares that the player has blocked. */
  blocked: Gaps;
  /** The squares of the player's queens, oldest first. */
  queens: readonly number[];
}

export const BLANK: Game = { n: 8, given: [], walls: [], blocked: [], queens: [] };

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

export function gameOf({ n, queens, blocked }: QueensPuzzle): Game {
  return { ...BLANK, n, given: toGaps(squaresOf(n, queens)), walls: toGaps(squaresOf(n, blocked)) };
}

export function puzzleOf({ n, given, walls, blocked }: Omit<Game, "queens">): QueensPuzzle {
  const pairs = (gaps: Gaps): [number, number][] => fromGaps(gaps).map((square) => rowAndColumn(n, square));
  const allBlocked = blocked.length > 0 ? toGaps(fromGaps(walls).concat(fromGaps(blocked))) : walls;
  return { n, queens: pairs(given), blocked: pairs(allBlocked) };
}

/** A saved history checks every one of its positions, and most of them share their long lists. */
const spans = new WeakMap<Gaps, number>();

/** How many squares there are up to the last of the set. */
function span(gaps: Gaps): number {
  const total = spans.get(gaps) ?? gaps.reduce((sum, gap) => sum + gap + 1, 0);
  spans.set(gaps, total);
  return total;
}

function isConsistent({ n, given, walls, blocked, queens }: Game): boolean {
  if ([given, walls, blocked].some((gaps) => span(gaps) > n * n)) return false;
  if (n > MAX_DRAWN) return queens.length + blocked.length === 0;
  if (queens.length === 0) return true;
  const distinct = new Set(fromGaps(given).concat(queens)).size === given.length + queens.length;
  return distinct && queens.length <= n && queens.every((square) => square < n * n);
}

function summary({ n, given, walls, blocked, queens }: Game): string {
  const blocks = walls.length + blocked.length;
  const parts = [`${figure(n)}×${figure(n)}`, counted(given.length + queens.length, "queen")];
  return parts.concat(blocks > 0 ? counted(blocks, "blocked square") : []).join(", ");
}

const numbers = v.array(wholeNumber(0, MAX_N * MAX_N));

export const format: GameFormat<Game> = {
  fields: { n: wholeNumber(1, MAX_N), given: numbers, walls: numbers, blocked: numbers, queens: numbers },
  blank: BLANK,
  isConsistent,
  withoutProgress: (game) => ({ ...game, queens: [] }),
  summary,
};
