// Runs: that each is kept, and how they compare.
import { expect, test, vi } from "vitest";
import { FIRST_SORT, sortedCases } from "../../www/src/contest/order.ts";
import { verdictWords } from "../../www/src/contest/wording.ts";
import { outputWith, SUITE } from "../contest.ts";
import { storedFixture } from "./browser-storage.ts";
import { openContest } from "./open-contest.ts";

const PROGRAM = { language: "python", source: "print(4)\n" };

async function withRuns(input: string, ...outputs: string[]) {
  const tab = await openContest();
  await tab.contest.receive(input);
  for (const output of outputs) {
    await tab.contest.receive(output, "output");
    await scored(tab);
  }
  return tab;
}

/** Waits until the output's scores are kept, and ours are known where they count. */
async function scored({ bench, page }) {
  const isDone = async () =>
    (await page.storage.runs.scores(bench().keptRun.value.id)).outcomes.length > 0 &&
    (!bench().loaded.value.info.isScored || bench().answers.value.isComplete);
  await vi.waitUntil(isDone, { timeout: 30_000 });
}

const names = ({ contest }) => contest.history.listed.value.map(({ name }) => name);
const changes = ({ comparison }) =>
  comparison.cases.map(({ index, change, difference }) => [index, change, difference]);

test("looking at the runs again neither writes them nor starts another comparison", async () => {
  const { page, bench } = await (await withRuns(SUITE, outputWith(0, 2, 0), outputWith(12, 12, 2))).reload();
  const { runs } = page.storage;
  const listed = runs.all.value;
  await bench().checkOutput();
  await runs.refresh();
  expect(runs.all.value).toBe(listed);
});

test("after a reload, a run is compared with the one before, the best and ours", async () => {
  const first = await withRuns(SUITE, outputWith(0, 2, 0), outputWith(12, 12, 2), outputWith(2, 12, 12));
  const tab = await first.reload();
  const against = async (baseline: string) => {
    tab.contest.history.baseline.value = baseline;
    return (await tab.report()).cases;
  };
  const before = await against("before");
  expect(changes(before)).toEqual([
    [2, "worse", 10_000],
    [0, "better", -10],
    [1, "equal", 0],
  ]);
  expect(before.standings.map(({ relative }) => Math.round(relative))).toEqual([67, 0, 0, 100]);
  expect(before.standings[1].average).toBeCloseTo((12 + 24 + 2000) / 3);
  expect(before.comparison.families).toMatchObject([
    { name: "even", better: 1, equal: 1, worse: 0 },
    { name: "huge", worse: 1 },
  ]);
  expect(await against("best")).toMatchObject({ other: 0, comparison: { worse: 3 } });
  expect(changes(await against("ours")).map(([, , difference]) => difference)).toEqual([12_000, 24, 2]);
});

test("our answers are worked out once, whatever is checked, opened or pasted again", async () => {
  const tab = await withRuns(SUITE, outputWith(2, 2, 2));
  const saved = vi.fn();
  await tab.page.storage.flush();
  tab.browser.onPut = saved;
  await tab.contest.receive(outputWith(0, 0, 2));
  await scored(tab);
  await tab.contest.receive("1\n4\n", "input");
  await tab.contest.openRun(tab.page.storage.runs.all.value[0]);
  await tab.verdicts();
  await tab.contest.receive(SUITE);
  expect([tab.bench().answers.value.isComplete, tab.fields().output]).toEqual([true, outputWith(2, 2, 2)]);
  await tab.page.storage.flush();
  const parts = saved.mock.calls.map(([name]) => name.split(":")[0]);
  expect(parts).toContain("verdicts");
  expect(parts).not.toContain("answers");
});

test("the table starts with invalid answers, and then with those that are most times ours", () => {
  const resultsOf = (errors: number[]) => ({
    count: errors.length,
    outcome: () => "accepted",
    figure: (_, index: number) => errors[index],
  });
  const order = sortedCases(
    resultsOf([1100, 2, Number.NaN, 0, 4]),
    FIRST_SORT,
    resultsOf([1000, 0.1, 1, 0, 0.1]),
  );
  expect([...order]).toEqual([2, 4, 1, 0, 3]);
});

test("an output that was replaced before its check had ended is checked later", async () => {
  const tab = await withRuns("1\n4\n");
  tab.bench().editOutput("4\n0 0 0 0\n");
  await tab.contest.receive("4\n1 3 0 2\n");
  await scored(tab);
  const { cases } = await tab.report();
  await tab.page.workers.task().run("", (job) => tab.contest.history.checkNext(job, cases));
  expect(changes((await tab.report()).cases)).toEqual([[0, "better", undefined]]);
});

test("runs of the tests keep their source, and compare by verdict and then by time", async () => {
  let tab = await openContest();
  const keep = (verdict: string, ...tests: [string, number][]) =>
    tab.contest.keepTests({
      kind: "sumdoku",
      program: PROGRAM,
      verdict,
      tests: tests.map(([verdict, seconds], at) => ({ name: `test ${at}`, verdict, seconds })),
    });
  await keep("time limit", ["accepted", 0.5], ["accepted", 0.5], ["time limit", 2]);
  await keep("accepted", ["accepted", 0.51], ["accepted", 1.5], ["accepted", 1.9]);
  tab = await tab.reload();
  const { tests } = await tab.report();
  expect(changes(tests).map(([index, change]) => [index, change])).toEqual([
    [1, "worse"],
    [2, "better"],
    [0, "equal"],
  ]);
  expect((await tab.page.storage.runs.content(tests.runs[0].id)).program).toEqual(PROGRAM);
});

test("a test that was not run is neither better nor worse, and a run keeps how it was tested", async () => {
  const tab = await openContest();
  const run = { kind: "sumdoku", program: PROGRAM, options: { seconds: 9, kattis: true } };
  const passed = { name: "first", verdict: "accepted", seconds: 1 };
  await tab.contest.keepTests({
    ...run,
    verdict: "accepted",
    tests: [passed, { ...passed, name: "second" }],
  });
  const tests = [
    { ...passed, verdict: "time limit" },
    { name: "second", verdict: "not run", seconds: null },
  ];
  await tab.contest.keepTests({ ...run, verdict: "time limit", tests });
  const report = (await tab.report()).tests;
  expect(report.comparison).toMatchObject({ better: 0, equal: 0, worse: 1 });
  expect((await tab.page.storage.runs.content(report.runs[0].id)).options).toEqual(run.options);
});

test("a program's scored suite opens as the input, and its run is compared with ours", async () => {
  const mine = "puzzle = [[1,0,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]\nlist = [2]\n";
  const tab = await withRuns(mine);
  const suite = { input: SUITE, output: outputWith(0, 0, 2), seconds: 3 };
  await tab.contest.keepTests({ kind: "sumgrid", program: PROGRAM, verdict: "accepted", tests: [], suite });
  await scored(tab);
  expect((await tab.report()).cases).toMatchObject({
    runs: [{ seconds: 3 }],
    comparison: { equal: 2, worse: 1 },
  });
  await tab.page.notices.shown.value.action.run();
  expect(tab.fields().text).toBe(mine);
});

test("only a program that the judge has timed is accepted", () => {
  expect(verdictWords({ verdict: null }, ["accepted"], false)).toBe("right, not timed");
  expect(verdictWords({ verdict: null }, ["accepted"], true)).toBe("valid, not timed");
  expect(verdictWords({ verdict: "accepted" }, ["accepted"], false)).toBe("accepted");
  expect(verdictWords({ verdict: "accepted" }, ["accepted", "wrong-answer"], false)).toBe("wrong answer");
  expect(verdictWords({ verdict: "time limit" }, ["accepted"], true)).toBe("time limit");
});

test("a deleted run comes back by Undo, in its place and with its name and output", async () => {
  const tab = await withRuns("1\n4\n", "4\n1 3 0 2\n", "4\n2 0 3 1\n");
  const [first] = tab.contest.history.listed.value;
  await tab.page.storage.runs.update(first.id, { name: "Greedy" });
  await tab.contest.removeRun(tab.contest.history.listed.value[0]);
  expect(names(tab)).toEqual(["Run 2"]);
  await tab.page.notices.shown.value.action.run();
  expect(tab.fields().output).toBe("4\n1 3 0 2\n");
  expect(names(await tab.reload())).toEqual(["Greedy", "Run 2"]);
});

test("when storage is full the user is told, and deleting a run saves the newest", async () => {
  const tab = await withRuns("1\n4\n", "4\n1 3 0 2\n");
  await tab.page.storage.flush();
  tab.browser.isFull = true;
  await tab.contest.receive("4\n2 0 3 1\n");
  await scored(tab);
  await tab.page.storage.flush();
  await tab.page.storage.runs.refresh();
  expect([names(tab), tab.page.notices.shown.value.text]).toEqual([
    ["Run 1", "Run 2"],
    expect.stringMatching(/full/),
  ]);
  tab.browser.isFull = false;
  await tab.contest.removeRun(tab.contest.history.listed.value[0]);
  expect(tab.page.storage.failure.value).toBeNull();
  expect(await (await tab.reload()).runOutputs()).toEqual(["4\n2 0 3 1\n"]);
});

test("an input's runs are deleted with the last input that has its text", async () => {
  const { page, bench } = await withRuns("1\n4\n", "4\n1 3 0 2\n");
  const { inputs, saved, runs } = page.storage;
  inputs.add({ kind: "queens", text: "1\n4\n" });
  await saved.remove(bench().record);
  expect(runs.all.value).toHaveLength(1);
  await saved.remove((await saved.list())[0]);
  expect(runs.all.value).toEqual([]);
});

test("an output that version 2 saved becomes the first run, once, and is checked", async () => {
  const v2 = storedFixture("v2");
  let tab = await openContest();
  await tab.page.storage.saved.import(v2.export);
  const { id } = (await tab.page.storage.saved.list()).find(({ type }) => type === "input");
  await tab.contest.openSaved(id);
  await scored(tab);
  tab = await tab.reload();
  await tab.contest.openSaved(id);
  expect(await tab.runOutputs()).toEqual([v2.expected.input.output]);
});
