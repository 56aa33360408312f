// How quickly Contest compares many runs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { load, paste, reaction } from "./probes.ts";
import { row, sample, spread } from "./report.ts";

const RUNS = 50;
const CASES = 100;

interface Case {
  name: string;
  puzzle: number[][];
  list: number[];
}

/** A valid answer, which takes the list in order from a place that `run` sets. */
function answer({ puzzle, list }: Case, run: number): string {
  let next = run;
  const rows = puzzle.map((cells) => cells.map((given) => given || list[next++ % list.length]).join(" "));
  return `a = [${rows.join("; ")}]\n`;
}

export async function comparingRuns(page: Page, data: string): Promise<void> {
  const lines = readFileSync(join(data, "sumgrid/suite.jsonl"), "utf8").trim().split("\n");
  const cases = Array.from({ length: CASES }, (_, at): Case => JSON.parse(lines[at % lines.length] ?? ""));
  await load(page, cases.map((one) => JSON.stringify(one)).join("\n"));
  const runsTab = page.getByRole("tab", { name: "Runs" });
  await runsTab.click();
  for (let run = 0; run < RUNS; run++) {
    await paste(page, cases.map((one) => answer(one, run)).join(""));
    await page.getByRole("row", { name: new RegExp(`^Run ${run + 1} .*${CASES} of ${CASES}`) }).waitFor();
    await page.getByText(/^ours \d/).waitFor({ timeout: 0 });
  }
  const isCompared = `document.querySelector("[aria-label=Differences] [role=cell]") && document.querySelector(".plot canvas")`;
  const times = await sample(9, async () => {
    await page.reload();
    await runsTab.waitFor();
    return reaction(runsTab, "element.click()", isCompared);
  });
  row(`opening Runs with ${RUNS} runs of ${CASES} cases, until the comparison shows`, spread(times));
}
