// A program's steps in Watch: the real reader and player, with a scripted program in place of a sandbox.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hasSteps } from "../../www/src/app/steps.ts";
import { DEMONSTRATIONS } from "../../www/src/puzzles/demonstrations.ts";
import { planOf, programPlan } from "../../www/src/watch/plan.ts";
import { ProgramSource } from "../../www/src/watch/recording/source.ts";
import { readKept, writeKept } from "../../www/src/watch/reload.ts";
import { until, watching } from "./watching.ts";

const STEPS = readFileSync("tests/fixtures/samples/queens-steps.txt", "utf8");
const FOUR = { queens: { n: 4, queens: [], blocked: [] } };
const ORIGIN = { program: { language: "python", source: "" }, kattis: false };

/** Writes `stderr` a byte at a time, and then ends so. Without an ending it runs until it is stopped. */
function scripted(stderr, ending = undefined) {
  const inputs = [];
  const run = (input, _, { signal, onStderr }) => {
    inputs.push(input);
    for (const byte of new TextEncoder().encode(stderr)) onStderr(Uint8Array.of(byte));
    if (ending) return Promise.resolve({ ending, stderr });
    return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  };
  return { inputs, prepare: async () => ({ runnable: { run, close() {} }, diagnostics: [] }) };
}

const settled = (session, source) =>
  until(
    () =>
      session.problem.value ||
      (session.run.value?.plan.source === source && session.run.value.player.sides.value[0]?.result),
  );
const length = (session) => session.run.value?.player.sides.value[0].known.steps;

async function watch(source) {
  const watched = await watching("queens");
  watched.session.open(programPlan(source), false);
  await settled(watched.session, source);
  return watched;
}

test.each([
  [{ type: "success" }, 3, ""],
  [{ type: "out-of-time" }, 2, "Your program was stopped after 10 s. The start is kept: 2 steps."],
  [
    { type: "crash", how: "exit code 3" },
    2,
    "Your program ended with exit code 3. The start is kept: 2 steps.",
  ],
])("a last line without its end counts only if the program finished: %o", async (ending, steps, account) => {
  const { prepare } = scripted("show 1 . . . # é\nshow 1 3 . .\nshow 1 3 0 .", ending);
  const source = new ProgramSource(FOUR, ORIGIN, prepare);
  const { session } = await watch(source);
  expect([length(session), source.account]).toEqual([steps, account]);
  const { player } = session.run.value;
  player.stepForward();
  await until(() => player.shown.value?.frames[0].sentence === "é");
});

test("a bad line stops an endless program, and is named", async () => {
  const { prepare } = scripted("hello\nshow 1 . . .\nshow @7 1 4 . .\n");
  const source = new ProgramSource(FOUR, ORIGIN, prepare);
  const { session } = await watch(source);
  expect(length(session)).toBe(1);
  expect(source.account).toMatch(/on line 3: expected a column .* line 7 of the program/);
});

test("with no steps, the user is told why, and shown what was printed", async () => {
  const cases = [
    [scripted("hello\n", { type: "success" }).prepare, "Your program showed no steps.", "hello\n"],
    [scripted("Traceback", { type: "crash", how: "KeyError" }).prepare, "ended with KeyError", "Traceback"],
    [async () => ({ runnable: null, diagnostics: [], log: "line 2" }), "does not compile", "line 2"],
    [() => Promise.reject(new Error("Python could not be fetched.")), "could not be fetched", ""],
  ];
  for (const [prepare, problem, log] of cases) {
    const source = new ProgramSource(FOUR, ORIGIN, prepare);
    const { session } = await watch(source);
    expect([session.problem.value, source.log]).toEqual([expect.stringContaining(problem), log]);
  }
});

test("a program runs once: leaving stops it, and coming back, racing or reloading runs nothing", async () => {
  const { inputs, prepare } = scripted(STEPS);
  const source = new ProgramSource(FOUR, ORIGIN, prepare);
  const { page, session, leaveAndReturn } = await watching("queens");
  session.open(programPlan(source));
  await until(() => inputs.length > 0);
  leaveAndReturn();
  await settled(session, source);
  expect([length(session), source.account]).toEqual([12, expect.stringContaining("You stopped")]);
  session.change({ strategies: ["program", "formula"] });
  await until(() => session.run.value?.player.sides.value[1]?.workUnit === "queens placed");
  expect(inputs).toEqual(["1\n4\n"]);
  expect(readKept(page, writeKept(page, session.toKeep(), ""), "").plans).toEqual([]);

  const objects = () => page.workers.pool.reduce((sum, engine) => sum + engine.openObjects, 0);
  expect(objects()).toBe(2);
  session.open(planOf(DEMONSTRATIONS.queens[0]));
  await until(() => session.run.value && !session.run.value.plan.source);
  expect(objects()).toBe(1);
});

test("steps are told from other texts, also in colour or with a wrong word for an empty place", () => {
  const steps = [STEPS, "log\rshow @3 1", "\x1b[31mshow 0 . . .\x1b[0m", "show None None", "show [0, 2]"];
  expect(steps.filter((text) => !hasSteps(text, "steps.txt"))).toEqual([]);
  const others = ["1\n8\n", "show me the way", "show (columns)", "# show 0 2 . .", "show Nonesuch"];
  expect(others.filter((text) => hasSteps(text))).toEqual([]);
  expect(hasSteps(`/*\n${STEPS}*/`, "Main.java")).toBe(false);
});

test("a program in Kattis's form gets a Sumdoku without numbers", async () => {
  const { session } = await watching("sumdoku");
  const { inputs, prepare } = scripted("", { type: "success" });
  for (const kattis of [false, true]) {
    const source = new ProgramSource(DEMONSTRATIONS.sumdoku[1].clues, { ...ORIGIN, kattis }, prepare);
    session.open(programPlan(source));
    await settled(session, source);
  }
  expect(inputs[1]).toMatch(/^([<=>]+\n){15}$/);
  expect(inputs[0]).toBe(`1\n1\n${inputs[1]}`);
});

test("a file reads the same however it was saved, and brings its board's size", async () => {
  const wide = (text) => Buffer.from(text, "utf16le");
  const long = `${"é".repeat(600_000)}\n${STEPS}`;
  const saved = [STEPS.trimEnd(), `\ufeff${STEPS.replaceAll("\n", "\r\n")}`, long];
  for (const text of [...saved, wide(`\ufeff${STEPS}`), wide(STEPS), wide(`\ufeff${STEPS}`).swap16()]) {
    const source = new ProgramSource(DEMONSTRATIONS.queens[0].clues, { text: new Blob([text]) });
    const { session } = await watch(source);
    expect([length(session), source.account, session.run.value.plan.clues]).toEqual([12, "", FOUR]);
  }
});
