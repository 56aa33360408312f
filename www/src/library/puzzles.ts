// The three puzzles as plain objects.

import { loadWasm } from "../worker/load.ts";
import type {
  Answer,
  CheckOptions,
  GenerateOptions,
  Kind,
  PuzzleCheck,
  PuzzleHint,
  PuzzleLevel,
  Queens,
  SearchOptions,
  Sumdoku,
  Sumgrid,
  SumgridResult,
} from "../worker/wasm/gridwright.js";
import { requireString } from "./text.ts";

/** How long a search runs before other tasks get a turn. */
const SLICE_SECONDS = 0.02;

export interface Abortable {
  /** An `AbortSignal`. Once it is aborted, the call rejects with its reason. */
  signal?: { throwIfAborted(): void };
}

export interface SolveOptions extends SearchOptions, Abortable {
  /** Hears the share that is done, from 0 to 1. It stays at 0 in a search that cannot tell. */
  onProgress?: (share: number) => void;
}

export interface PuzzleApi<Puzzle, Result extends { solution: unknown }, Position> {
  /** Every puzzle in `text`. An error from reading has `line` and `column`. */
  parse(text: string): Promise<Puzzle[]>;
  /** Gives what a line of `gridwright solve --json` holds. */
  solve(puzzle: Puzzle, options?: SolveOptions): Promise<Result>;
  /** Judges a solution, a finished position, or `null` as the claim that there is none. */
  check(
    puzzle: Puzzle,
    solution: Result["solution"] | Position,
    options?: CheckOptions,
  ): Promise<PuzzleCheck>;
  /** One puzzle: the first that the text function `generate` makes from the same options. */
  generate(options?: Omit<GenerateOptions, "count"> & Abortable): Promise<Puzzle>;
  /** The next move in `position`, or at the start; `null` when none is left. */
  hint(puzzle: Puzzle, position?: Position): Promise<PuzzleHint<Position> | null>;
}

export interface SumdokuApi extends PuzzleApi<Sumdoku, Answer<number[][]>, number[][]> {
  /** The easiest level whose reasoning solves it; `null` if it takes a guess or has no solution. */
  grade(puzzle: Sumdoku): Promise<PuzzleLevel | null>;
}

/** Unlike a timer, a message is not delayed in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

function puzzleApi<Puzzle, Result extends { solution: unknown }, Position>(
  kind: Kind,
): PuzzleApi<Puzzle, Result, Position> {
  return {
    parse: async (text) => (await loadWasm()).libraryParse(kind, requireString(text, "text")),

    async solve(puzzle, { signal, onProgress, ...options } = {}) {
      const search = new (await loadWasm()).LibrarySearch(kind, puzzle, options);
      try {
        for (;;) {
          signal?.throwIfAborted();
          const result: Result | undefined = search.advance(SLICE_SECONDS);
          onProgress?.(search.progress);
          if (result) return result;
          await nextTask();
        }
      } finally {
        search.free();
      }
    },

    check: async (puzzle, solution, options = {}) =>
      (await loadWasm()).libraryCheckOne(kind, puzzle, solution, options),

    async generate({ signal, ...options } = {}) {
      const wasm = await loadWasm();
      signal?.throwIfAborted();
      return wasm.libraryGenerateOne(kind, options);
    },

    hint: async (puzzle, position) => (await loadWasm()).libraryHint(kind, puzzle, position),
  };
}

/** A solution or a position is nine rows of nine digits; 0 is an empty cell. */
export const sumdoku: SumdokuApi = {
  ...puzzleApi<Sumdoku, Answer<number[][]>, number[][]>("sumdoku"),
  grade: async (puzzle) => (await loadWasm()).libraryGrade(puzzle),
};

/** A solution is the grid's rows. In a position, a cell yet to be filled holds `null`. */
export const sumgrid: PuzzleApi<Sumgrid, SumgridResult, (number | null)[][]> = puzzleApi("sumgrid");

/** A solution is the column of each row's queen. In a position, a row without one holds `null`. */
export const queens: PuzzleApi<Queens, Answer<number[]>, (number | null)[]> = puzzleApi("queens");
