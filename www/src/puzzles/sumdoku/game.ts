// A game of Sumdoku as it is saved and shared.

import * as v from "valibot";
import { type GameFormat, wholeNumber } from "../../state/format.ts";
import { capitalised } from "../../ui/figures.ts";
import type { AnyPuzzle, Level, SumdokuData, SumdokuPosition } from "../../worker/protocol.ts";
import { rowsOf } from "../rows.ts";
import { ALL_DIGITS, CELLS } from "./parts/geometry.ts";

export interface Game {
  /** 108 of `<`, `=`, `>` and `.`, in the order of the contest's input. */
  glyphs: string;
  /** 81 digits each; 0 is an empty cell. */
  givens: string;
  digits: string;
  /** Pencil marks: for each cell a mask, with bit d − 1 for the digit d. */
  centre: readonly number[];
  corner: readonly number[];
  /** The marks that a digit has rubbed out. They come back when it goes. */
  rubbedCentre: readonly number[];
  rubbedCorner: readonly number[];
  /** 81 digits: each cell's colour, or 0. */
  colours: string;
  /** Whether candidates are shown in place of centre marks, which then only narrow them. */
  auto: boolean;
  /** Empty unless the puzzle is as it was generated. */
  level: Level | "";
  /** Whether the digits are the solver's answer. */
  revealed: boolean;
}

export const LEVELS: readonly Level[] = ["easy", "medium", "hard", "expert"];

const NO_DIGITS = "0".repeat(81);
const NO_MARKS: readonly number[] = CELLS.map(() => 0);
export const NO_PROGRESS = {
  digits: NO_DIGITS,
  centre: NO_MARKS,
  corner: NO_MARKS,
  rubbedCentre: NO_MARKS,
  rubbedCorner: NO_MARKS,
  colours: NO_DIGITS,
  revealed: false,
};
export const BLANK: Game = {
  glyphs: ".".repeat(108),
  givens: NO_DIGITS,
  ...NO_PROGRESS,
  auto: false,
  level: "",
};

/** A generated Easy puzzle, kept here so that a first visit need not wait for a worker. */
export const FIRST_GAME: Game = {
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
    rubbedCentre: marks,
    rubbedCorner: marks,
    colours: grid,
    auto: v.boolean(),
    level: v.picklist(["", ...LEVELS]),
    revealed: v.boolean(),
  },
  blank: BLANK,
  isConsistent: () => true,
  withoutProgress: (game) => ({ ...game, ...NO_PROGRESS, auto: false }),
  summary: (game) => ({
    level: capitalised(game.level || "custom"),
    progress: `${81 - countOf(game, 0)} of 81`,
  }),
};

export const isGiven = (game: Game, cell: number): boolean => game.givens[cell] !== "0";

/** The digit on show; a given hides whatever was entered under it. */
export function digitAt(game: Game, cell: number): number {
  return Number((isGiven(game, cell) ? game.givens : game.digits)[cell]);
}

export function countOf(game: Game, digit: number): number {
  return CELLS.filter((cell) => digitAt(game, cell) === digit).length;
}

/** Equal for two games exactly when they have the same clues. */
export const cluesKey = ({ glyphs, givens }: Game): string => glyphs + givens;
/** Equal for two games exactly when they have the same clues and digits. */
export const digitsKey = (game: Game): string => cluesKey(game) + game.digits;

export function puzzleOf({ glyphs, givens }: Game): SumdokuData {
  return { glyphs, digits: rowsOf(Array.from(givens, Number)) };
}

/** The puzzle with the player's digits as givens. */
export function filledPuzzleOf(game: Game): SumdokuData {
  return { glyphs: game.glyphs, digits: rowsOf(CELLS.map((cell) => digitAt(game, cell))) };
}

export function positionOf(game: Game): SumdokuPosition {
  return { puzzle: puzzleOf(game), entered: Array.from(game.digits, Number), marks: [...game.centre] };
}

export function gameOf(puzzle: AnyPuzzle): Game {
  if (!("sumdoku" in puzzle)) return BLANK;
  const { glyphs, digits } = puzzle.sumdoku;
  return { ...BLANK, glyphs, givens: digits?.flat().join("") ?? NO_DIGITS };
}
