// A sum-grid game as it is saved and shared. Rust makes every move and judges every position.

import * as v from "valibot";
import { type GameFormat, wholeNumber } from "../../state/format.ts";
import { capitalised } from "../../ui/figures.ts";
import type { AnyPuzzle, Level, SumgridData, SumgridPosition } from "../../worker/protocol.ts";
import { rowsOf } from "../rows.ts";

/** In `placed`: the cell holds no entry of the list. */
export const NONE = -1;
export const SIDES: readonly number[] = [4, 9, 16, 25];
const MAX_CELLS = 625;
const MAX_LIST_LENGTH = 100_000;

export const LEVELS: readonly Level[] = ["easy", "medium", "hard"];

export interface Game extends SumgridPosition {
  /** Whether the solver has arranged this board. Unlike the game's facts, it travels in a link. */
  helped: boolean;
  level: Level | null;
}

/** The part of a game that no move changes. */
export type GivensAndList = Pick<Game, "givens" | "list">;

export function freshGame({ givens, list }: GivensAndList, level: Level | null = null): Game {
  return { givens, list, placed: [], locked: [], helped: false, level };
}

export function gameOf(puzzle: AnyPuzzle): Game {
  if (!("sumgrid" in puzzle)) return format.blank;
  return freshGame({ givens: puzzle.sumgrid.puzzle.flat(), list: puzzle.sumgrid.list });
}

export function puzzleOf({ givens, list }: Game): SumgridData {
  return { puzzle: rowsOf(givens), list };
}

/**
 * Saves and links are read before the wasm has loaded, so this checks that a record can be drawn:
 * every index points at something, once. A unit test holds it to what Rust accepts.
 */
function isConsistent({ givens, list, placed, locked }: Game): boolean {
  const entries = placed.filter((entry) => entry !== NONE);
  return (
    SIDES.includes(sideOf({ givens })) &&
    countEmpty(givens) <= list.length &&
    placed.every((entry, cell) => entry === NONE || (entry < list.length && givens[cell] === 0)) &&
    placed.length <= givens.length &&
    new Set(entries).size === entries.length &&
    locked.every((cell) => (placed[cell] ?? NONE) !== NONE)
  );
}

function arrayOf(item: v.GenericSchema<number>, most: number): v.GenericSchema<number[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

const real = v.pipe(v.number(), v.finite());

export const format: GameFormat<Game> = {
  fields: {
    givens: arrayOf(real, MAX_CELLS),
    list: arrayOf(real, MAX_LIST_LENGTH),
    placed: arrayOf(wholeNumber(NONE, MAX_LIST_LENGTH), MAX_CELLS),
    locked: arrayOf(wholeNumber(0, MAX_CELLS), MAX_CELLS),
    helped: v.boolean(),
    level: v.nullable(v.picklist(LEVELS)),
  },
  blank: freshGame({ givens: [], list: [] }),
  isConsistent,
  withoutProgress: (game) => freshGame(game, game.level),
  summary: (game) => ({
    level: game.level ? capitalised(game.level) : `Custom ${sideOf(game)}×${sideOf(game)}`,
    progress: `${game.placed.filter((entry) => entry !== NONE).length} of ${countEmpty(game.givens)}`,
  }),
};

/** A generated Easy puzzle, kept here so that a first visit need not wait for a worker. */
export const FIRST_GAME: Game = freshGame(
  { givens: [7, 0, 0, 0, 2, 6, 4, 0, 0, 0, 0, 1, 4, 0, 2, 8], list: [3, 4, 4, 5, 5, 6, 7, 8] },
  "easy",
);

export function countEmpty(givens: readonly number[]): number {
  return givens.filter((given) => given === 0).length;
}

export function sideOf({ givens }: { givens: readonly number[] }): number {
  return Math.sqrt(givens.length);
}

export function cellName(puzzle: GivensAndList, cell: number): string {
  const side = sideOf(puzzle);
  return `R${Math.floor(cell / side) + 1}C${(cell % side) + 1}`;
}

/** Moves keep both arrays, so this need not look inside them. */
export function isSamePuzzle(a: GivensAndList, b: GivensAndList): boolean {
  return a.givens === b.givens && a.list === b.list;
}

/** The number that the player has put in a cell. */
export function placedValue({ list, placed }: SumgridPosition, cell: number): number | undefined {
  return list[placed[cell] ?? NONE];
}

/** The number in each cell. */
export function valuesOf({ givens, list }: GivensAndList, placed: readonly number[]): (number | undefined)[] {
  return givens.map((given, cell) => given || list[placed[cell] ?? NONE]);
}

/** Equal unused numbers. */
export interface Pile {
  value: number;
  count: number;
}

/** A cache of each list's indexes, ordered by their values. */
const sortedEntries = new WeakMap<readonly number[], number[]>();

/** The unused numbers, smallest first. */
export function pilesOf({ list, placed }: SumgridPosition): Pile[] {
  const sorted = sortedEntries.get(list) ?? [...list.keys()].sort((a, b) => (list[a] ?? 0) - (list[b] ?? 0));
  sortedEntries.set(list, sorted);
  const used = new Set(placed);
  const piles: Pile[] = [];
  for (const entry of sorted) {
    if (used.has(entry)) continue;
    const value = list[entry] ?? 0;
    const last = piles.at(-1);
    if (last?.value === value) last.count++;
    else piles.push({ value, count: 1 });
  }
  return piles;
}
