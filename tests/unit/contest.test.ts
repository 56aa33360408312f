// Contest's state: what becomes of each text, and that no text or result is lost.
import { expect, test, vi } from "vitest";
import { sortedCases } from "../../www/src/contest/order.ts";
import { caseSentence, stoppedSentence, tallyWords } from "../../www/src/contest/wording.ts";
import { GLYPHS, GRID, PUBLISHED, REPEAT, repeated, STRAY, SUMDOKU, SUMGRID } from "../contest.ts";
import { queensAreSafe } from "../samples.ts";
import { openContest } from "./open-contest.ts";

// Node has no FileReader; the browser tests cover the decoding of files.
vi.mock("../../www/src/contest/files.ts", () => ({
  readFile: async (_, file: File) => ({ name: file.name, text: await file.text() }),
}));

test("a paste opens its puzzle, Solve answers it, and no game is stored", async () => {
  const { contest, page, output, bench } = await openContest();
  const sizes = Array.from({ length: 297 }, (_, at) => at + 4);
  await contest.receive(`${sizes.length}\n${sizes.join("\n")}\n`);
  expect(page.kind.value).toBe("queens");
  await contest.solve();
  expect(queensAreSafe(output(), sizes)).toBe(true);
  const { results } = bench().answers.value;
  expect(output().slice(results.outputStart(5))).toMatch(new RegExp(`^9\n${results.values(5).join(" ")}\n`));
  await page.storage.flush();
  expect((await page.storage.saved.list()).map(({ type }) => type)).toEqual(["input"]);
});

test("every example is solved, and the puzzle of Play only when it is asked for", async () => {
  const { contest, page, bench, fields } = await openContest();
  for (const { puzzle } of Object.values(page.puzzles)) {
    page.kind.value = puzzle.kind;
    await contest.solve();
    expect([fields().text, page.notices.shown.value.text]).toEqual(["", expect.stringMatching(/no input/)]);
    await contest.usePuzzleOfPlay();
    await contest.solve();
    expect(fields().name).toBe("The puzzle from Play");
    expect(bench().answers.value.results.values(0)).not.toBeNull();
    for (const example of puzzle.examples.slice(0, 3)) {
      await contest.receive(example, "input");
      await contest.solve();
      expect([page.kind.value, fields().name]).toEqual([puzzle.kind, example.name]);
      expect(bench().answers.value.results.find(["gave-up", "waiting"])).toBeNull();
    }
  }
});

test("broken input is kept with its place, and the mended text outlives the next paste", async () => {
  let tab = await openContest();
  await tab.contest.receive(STRAY);
  await tab.contest.solve();
  tab = await tab.reload();
  expect(tab.fields().draft).toBe(STRAY);
  expect(tab.bench().refusal.value.error).toMatchObject({ line: 7, column: 3, length: 1 });
  tab.contest.editInput(SUMDOKU);
  await tab.contest.loadDraft();
  await tab.contest.receive(repeated(2).input);
  expect(tab.page.notices.shown.value).toBeUndefined();
  await tab.contest.openSaved(tab.contest.benches.previous.value.id);
  expect(tab.fields()).toMatchObject({ text: SUMDOKU, draft: null });
});

test("editing a loaded input keeps the old one with its answers, and carries the output over", async () => {
  const { contest, page, bench, fields, output, verdicts } = await openContest();
  await contest.receive("2\n5\n6\n");
  await contest.solve();
  const first = bench().record.id;
  const answers = output();
  await contest.receive(answers);
  await verdicts();
  contest.editInput("2\n5\n7\n");
  expect(bench().shownRun.value).toBeNull();
  await contest.solve();
  expect(queensAreSafe(output(), [5, 7])).toBe(true);
  expect(fields().output).toBe(answers);
  await contest.openSaved(first);
  expect([fields().text, output()]).toEqual(["2\n5\n6\n", answers]);
  const open = page.workers.pool.map((engine) => engine.openObjects);
  expect(open, "only the input on show is held in a worker").toEqual([1, 0]);
});

test("going on with a wrong count outlives a reload", async () => {
  let tab = await openContest();
  await tab.contest.receive(`3\n1\n${GLYPHS}`);
  expect(tab.bench().refusal.value.error.goOnWith).toBe(1);
  await tab.contest.loadDraft({ goOn: true });
  tab = await tab.reload();
  await tab.contest.solve();
  expect(tab.output()).toBe(`1\n${GRID}`);
});

test("answers survive an option taken back, and answers, options and verdicts a reload", async () => {
  let tab = await openContest();
  const { input, output } = repeated(50);
  await tab.contest.receive(input);
  await tab.bench().choose({ seed: 7 });
  await tab.contest.solve();
  await tab.bench().choose({ seed: 71 });
  expect(tab.output()).toBe("");
  await tab.bench().choose({ seed: 7 });
  expect(tab.output()).toBe(output);
  await tab.contest.receive(output.replace(`\n40\n${GRID}`, `\n40\n${REPEAT}`));
  await tab.verdicts();

  tab = await tab.reload();
  expect([tab.bench().choices.value, tab.output()]).toEqual([{ seed: 7 }, output]);
  expect(tallyWords(tab.bench().shownRun.value.results, false)).toBe("1 wrong answer, 49 right");
  expect(tab.bench().openCase.value).toBe(39);
});

test("a cancelled run keeps its finished cases through a reload, and goes on from there", async () => {
  let tab = await openContest();
  await tab.contest.receive("3\n8\n200\n6\n");
  // Plain backtracking places 8 queens at once, and never finishes 200.
  await tab.bench().choose({ strategy: "backtracking", seconds: 1000 });
  const solving = tab.contest.solve();
  await vi.waitUntil(() => tab.bench().answers.value.results.done === 2, { timeout: 30_000 });
  tab.bench().answers.value.task.cancel();
  await solving;
  tab = await tab.reload();
  const run = tab.bench().answers.value;
  expect(stoppedSentence(run)).toBe("Stopped after 2 of 3 cases.");
  expect(queensAreSafe(tab.output(), [8, 6])).toBe(true);
  const going = run.start();
  expect(run.task.isRunning.value).toBe(true);
  run.task.cancel();
  await going;
  expect(run.results.done).toBe(2);
});

test("a cancelled sum-grid leaves its best arrangement", async () => {
  const { contest, bench } = await openContest();
  const grid = Array.from({ length: 9 }, () => Array(9).fill(0));
  const list = Array.from({ length: 81 }, (_, at) => Math.sqrt(at + 1));
  await contest.receive(JSON.stringify({ puzzle: grid, list }));
  await bench().choose({ seconds: 1000 });
  const solving = contest.solve();
  const run = bench().answers.value;
  await vi.waitUntil(() => run.task.progress.value?.share > 0, { timeout: 30_000 });
  run.task.cancel();
  await solving;
  expect(run.interrupted.get(0).toSorted((a, b) => a - b)).toEqual(list);
});

test("an output opens its first failure, and the table puts the worst first", async () => {
  const { contest, bench, verdicts } = await openContest();
  const { input, output } = repeated(500);
  await contest.receive(input);
  await contest.receive(
    output.replace(`\n400\n${GRID}`, `\n400\n${REPEAT}`).replace(`\n450\n${GRID}`, "\n450\nno solution\n"),
  );
  const { results } = await verdicts();
  expect(bench().openCase.value).toBe(399);
  expect(caseSentence(results, 399)).toBe(`Wrong answer: row 1 has two ${GRID[0]}s.`);
  expect(bench().nextProblem()).toBe(449);
  expect([...sortedCases(results, { key: "verdict", isReversed: false }).slice(0, 3)]).toEqual([399, 449, 0]);
  expect(sortedCases(results, { key: "case", isReversed: true })[0]).toBe(499);
  const theirs = await bench().input.value.theirAnswer(bench().check.value.submission, 399);
  expect(theirs).toEqual({ values: REPEAT.match(/\d/g).map(Number), line: 3991 });
});

test("a grid that is not the smallest passes only if any will do", async () => {
  const { contest, bench, verdicts } = await openContest();
  await contest.receive(`1\n1\n${GLYPHS.replace(/[<=>]/g, ".")}`);
  await contest.receive(`1\n${GRID}`);
  expect(caseSentence((await verdicts()).results, 0)).toMatch(/not the smallest.*contest/);
  await bench().choose({ any: true });
  expect((await verdicts()).results.outcome(0)).toBe("accepted");
});

test("a lone answer is checked against the open case", async () => {
  const { contest, bench, verdicts } = await openContest();
  await contest.receive(repeated(3).input);
  bench().openCase.value = 1;
  await contest.receive(REPEAT, "output");
  const { results } = await verdicts();
  expect([0, 1, 2].map((index) => results.outcome(index))).toEqual(["waiting", "wrong-answer", "waiting"]);
  expect(results.remark(1).cells).toEqual([
    [0, 0],
    [0, 1],
  ]);
});

const outcomesOf = ({ results }) => [0, 1, 2].map((index) => results.outcome(index));

test("a lone answer with a set's number goes to that set, whichever case is open", async () => {
  let tab = await openContest();
  await tab.contest.receive(repeated(3).input);
  tab.bench().openCase.value = 2;
  await tab.contest.receive(`2\n${GRID}`);
  expect(outcomesOf(await tab.verdicts())).toEqual(["waiting", "accepted", "waiting"]);
  expect(tab.bench().openCase.value).toBe(1);
  tab = await tab.reload();
  expect(outcomesOf(tab.bench().shownRun.value)).toEqual(["waiting", "accepted", "waiting"]);
  expect(tab.bench().openCase.value).toBe(1);
});

test("any other lone answer keeps its case through browsing, mending, a reload and being brought back", async () => {
  let tab = await openContest();
  await tab.contest.receive(repeated(3).input);
  tab.bench().openCase.value = 1;
  await tab.contest.receive(REPEAT, "output");
  await tab.verdicts();
  tab.bench().openCase.value = 2;
  await tab.bench().choose({ any: true });
  expect(outcomesOf(await tab.verdicts())).toEqual(["waiting", "wrong-answer", "waiting"]);
  tab = await tab.reload();
  expect(outcomesOf(tab.bench().shownRun.value)).toEqual(["waiting", "wrong-answer", "waiting"]);
  expect(tab.bench().openCase.value).toBe(1);

  tab.bench().openCase.value = 0;
  tab.bench().editOutput(GRID);
  await tab.contest.checkOutput();
  expect(outcomesOf(await tab.verdicts())).toEqual(["waiting", "accepted", "waiting"]);
  tab.bench().openCase.value = 2;
  await tab.contest.pasteOutput(REPEAT);
  expect(outcomesOf(await tab.verdicts())).toEqual(["waiting", "waiting", "wrong-answer"]);
  await tab.contest.openRun(tab.contest.history.listed.value.at(-2));
  expect(outcomesOf(await tab.verdicts())).toEqual(["waiting", "accepted", "waiting"]);
});

const REPLACEMENTS = {
  "a paste over it": (contest) => contest.pasteInput("1\n9\n"),
  "a broken paste over it": (contest) => contest.pasteInput("1\nnine\n"),
  "a paste on the page": (contest) => contest.receive("1\n9\n"),
  "typing over it": (contest) => contest.replaceInput("9"),
  "deleting it": (contest) => contest.replaceInput(""),
};

test.each(Object.keys(REPLACEMENTS))("typed and mended input outlives %s, and a reload", async (name) => {
  for (const [given, isReloaded] of [
    ["2\n5\n6\n", false],
    ["2\n5\n6x\n", false],
    ["2\n5\n6x\n", true],
  ]) {
    let tab = await openContest();
    tab.page.kind.value = "queens";
    await tab.contest.receive(given);
    tab.contest.editInput("2\n5\n7\n");
    if (isReloaded) tab = await tab.reload();
    await REPLACEMENTS[name](tab.contest);
    expect(tab.contest.benches.previous.value.fields.value.draft).toBe("2\n5\n7\n");
    const drafts = (await (await tab.reload()).stored()).map(({ draft }) => draft);
    expect(drafts).toContain("2\n5\n7\n");
  }
});

test("a paste over a draft that is being read is the one that loads", async () => {
  const { contest, fields, stored } = await openContest();
  contest.editInput("1\n5\n");
  const loading = contest.loadDraft();
  while (!contest.reading.isRunning.value) await new Promise(setImmediate);
  await Promise.all([loading, contest.pasteInput("1\n9\n")]);
  expect(fields().text).toBe("1\n9\n");
  expect(await stored()).toMatchObject([{ text: "1\n9\n" }, { draft: "1\n5\n" }]);
});

test.each([
  ["a paste over it", (contest) => contest.pasteOutput("4\n2 0 3 1\n")],
  ["a paste on the page", (contest) => contest.receive("4\n2 0 3 1\n")],
  ["typing over it", (contest) => contest.bench.value.replaceOutput({ output: "4", run: null })],
])("pasted and mended outputs outlive %s and a reload, as runs", async (_, replace) => {
  let tab = await openContest();
  await tab.contest.receive("1\n4\n");
  await tab.contest.receive("4\n0 0 0 0\n");
  await tab.contest.receive("4\n1 3 0 0\n");
  tab.bench().editOutput("4\n1 3 0 2\n");
  tab = await tab.reload();
  await replace(tab.contest);
  const { output } = tab.fields();
  tab = await tab.reload();
  expect(tab.fields().output).toBe(output);
  expect(await tab.stored()).toMatchObject([{ output }]);
  expect((await tab.runOutputs()).slice(0, 3)).toEqual(["4\n0 0 0 0\n", "4\n1 3 0 0\n", "4\n1 3 0 2\n"]);
});

test("a refused text that is checked as output leaves the output that was typed beside it", async () => {
  const { contest, bench, stored } = await openContest();
  await contest.receive("2\n6\n8\n");
  await contest.receive("Segmentation fault");
  bench().editOutput("typed");
  await contest.checkDraftAsOutput();
  expect((await stored()).map(({ output }) => output).sort()).toEqual(["Segmentation fault", "typed"]);
});

test("a mended text that is checked as output outlives the next output", async () => {
  const { contest, runOutputs } = await openContest();
  await contest.receive("1\n4\n");
  await contest.receive("Segmentation fault");
  contest.editInput("mended");
  await contest.checkDraftAsOutput();
  await contest.receive("4\n1 3 0 2\n");
  expect(await runOutputs()).toEqual(["mended", "4\n1 3 0 2\n"]);
});

test("a text that could be input or output changes nothing until the user says which", async () => {
  const { contest, fields } = await openContest();
  await contest.receive("1\n4\n");
  await contest.receive("4\n2 4 1 3\n");
  expect(contest.question.value.text).toBe("4\n2 4 1 3\n");
  expect(fields()).toMatchObject({ text: "1\n4\n", output: "" });
});

test.each([
  ["4\n1 3 0 2\n", "a.txt", "b.txt"],
  ["4\n2 4 1 3\n", "four.in", "four.out"],
  ["4\n1 3 0 2\n", "answer-me.txt", "mine.txt"],
])("an input and the output %j, dropped in either order, keep their roles", async (output, ...names) => {
  const files = [new File(["1\n4\n"], names[0]), new File([output], names[1])];
  for (const order of [files, files.toReversed()]) {
    const { contest, fields, verdicts } = await openContest();
    await contest.receive(order);
    await verdicts();
    expect(fields()).toMatchObject({ text: "1\n4\n", output });
  }
});

test.each([
  ["a column off the board", "6\n1 3 5 0 2 9\n8\n0 4 7\n", ""],
  ["no queen placed", "6\n-1 -1 -1 -1 -1 -1\n", ""],
  ["a debug line, in a file named as output", "debug n=6\n6\n1 3 5 0 2 4\n", "a.out"],
])("an output with %s leaves the input open", async (_, text, name) => {
  const { contest, fields, verdicts } = await openContest();
  await contest.receive("2\n6\n8\n");
  await contest.receive({ text, name });
  expect(fields()).toMatchObject({ text: "2\n6\n8\n", output: text });
  expect((await verdicts()).results.outcome(0)).toMatch(/wrong-answer|unreadable/);
});

test("a text that is neither input nor output can be checked as output, and leaves no stray input", async () => {
  const { contest, page, fields, verdicts } = await openContest();
  await contest.receive("2\n6\n8\n");
  await contest.receive("Segmentation fault");
  expect(fields().draft).toBe("Segmentation fault");
  await contest.checkDraftAsOutput();
  expect(fields()).toMatchObject({ text: "2\n6\n8\n", output: "Segmentation fault" });
  expect((await verdicts()).results.outcome(0)).toBe("unreadable");
  await page.storage.flush();
  expect(await page.storage.saved.list()).toHaveLength(1);
});

test("a statement that cannot be read is not taken or offered as output", async () => {
  const { contest, bench, fields } = await openContest();
  await contest.receive(SUMDOKU);
  const statement = `Sumdoku\n\nSample Input\n${STRAY}\nSample Output\n1\n${GRID}`;
  await contest.receive(statement);
  expect([fields().draft, bench().displaced, contest.history.listed.value]).toEqual([statement, null, []]);
});

test("a check that ends after Solve was pressed leaves our answers on show", async () => {
  const { contest, bench } = await openContest();
  await contest.receive(SUMGRID);
  bench().editOutput(PUBLISHED);
  const checking = bench().checkOutput();
  await new Promise((resolve) =>
    bench().shownResults.subscribe((shown) => shown === "verdicts" && resolve(0)),
  );
  await Promise.all([bench().solve(), checking]);
  expect(bench().shownRun.value).toBe(bench().answers.value);
});

/** No arrangement of square roots is ever proved best, so its search takes all the time that it gets. */
const ENDLESS = JSON.stringify({
  puzzle: Array.from({ length: 9 }, () => Array(9).fill(0)),
  list: Array.from({ length: 81 }, (_, at) => Math.sqrt(at + 1)),
});

test("one budget answers every case, and its output is accepted and outlives a reload", async () => {
  let tab = await openContest();
  await tab.contest.receive(`${ENDLESS}\n`.repeat(3));
  await tab.bench().choose({ totalSeconds: 0.3 });
  await tab.contest.solve();
  const output = tab.output();
  tab = await tab.reload();
  const run = tab.bench().answers.value;
  expect([tallyWords(run.results, true), run.results.cores]).toEqual(["3 best found", 2]);
  expect(tab.output()).toBe(output);
  const review = await tab.page.workers
    .task()
    .run("", (job) => tab.bench().input.value.review(job, [output, 0, false]));
  expect(review).toMatchObject({ loneCase: undefined, error: undefined, firstFailure: undefined });

  const { input, output: grids } = repeated(700);
  await tab.contest.receive(input);
  await tab.bench().choose({ totalSeconds: 1000 });
  await tab.contest.solve();
  expect([tab.bench().answers.value.isComplete, tab.output() === grids]).toEqual([true, true]);
});

test.each(["seconds", "totalSeconds"])(
  "with %s, all workers search a lone case and share",
  async (option) => {
    const { contest, bench, page } = await openContest();
    const offered = new Set();
    const errors = [];
    for (const engine of page.workers.pool) {
      const watched = (handle) => ({
        ...handle,
        open: async (...args) => watched(await handle.open(...args)),
        advance: (request, seconds) => {
          if (request?.best) {
            offered.add(engine);
            errors.push(request.best.error);
          }
          return handle.advance(request, seconds);
        },
      });
      const open = engine.open.bind(engine);
      vi.spyOn(engine, "open").mockImplementation(async (...args) => watched(await open(...args)));
    }
    await contest.receive(ENDLESS);
    await bench().choose({ [option]: 1000 });
    const run = bench().answers.value;
    const going = contest.solve();
    await vi.waitUntil(() => offered.size === 2 && errors.at(-1) < errors[0], { timeout: 30_000 });
    run.task.cancel();
    await going;
    expect(errors).toEqual(errors.toSorted((a, b) => b - a));
  },
);

test("within a total time, cases wait for a worker that is still loading", async () => {
  const { contest, bench, page } = await openContest();
  await contest.receive(`${ENDLESS}\n`.repeat(300));
  await bench().choose({ totalSeconds: 200 });
  const late = page.workers.pool[1];
  const open = late.open.bind(late);
  const hasAnswer = () => bench().answers.value.results.done > 0;
  let answeredAlone: number;
  vi.spyOn(late, "open").mockImplementation(async (...args) => {
    await vi.waitUntil(hasAnswer, { timeout: 30_000 });
    answeredAlone = bench().answers.value.results.done;
    bench().answers.value.task.cancel();
    return open(...args);
  });
  await contest.solve();
  expect(answeredAlone).toBe(1);
});

test("a cancelled budget keeps its best answers through a reload, and goes on without losing them", async () => {
  let tab = await openContest();
  await tab.contest.receive(`${ENDLESS}\n`.repeat(2));
  await tab.bench().choose({ totalSeconds: 1000 });
  const runUntil = async (isEnough) => {
    const run = tab.bench().answers.value;
    const going = run.start();
    await vi.waitUntil(() => isEnough(run), { timeout: 30_000, interval: 5 });
    run.task.cancel();
    await going;
    return run.results;
  };
  const first = await runUntil((run) => run.results.done === 2);
  tab = await tab.reload();
  const run = tab.bench().answers.value;
  expect(stoppedSentence(run)).toMatch(/^Stopped after [\d.]+ s of 1,000 s, with 2 of 2 cases answered/);
  expect(run.results.column("errors")).toEqual(first.column("errors"));
  const second = await runUntil((run) => run.task.progress.value?.share > 0);
  expect(second.elapsed).toBeGreaterThan(first.elapsed);
  for (const index of [0, 1]) {
    expect(second.figure("errors", index)).toBeLessThanOrEqual(first.figure("errors", index));
    expect(tab.output().slice(second.outputStart(index))).toMatch(new RegExp(`^% case ${index + 1}\n`));
  }
});
