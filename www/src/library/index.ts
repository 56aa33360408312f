// The npm package. Everything exported here is promised for ever.

import { loadWasm } from "../worker/load.ts";
import type {
  Checked,
  Counted,
  GenerateOptions,
  Kind,
  Options,
  Ruling,
  Solved,
  Status,
} from "../worker/wasm/gridwright.js";

export type { Checked, Counted, GenerateOptions, Kind, Options, Ruling, Solved, Status };

function text(value: string, name: string): string {
  if (typeof value !== "string") throw new TypeError(`expected the ${name} as a string`);
  return value;
}

/** Chromium encodes into a buffer several times faster than it makes one; ASCII fits this one. */
function utf8(value: string): Uint8Array {
  const [encoder, bytes] = [new TextEncoder(), new Uint8Array(value.length)];
  return encoder.encodeInto(value, bytes).read === value.length ? bytes : encoder.encode(value);
}

function json(options: object): string {
  // JSON would turn these into null, which means "not set".
  const spelled = (_: string, value: unknown): unknown =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
  return JSON.stringify(options, spelled);
}

/** Solves every case of `input`, which may be any of the three puzzles. Bad input rejects. */
export async function solve(input: string, options: Options = {}): Promise<Solved> {
  return (await loadWasm()).librarySolve(utf8(text(input, "input")), json(options));
}

/** Judges `output` as the answer to `input`. Unreadable output is a ruling, not an error. */
export async function check(input: string, output: string, options: Options = {}): Promise<Checked> {
  return (await loadWasm()).libraryCheck(text(input, "input"), text(output, "output"), json(options));
}

/** Counts the solutions of each Sumdoku or board of queens in `input`. */
export async function count(input: string, options: Options = {}): Promise<Counted> {
  return (await loadWasm()).libraryCount(text(input, "input"), json(options));
}

/** Makes seeded input that `solve` reads. */
export async function generate(puzzle: Kind, options: GenerateOptions = {}): Promise<string> {
  return (await loadWasm()).libraryGenerate(JSON.stringify(text(puzzle, "puzzle")), json(options));
}

/** The sum-grid contest's entry point: fills the zeros of `puzzle` from `list`, and returns the rows. */
export async function solver(
  puzzle: readonly (readonly number[])[],
  list: readonly number[],
): Promise<number[][]> {
  return (await loadWasm()).librarySolver(puzzle, list);
}
