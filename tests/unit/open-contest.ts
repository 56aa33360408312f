// Opens Contest's state on the real wasm.
import { vi } from "vitest";
import { Contest } from "../../www/src/contest/contest.ts";
import { openPage } from "./page.ts";

export async function openContest(browser?, prepare = vi.fn()) {
  const opened = await openPage(browser);
  const { page } = opened;
  page.mode.value = "contest";
  const contest = new Contest(page, prepare);
  await contest.restore();
  const bench = () => contest.bench.value;
  const verdicts = async () => {
    const isDone = () => bench().check.value?.run.isComplete && !bench().check.value.run.task.isRunning.value;
    await vi.waitUntil(isDone, { timeout: 30_000 });
    return bench().check.value.run;
  };
  return {
    ...opened,
    contest,
    bench,
    verdicts,
    fields: () => bench().record.fields.value,
    output: () => bench().answers.value.results.outputParts().join(""),
    /** The fields of every input in Saved games. */
    stored: async () => {
      const entries = await page.storage.saved.list();
      const inputs = await Promise.all(entries.map(({ id }) => page.storage.inputs.open(id)));
      return inputs.map((input) => input.fields.value);
    },
    /** The outputs of the runs that are listed, the oldest first. */
    runOutputs: () =>
      Promise.all(
        contest.history.listed.value.map(async ({ id }) => (await page.storage.runs.content(id)).output),
      ),
    report: () => page.workers.task().run("", (job) => contest.history.report(job)),
    reload: async () => {
      await page.storage.flush();
      return openContest(opened.browser);
    },
  };
}
