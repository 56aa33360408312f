// The functions on text, which recognise the puzzle from it.

import type { Checked, Counted, GenerateOptions, Kind, Options, Solved } from "../worker/wasm/gridwright.js";
import { callWasm } from "./call.ts";
import { type Abortable, runWork } from "./work.ts";

export function requireString(value: string, name: string): string {
  if (typeof value !== "string") throw new TypeError(`expected the ${name} as a string`);
  return value;
}

/** Chromium encodes into a buffer several times faster than it makes one; ASCII fits this one. */
function utf8(value: string): Uint8Array {
  const encoder = new TextEncoder();
  const bytes = new Uint8Array(value.length);
  return encoder.encodeInto(value, bytes).read === value.length ? bytes : encoder.encode(value);
}

/** Solves every case of `input`, which may be any of the three puzzles. Bad input rejects. */
export async function solve(input: string, options: Options = {}): Promise<Solved> {
  return callWasm([options], (wasm, options) =>
    wasm.librarySolve(utf8(requireString(input, "input")), options),
  );
}

/** Judges `output` as the answer to `input`. Unreadable output is a ruling, not an error. */
export async function check(input: string, output: string, options: Options = {}): Promise<Checked> {
  return callWasm([options], (wasm, options) =>
    wasm.libraryCheck(requireString(input, "input"), requireString(output, "output"), options),
  );
}

/** Counts the solutions of each Sumdoku or board of queens in `input`. */
export async function count(input: string, options: Options = {}): Promise<Counted> {
  return callWasm([options], (wasm, options) => wasm.libraryCount(requireString(input, "input"), options));
}

/** Makes seeded input that `solve` reads. */
export async function generate(puzzle: Kind, options: GenerateOptions & Abortable = {}): Promise<string> {
  return runWork(options, [], (wasm, rest) => wasm.libraryGenerate(requireString(puzzle, "puzzle"), rest));
}

/** The sum-grid contest's entry point: fills the zeros of `puzzle` from `list`, and returns the rows. */
export async function solver(
  puzzle: readonly (readonly number[])[],
  list: readonly number[],
): Promise<number[][]> {
  return callWasm([puzzle, list], (wasm, puzzle, list) => wasm.librarySolver(puzzle, list));
}
