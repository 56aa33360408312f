// A game of Sumdoku as it is saved and shared, and the moves that change it.
import * as v from "valibot";
import { type GameFormat, wholeNumber } from "../../state/format.ts";
import { GameStore } from "../../state/store.ts";
import type { SumdokuLevel, SumdokuPosition, SumdokuPuzzle } from "../../worker/protocol.ts";
import { ALL_DIGITS, bit, CELLS, shareUnit } from "./geometry.ts";

export interface Game {
  /** 108 of `<`, `=`, `>` and `.`, in the order of the contest's input. */
  glyphs: string;
  /** 81 digits each; 0 is an empty cell. */
  givens: string;
  digits: string;
  /** Pencil marks: for each cell a mask, with bit d − 1 for the digit d. */
  centre: readonly number[];
  corner: readonly number[];
  /** Whether candidates are shown in place of centre marks, which then only narrow them. */
  auto: boolean;
  /** Empty unless the puzzle is as it was generated. */
  level: SumdokuLevel | "";
  /** Whether the digits are the solver's answer. */
  revealed: boolean;
}

export const LEVELS: Readonly<Record<SumdokuLevel, string>> = {
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
};

const NO_DIGITS = "0".repeat(81);
const NO_MARKS: readonly number[] = CELLS.map(() => 0);
export const NO_PROGRESS = { digits: NO_DIGITS, centre: NO_MARKS, corner: NO_MARKS, revealed: false };
export const BLANK: Game = {
  glyphs: ".".repeat(108),
  givens: NO_DIGITS,
  ...NO_PROGRESS,
  auto: false,
  level: "",
};

const FIRST: Game = {
  ...BLANK,
  glyphs:
    "><<<><=><<<<>>=>><<>><><==><><><>><<>><<<<=>><=>=<><>>><<<=>><><=><<<<>><=>><==<><>>=<<<>>>><>==<><>><><><>>",
  givens: "001705000004000000703948100900530000000000000000016009009657308000000700000301600",
  level: "easy",
};

const grid = v.pipe(v.string(), v.regex(/^\d{81}$/));
const marks = v.pipe(v.array(wholeNumber(0, ALL_DIGITS)), v.length(81));

export const format: GameFormat<Game> = {
  fields: {
    glyphs: v.pipe(v.string(), v.regex(/^[<=>.]{108}$/)),
    givens: grid,
    digits: grid,
    centre: marks,
    corner: marks,
    auto: v.boolean(),
    level: v.picklist(["", "easy", "medium", "hard", "expert"]),
    revealed: v.boolean(),
  },
  blank: BLANK,
  isConsistent: () => true,
  withoutProgress: (game) => ({ ...game, ...NO_PROGRESS, auto: false }),
  summary: (game) => `${titleOf(game)}, ${filledCount(game)} of 81 cells filled`,
};

export const store: GameStore<Game> = new GameStore("sumdoku", format, FIRST);

export const isGiven = (game: Game, cell: number): boolean => game.givens[cell] !== "0";

/** The digit on show; a given hides whatever was entered under it. */
export function digitAt(game: Game, cell: number): number {
  return Number((isGiven(game, cell) ? game.givens : game.digits)[cell]);
}

export const filledCount = (game: Game): number => CELLS.filter((cell) => digitAt(game, cell)).length;
export const titleOf = (game: Game): string =>
  game.level ? `${LEVELS[game.level]} puzzle` : "Custom puzzle";

export function puzzleOf({ glyphs, givens }: Pick<Game, "glyphs" | "givens">): SumdokuPuzzle {
  return { glyphs, digits: Array.from(givens, Number) };
}

export function positionOf(game: Game): SumdokuPosition {
  return { puzzle: puzzleOf(game), entered: Array.from(game.digits, Number), marks: [...game.centre] };
}

export function gameOf({ glyphs, digits }: SumdokuPuzzle): Game {
  return { ...BLANK, glyphs, givens: digits.join("") };
}

/** `text` with `character` at each of `places`. */
export function spliced(text: string, places: readonly number[], character: string | number): string {
  return Array.from(text, (old, place) => (places.includes(place) ? character : old)).join("");
}

/** Writes a digit (0 erases), and rubs it out of the marks in its row, column and box. */
export function withDigit(game: Game, cell: number, digit: number): Game {
  if (digitAt(game, cell) === digit) return game;
  const rubbed = (masks: readonly number[]): number[] =>
    masks.map((mask, other) =>
      digit && other !== cell && shareUnit(cell, other) ? mask & ~bit(digit) : mask,
    );
  const centre = game.auto ? game.centre : rubbed(game.centre);
  return {
    ...game,
    digits: spliced(game.digits, [cell], digit),
    centre,
    corner: rubbed(game.corner),
    revealed: false,
  };
}

/** Pencils `digit` into all of `cells`, or rubs it out if all of them have it. */
export function withMark(
  game: Game,
  kind: "centre" | "corner",
  cells: readonly number[],
  digit: number,
): Game {
  const unmarked = kind === "centre" && game.auto ? ALL_DIGITS : 0;
  const maskOf = (cell: number): number => game[kind][cell] || unmarked;
  const rubOut = cells.every((cell) => maskOf(cell) & bit(digit));
  const toggled = (cell: number): number => {
    const mask = rubOut ? maskOf(cell) & ~bit(digit) : maskOf(cell) | bit(digit);
    return mask === unmarked ? 0 : mask;
  };
  return { ...game, [kind]: game[kind].map((mask, cell) => (cells.includes(cell) ? toggled(cell) : mask)) };
}

/** Erases the digits in `cells`, or their marks if they hold no digit. */
export function withErased(game: Game, cells: readonly number[]): Game {
  const digits = spliced(game.digits, cells, 0);
  if (digits !== game.digits) return { ...game, digits, revealed: false };
  const wiped = (masks: readonly number[]): number[] =>
    masks.map((mask, cell) => (cells.includes(cell) ? 0 : mask));
  return { ...game, centre: wiped(game.centre), corner: wiped(game.corner) };
}
