// The npm package. Everything exported here is promised for ever.

export type {
  Answer,
  Checked,
  Counted,
  GenerateOptions,
  Kind,
  Level,
  Options,
  PuzzleCheck as Check,
  PuzzleHint as Hint,
  QueensData as Queens,
  ReadError,
  Ruling,
  Solved,
  Status,
  SumdokuData as Sumdoku,
  SumgridData as Sumgrid,
  SumgridResult,
} from "../worker/wasm/gridwright.js";
export { queens, type SolveOptions, sumdoku, sumgrid } from "./puzzles.ts";
export { check, count, generate, solve, solver } from "./text.ts";
export type { Abortable } from "./work.ts";
