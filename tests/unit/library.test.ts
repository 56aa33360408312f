// The npm package's API on the real wasm, and its agreement with the native command line.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { check, count, generate, queens, solve, solver, sumdoku, sumgrid } from "../../lib/library/index.js";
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

const PUZZLES = { sumdoku, sumgrid, queens };

test.each(SAMPLES)(
  "the $title sample parses to plain objects that solve as its text does",
  async ({ input }) => {
    const lines = (await solve(input, { json: true })).output.trim().split("\n");
    const api = PUZZLES[input.includes("<") ? "sumdoku" : input.includes("[") ? "sumgrid" : "queens"];
    const puzzles = JSON.parse(JSON.stringify(await api.parse(input)));
    expect(puzzles).toHaveLength(lines.length);
    for (const [index, puzzle] of puzzles.entries()) {
      const result = await api.solve(puzzle);
      expect(result).toStrictEqual(JSON.parse(lines[index]));
      expect(await api.check(puzzle, result.solution)).toMatchObject({ accepted: true, cells: [] });
    }
  },
);

test.each(Object.entries(PUZZLES))("hints finish a generated %s", async (_, api) => {
  const puzzle = await api.generate({ difficulty: "easy", seed: 2 });
  let { position } = await api.hint(puzzle);
  for (let hint = await api.hint(puzzle, position); hint; hint = await api.hint(puzzle, position)) {
    position = hint.position;
  }
  expect(position).toEqual((await api.solve(puzzle)).solution);
});

test("the example runs", () => {
  const { stdout, status } = spawnSync(process.execPath, ["examples/hints.js"], { encoding: "utf8" });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/Put \d in R.*accepted: .*true/s)]);
});

test.each(["js", "rs"])("the manual shows examples/hints.%s as it is", (ending) => {
  const code = readFileSync(`examples/hints.${ending}`, "utf8").replace(/^\/\/.*\n+/gm, "");
  expect(readFileSync("docs/api.md", "utf8")).toContain(code);
});

test("puzzles have the shape of their JSON input, and faults their place", async () => {
  const suite = await generate("sumgrid", { family: "order-2" });
  expect(await sumgrid.parse(suite)).toStrictEqual([JSON.parse(suite)]);
  expect(await queens.parse("3")).toStrictEqual([{ n: 3, queens: [], blocked: [] }]);
  expect(await queens.solve({ n: 3 })).toMatchObject({ status: "no-solution", solution: null });
  expect((await queens.check({ n: 3 }, null)).accepted).toBe(true);
  expect((await queens.check({ n: 4 }, null)).accepted).toBe(false);
  expect((await queens.check({ n: 4 }, [0, 2, 3, 1])).cells.flat()).toEqual([1, 2, 2, 3]);
  expect(await sumdoku.grade(await sumdoku.generate({ difficulty: "hard" }))).toBe("hard");
  expect(await sumdoku.grade({ glyphs: ".".repeat(108) })).toBe(null);
  await expect(queens.parse("2\n8\n -4")).rejects.toMatchObject({ line: 3, column: 2 });
  await expect(queens.solve({ n: 8, blocks: [] })).rejects.toThrow("unknown field `blocks`");
  await expect(queens.solve({ n: 8 }, { sed: 1 })).rejects.toThrow("unknown field `sed`");
});

test("an unset option, and a seed past 2⁵³, mean what they do as JSON", async () => {
  const input = await generate("queens", { count: 9, seed: 2 ** 60, sizes: undefined, placed: null });
  expect(input).toBe(native(["generate", "queens", "--count", "9", "--seed", String(2 ** 60)]));
});

test("a long search reports progress, lets timers run, and stops when aborted", async () => {
  const controller = new AbortController();
  const shares = [];
  const onProgress = (share) => shares.push(share) === 3 && setTimeout(() => controller.abort());
  const search = sumgrid.solve(await sumgrid.generate(), {
    seconds: 600,
    signal: controller.signal,
    onProgress,
  });
  await expect(search).rejects.toMatchObject({ name: "AbortError" });
  expect(shares[0] > 0 && shares[0] < shares[2] && shares.at(-1) < 1).toBe(true);
});

test.each([
  ["generate", (options) => generate("sumdoku", { count: 1e6, difficulty: "expert", ...options })],
  ["generate of one puzzle", (options) => queens.generate({ sizes: [1e6, 1e6], placed: 5e5, ...options })],
  ["hint", async (options) => sumgrid.hint(await sumgrid.generate({ order: 5 }), null, options)],
  ["check", (options) => queens.check({ n: 3e6, queens: [[0, 0]] }, null, options)],
])("a long %s stops when aborted", { timeout: 60_000 }, async (_, call) => {
  const controller = new AbortController();
  const shares = [];
  const onProgress = (share) => shares.push(share) && controller.abort();
  await expect(call({ signal: controller.signal, onProgress })).rejects.toMatchObject({ name: "AbortError" });
  expect(shares).toEqual([expect.toSatisfy((share) => share >= 0 && share < 1)]);
});

const GRID = [
  [1, 2, 3, 4],
  [3, 4, 1, 2],
  [2, 1, 4, 3],
  [4, 3, 0, 0],
];

/** Empties every array and object in `value`. */
function wipe(value) {
  if (typeof value !== "object" || !value) return;
  Object.values(value).forEach(wipe);
  if (Array.isArray(value)) value.length = 0;
  else if (ArrayBuffer.isView(value)) value.fill(0);
  else for (const key of Object.keys(value)) delete value[key];
}

test("a loop may reuse its puzzle", async () => {
  const puzzle = { puzzle: GRID };
  const calls = [10, 20, 30].map((value) => sumgrid.solve(Object.assign(puzzle, { list: [value, value] })));
  expect((await Promise.all(calls)).map(({ solution }) => solution[3][3])).toEqual([10, 20, 30]);
});

test.each([
  ["solve", solve, ["1 8", { json: true }]],
  ["check", check, ["1 4", "4 1 3 0 2", { puzzle: "sumdoku" }]],
  ["count", count, ["1 8", { cap: 5 }]],
  ["generate", generate, ["queens", { sizes: [9, 9] }]],
  ["solver", solver, [GRID, Float64Array.of(2, 1)]],
  ["a puzzle's solve", queens.solve, [{ n: 8, queens: [[0, 1]] }, { seed: 3 }]],
  ["a puzzle's check", queens.check, [{ n: 4 }, [1, 3, 0, 2]]],
  ["a puzzle's hint", queens.hint, [{ n: 4 }, [1, null, null, null]]],
  ["a puzzle's generate", queens.generate, [{ sizes: [9, 9] }]],
  ["grade", sumdoku.grade, [{ glyphs: ".".repeat(108) }]],
])("%s reads its arguments when it is called", async (_, call, values) => {
  const expected = await call(...values).catch(String);
  const reused = structuredClone(values);
  const result = call(...reused).catch(String);
  wipe(reused);
  expect(await result).toEqual(expected);
});

test("an argument that throws rejects its call with that error, and harms no other", async () => {
  const mine = new Error("mine");
  const fail = () => {
    throw mine;
  };
  const withGetter = (target, key) => Object.defineProperty(target, key, { get: fail, enumerable: true });
  const misuses = [
    () => sumgrid.solve(withGetter({}, "puzzle")),
    () => sumgrid.solve({ puzzle: GRID, list: withGetter([1], 1) }),
    () => queens.check({ n: 4 }, { [Symbol.iterator]: () => ({ next: fail }) }),
    () => queens.hint({ n: 4 }, new Proxy([], { get: fail })),
    () => queens.generate(withGetter({}, "seed")),
    () => sumdoku.grade(new Proxy({}, { ownKeys: fail })),
    () => solve("8", withGetter({}, "seed")),
    () => solver(GRID, withGetter([1], 1)),
  ];
  for (const misuse of misuses) {
    const errors = new Set();
    for (let call = 0; call < 3000; call++) errors.add(await misuse().catch((error) => error));
    expect([...errors]).toEqual([mine]);
  }
  expect((await queens.solve(new Proxy({ n: 8 }, {}))).status).toBe("solved");
});

test("an argument without end is refused", { timeout: 60_000 }, async () => {
  const circle = { n: 4 };
  circle.queens = [circle];
  await expect(queens.solve(circle)).rejects.toThrow(TypeError);
  const endless = { [Symbol.iterator]: () => ({ next: () => ({ value: 0 }) }) };
  await expect(queens.check({ n: 4 }, endless)).rejects.toThrow(RangeError);
});

test("a hint on the largest full sum-grid improves it, and rejects once aborted", async () => {
  const list = Array.from({ length: 100_000 }, (_, at) => Math.sin(at + 1) * 100);
  const puzzle = { puzzle: Array(25).fill(Array(25).fill(0)), list };
  const full = puzzle.puzzle.map((_, row) => list.slice(25 * row, 25 * row + 25));
  const { position } = await sumgrid.hint(puzzle, full);
  expect((await sumgrid.check(puzzle, position)).error).toBeLessThan(
    (await sumgrid.check(puzzle, full)).error,
  );
  const controller = new AbortController();
  const hint = sumgrid.hint(puzzle, full, {
    signal: controller.signal,
    onProgress: () => queueMicrotask(() => controller.abort()),
  });
  await expect(hint).rejects.toMatchObject({ name: "AbortError" });
});

const BLANK = { glyphs: ".".repeat(108) };
const rowsOf = (count, row) => Array(count).fill(row);

test.each([
  [() => queens.solve(queens.generate()), "found a promise; await it"],
  [async () => queens.solve(await queens.parse("8")), "expected the puzzle as one object"],
  [() => queens.solve({ n: Number.NaN }), "puzzle.n: "],
  [() => queens.solve({ n: 8 }, { seed: -1 }), "options.seed: "],
  [() => sumdoku.solve({ ...BLANK, digits: Array(81).fill(0) }), "puzzle.digits: expected an array"],
  [() => queens.solve("8"), "expected the puzzle as one object"],
  [() => queens.solve({ n: 8 }, 5), "expected the options as an object"],
  [() => queens.solve({ n: 8, queens: [[0, 1, 2]] }), "[row, column]"],
  [async () => queens.check({ n: 4 }, await queens.solve({ n: 4 })), "pass its field `solution`"],
  [async () => queens.hint({ n: 4 }, await queens.hint({ n: 4 })), "pass its field `position`"],
  [() => queens.check({ n: 3 }), "expected the solution as an array"],
  [() => queens.hint({ n: 4 }, [-1, null, null, null]), "from 0 to 3 in row 1, found -1"],
  [() => queens.hint({ n: 4 }, null, { sginal: 1 }), "unknown field `sginal`"],
  [() => sumdoku.solve({ ...BLANK, digits: rowsOf(10, Array(9).fill(0)) }), "found 10 rows"],
  [() => sumdoku.check(BLANK, rowsOf(9, Array(9).fill(Number.NaN))), "rows of digits"],
  [
    () => sumdoku.hint({ ...BLANK, digits: rowsOf(9, Array(9).fill(1)) }, rowsOf(9, Array(9).fill(2))),
    "R1C1 is given as 1",
  ],
])("typed misuse %# is refused in words", async (misuse, message) => {
  await expect(misuse()).rejects.toThrow(message);
});

test("check takes typed arrays, and gives a reason for gaps and wrong sizes", async () => {
  const reason = async (check) => (await check).reason;
  expect((await queens.check({ n: 4 }, Uint8Array.of(1, 3, 0, 2))).accepted).toBe(true);
  expect(await reason(queens.check({ n: 4 }, [1, 3, null, 2]))).toBe("row 3 has no queen");
  const { solution } = await sumdoku.solve(BLANK);
  const bytes = solution.map((row) => Uint8Array.from(row));
  expect((await sumdoku.check(BLANK, bytes)).accepted).toBe(true);
  expect(await reason(sumdoku.check(BLANK, solution.with(2, [...solution[2], 1])))).toContain("10 in row 3");
  const puzzle = await sumgrid.generate({ difficulty: "easy" });
  const { position } = await sumgrid.hint(puzzle);
  expect(await reason(sumgrid.check(puzzle, position))).toContain("holds no finite number");
  expect((await sumgrid.check(puzzle, null)).accepted).toBe(false);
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
