// The three puzzles as plain objects.

import type {
  Answer,
  CheckOptions,
  GenerateOptions,
  Kind,
  Level,
  PuzzleCheck,
  PuzzleHint,
  QueensData,
  SearchOptions,
  SumdokuData,
  SumgridData,
  SumgridResult,
} from "../worker/wasm/gridwright.js";
import { callWasm } from "./call.ts";
import { requireString } from "./text.ts";
import { type Abortable, runWork } from "./work.ts";

export interface SolveOptions extends SearchOptions, Abortable {}

export interface PuzzleApi<Puzzle, Result extends { solution: unknown }, Position> {
  /** Every puzzle in `text`. An error from reading has `line` and `column`. */
  parse(text: string): Promise<Puzzle[]>;
  /** Gives what a line of `gridwright solve --json` holds. */
  solve(puzzle: Puzzle, options?: SolveOptions): Promise<Result>;
  /** Judges a solution, a finished position, or `null` as the claim that there is none. */
  check(
    puzzle: Puzzle,
    solution: Result["solution"] | Position,
    options?: CheckOptions & Abortable,
  ): Promise<PuzzleCheck>;
  /** One puzzle: the first that the text function `generate` makes from the same options. */
  generate(options?: Omit<GenerateOptions, "count"> & Abortable): Promise<Puzzle>;
  /** The next move in `position`, or at the start; `null` when none is left. */
  hint(puzzle: Puzzle, position?: Position | null, options?: Abortable): Promise<PuzzleHint<Position> | null>;
}

export interface SumdokuApi extends PuzzleApi<SumdokuData, Answer<number[][]>, number[][]> {
  /** The easiest level whose reasoning solves it; `null` if it takes a guess or has no solution. */
  grade(puzzle: SumdokuData): Promise<Level | null>;
}

function puzzleApi<Puzzle, Result extends { solution: unknown }, Position>(
  kind: Kind,
): PuzzleApi<Puzzle, Result, Position> {
  return {
    parse: (text) => callWasm([], (wasm) => wasm.libraryParse(kind, requireString(text, "text"))),
    solve: (puzzle, options = {}) =>
      runWork(options, [puzzle], (wasm, rest, puzzle) => wasm.librarySolveOne(kind, puzzle, rest)),
    check: (puzzle, solution, options = {}) =>
      runWork(options, [puzzle, solution], (wasm, rest, puzzle, solution) =>
        wasm.libraryCheckOne(kind, puzzle, solution, rest),
      ),
    generate: (options = {}) => runWork(options, [], (wasm, rest) => wasm.libraryGenerateOne(kind, rest)),
    hint: (puzzle, position, options = {}) =>
      runWork(options, [puzzle, position], (wasm, rest, puzzle, position) => {
        const [unknown] = Object.keys(rest as object);
        if (unknown) throw new Error(`options: unknown field \`${unknown}\``);
        return wasm.libraryHint(kind, puzzle, position);
      }),
  };
}

/** A solution or a position is nine rows of nine digits; 0 is an empty cell. */
export const sumdoku: SumdokuApi = {
  ...puzzleApi<SumdokuData, Answer<number[][]>, number[][]>("sumdoku"),
  grade: (puzzle) => callWasm([puzzle], (wasm, puzzle) => wasm.libraryGrade(puzzle)),
};

/** A solution is the grid's rows. In a position, a cell yet to be filled holds `null`. */
export const sumgrid: PuzzleApi<SumgridData, SumgridResult, (number | null)[][]> = puzzleApi("sumgrid");

/** A solution is the column of each row's queen. In a position, a row without one holds `null`. */
export const queens: PuzzleApi<QueensData, Answer<number[]>, (number | null)[]> = puzzleApi("queens");
