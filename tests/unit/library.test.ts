// The npm package's API on the real wasm, and its agreement with the native command line.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check, count, generate, solve, solver } from "../../lib/library/index.js";
import { nativeProgram } from "../program.ts";
import { SAMPLES } from "../samples.ts";

const program = nativeProgram();

function native(args: string[], input = "") {
  return spawnSync(program, args, { input, encoding: "utf8", maxBuffer: 1 << 26 }).stdout;
}

test.each(SAMPLES)("the $title sample is solved, and its answer accepted", async ({ input, isAnswer }) => {
  const { output } = await solve(input);
  expect(isAnswer(output)).toBe(true);
  expect(output).toBe(native(["solve"], input));
  expect((await check(input, output)).accepted).toBe(true);
});

test.each([
  ["sumdoku", { count: 200 }, {}],
  ["sumdoku", { count: 2, difficulty: "hard" }, { strategy: "deduction" }],
  ["sumgrid", { count: 1, family: "skewed" }, { seed: 5 }],
  ["sumgrid", { count: 1, family: "crowded" }, { seed: 6 }],
  ["sumgrid", { count: 1, family: "uniform", order: 4 }, { seed: 7 }],
  ["sumgrid", { count: 1, family: "signed" }, { strategy: "annealing" }],
  ["queens", { count: 20 }, { strategy: "repair", seed: 8 }],
  ["queens", { count: 3, placed: 3 }, { seed: 9 }],
])(
  "wasm and native agree on %s %j, solved with %j",
  { timeout: 300_000 },
  async (puzzle, making, solving) => {
    const flags = (options) =>
      Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
    const input = await generate(puzzle, { ...making, seed: 3 });
    expect(input).toBe(native(["generate", puzzle, "--seed", "3", ...flags(making)]));
    expect((await solve(input, solving)).output).toBe(native(["solve", ...flags(solving)], input));
  },
);

test("check names the broken rule", async () => {
  const { accepted, output } = await check("1\n4\n", "4\n0 2 3 1\n");
  expect([accepted, output]).toEqual([false, expect.stringContaining("rows 2 and 3 share a diagonal")]);
});

test("count counts", async () => {
  expect((await count("3 3 6 8")).counts).toEqual([0, 4, 92]);
});

test("solver takes the contest's arguments", async () => {
  const puzzle = [
    [1, 2, 3, 4],
    [3, 4, 1, 2],
    [2, 1, 0, 0],
    [4, 3, 0, 0],
  ];
  expect((await solver(puzzle, [1, 2, 3, 4, 9.5])).slice(2)).toEqual([
    [2, 1, 4, 3],
    [4, 3, 2, 1],
  ]);
});

test.each([
  [() => solve("2\n8\n-4\n"), "line 3, column 1"],
  [() => solve(8), "expected the input as a string"],
  [() => solve("8", { sed: 1 }), "unknown field `sed`"],
  [() => solve("8", { seconds: Number.NaN }), "NaN"],
  [() => generate("chess"), "unknown variant `chess`"],
  [() => solver([[0]], [1]), "4, 9, 16 or 25 rows"],
  [() => solver(Array(4).fill([0, 0, 0, 0]), Array(16).fill(Number.NaN)), "finite"],
  [() => solver("grid", [1]), "rows of numbers"],
])("misuse %# is refused in words, and the next call works", async (misuse, message) => {
  await expect(misuse()).rejects.toThrow(message);
  expect((await solve("1 1")).output).toBe("1\n0\n");
});

const folder = process.env.GRIDWRIGHT_DATA;

describe.skipIf(!folder)("on the data that GRIDWRIGHT_DATA names", () => {
  const data = (name: string) => readFileSync(join(folder, "sumdoku", name), "utf8");
  const words = (text: string) => text.trim().split(/\s+/).join(" ");

  test.each(["random", "hard", "judges-2017"])("%s.in gives its answers in wasm", async (name) => {
    expect(words((await solve(data(`${name}.in`))).output) === words(data(`${name}.out`))).toBe(true);
  });

  test("random.in gives its counts in wasm", async () => {
    expect((await count(data("random.in"))).counts.join(" ")).toBe(words(data("random.counts")));
  });
});
