// The judge as the page drives it. Here a program is a function, mostly our own solver.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import type { Execution, Limits } from "../../www/src/programs/program.ts";
import { type TestingOptions, testProgram } from "../../www/src/programs/testing.ts";
import type { JudgeEvent } from "../../www/src/worker/protocol.ts";
import { testWorkers } from "./workers.ts";

type Program = (input: string, limits: Limits) => string | Partial<Execution>;

const workers = testWorkers();
const sample = (name: string) => readFileSync(`tests/fixtures/samples/${name}`, "utf8");
const sizesOf = (input: string) => input.trim().split(/\s+/).slice(1).map(Number);

function judge(program: Program, options: Omit<TestingOptions, "onEvent">) {
  const events: JudgeEvent[] = [];
  const inputs: string[] = [];
  const run = async (input: string, limits: Limits): Promise<Execution> => {
    inputs.push(input);
    const ran = program(input, limits);
    const output = new TextEncoder().encode(typeof ran === "string" ? ran : "");
    const usual: Execution = {
      ending: { type: "success" },
      seconds: 0.001,
      peakBytes: 9,
      output,
      stderr: "",
    };
    return typeof ran === "string" ? usual : { ...usual, ...ran };
  };
  const stop = new AbortController();
  const end = new AbortController();
  const job = { workers, signal: stop.signal, lifetime: end.signal, report() {} };
  const onEvent = (event: JudgeEvent) => events.push(event);
  const judged = testProgram({ run, close() {} }, { ...options, onEvent }, job).finally(() => end.abort());
  return { judged, events, inputs, stop };
}

/** The usual formula, without its case for 9, 15, 21, … */
function hastyQueens(input: string): string {
  const answer = (n: number) => {
    const columns = Array.from({ length: n }, (_, column) => column);
    const odd = columns.filter((column) => column % 2 === 1);
    const even = columns.filter((column) => column % 2 === 0);
    return [n, ...odd, ...(n % 6 === 2 ? [2, 0, ...even.slice(3), 4] : even)].join(" ");
  };
  return sizesOf(input).map(answer).join("\n");
}

function inListOrder(input: string): string {
  const answer = ({ puzzle, list }) =>
    puzzle
      .flat()
      .map((cell: number) => cell || list.pop())
      .join(" ");
  return input
    .trim()
    .split("\n")
    .map((line) => answer(JSON.parse(line)))
    .join("\n");
}

test("each test is reported as it ends, and the failure is shrunk", async () => {
  const { judged, events } = judge(hastyQueens, { kind: "queens" });
  const { status, failure, sentences } = await judged;
  expect(events.map(({ type }) => type).join()).toBe("started,tested,tested,tested,tested,shrinking");
  expect(events[0]).toMatchObject({ seconds: 1, megabytes: 128, tests: { length: 4 } });
  expect(events[1]).toMatchObject({ index: 0, result: { status: "accepted", seconds: 0.001, peakBytes: 9 } });
  expect(status).toBe("wrong answer");
  expect(failure).toMatchObject({ input: "1\n9\n", output: hastyQueens("1 9"), failingCase: 0 });
  expect(sentences[0]).toContain("N = 9, 15, 21");
});

test("a crash comes with the place and the standard error of the smallest run", async () => {
  const crashing: Program = (input) => {
    const line = sizesOf(input).find((n) => n > 20);
    if (!line) return hastyQueens(input);
    const diagnostic = { severity: "error", line, message: "IndexError" } as const;
    return { ending: { type: "crash", how: "an IndexError", diagnostic }, stderr: `at ${line}` };
  };
  expect(await judge(crashing, { kind: "queens" }).judged).toMatchObject({
    status: "crashed",
    failure: { input: "1\n21\n", stderr: "at 21", reason: "it ended with an IndexError" },
    diagnostic: { line: 21 },
  });
});

test.for([
  ["out-of-time", "time limit"],
  ["out-of-memory", "memory limit"],
  ["too-much-output", "unreadable"],
] as const)("%s is the verdict %s, and no sentence names a flag", async ([type, status]) => {
  let spent = 0;
  const program: Program = (_, { seconds }) => {
    spent += type === "out-of-time" ? seconds : 0;
    return { ending: { type }, seconds: type === "out-of-time" ? seconds : 0 };
  };
  const conclusion = await judge(program, { kind: "queens", seconds: 3 }).judged;
  expect(conclusion.status).toBe(status);
  expect(conclusion.sentences.join()).toMatch(/does not depend on the input|fails for N = 4/);
  expect(JSON.stringify(conclusion)).not.toContain("--");
  expect(spent).toBeLessThanOrEqual(3 + 10);
});

test("a program that reads nothing seems to use files, and is advised no flag", async () => {
  const { sentences } = await judge(() => ({ ignoredInput: true }), { kind: "queens" }).judged;
  expect(sentences.join()).toContain("may be using files");
  expect(sentences.join()).not.toMatch(/ -\w|--|N = /);
});

test("a sum-grid's suite is handed over, to be scored and kept", async () => {
  const { status, transcript } = await judge(inListOrder, { kind: "sumgrid" }).judged;
  expect(status).toBe("accepted");
  expect(transcript.input.trim().split("\n")).toHaveLength(16);
  expect(transcript.output).toBe(inListOrder(transcript.input));
});

test("a given input reaches the program in the contest's form", async () => {
  const matlab = judge(inListOrder, { kind: "sumgrid", input: sample("sumgrid.in") });
  expect(await matlab.judged).toMatchObject({ status: "accepted", total: 1 });

  const glyphs = sample("sumdoku.in").replace(/^[\d\s]+/, "");
  const bare = judge(() => sample("sumdoku.out"), { kind: "sumdoku", input: glyphs });
  expect(await bare.judged).toMatchObject({ status: "accepted", transcript: { input: `1\n1\n${glyphs}` } });

  const placed = judge(hastyQueens, { kind: "queens", input: '{"n": 8, "queens": [[0, 0]]}' });
  await expect(placed.judged).rejects.toThrow("case 1 (N = 8) has queens or blocked squares");
  expect(placed.inputs).toEqual([]);
});

test("a given input may have a case without a solution, and only its own cases are tried", async () => {
  const input = "3\n8\n3\n10\n";
  const careful = (text: string) => hastyQueens(text).replace(/^3 .*/m, "3\nno solution");
  expect((await judge(careful, { kind: "queens", input }).judged).status).toBe("accepted");

  const { judged, inputs } = judge(hastyQueens, { kind: "queens", input });
  const { failure, sentences } = await judged;
  expect(failure.input).toBe("1\n3\n");
  expect(sentences.join()).toContain("There is no solution for N = 3");
  expect(new Set(inputs.flatMap(sizesOf))).toEqual(new Set([8, 3, 10]));

  const lazy = await judge(() => "8\nno solution", { kind: "queens", input: "8" }).judged;
  expect(lazy.failure.reason).toContain("but there is one");
});

test("after Cancel no run starts, and the worker holds nothing", async () => {
  const cancelling = (input: string) => {
    stop.abort();
    return hastyQueens(input);
  };
  const { judged, inputs, stop } = judge(cancelling, { kind: "queens" });
  await expect(judged).rejects.toMatchObject({ name: "AbortError" });
  expect(inputs).toHaveLength(1);
  expect(workers.pool.map((engine) => engine.openObjects)).toEqual([0, 0]);
});

test.for(["sumdoku", "sumgrid", "queens"] as const)("the sample output of %s is accepted", async (kind) => {
  const { sampleInput, sampleOutput } = await workers.quick.call("contestRules", kind, false);
  expect(sampleOutput).toMatch(/^[\d.\s]+$/);
  expect((await judge(() => sampleOutput, { kind, input: sampleInput }).judged).status).toBe("accepted");
});
