// Watch with the search tree on screen: seeking, pausing, long tasks and memory.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { button, hasButton, load, longestTask, reaction } from "./probes.ts";
import { megabytes, ms, row, sample, spread } from "./report.ts";

const WATCH_MINUTES = 3;

async function memory(page: Page): Promise<string> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const sizes = await Promise.all(
    page.workers().map((worker) => worker.evaluate<number>("wasmMemory?.buffer.byteLength ?? 0")),
  );
  return `${megabytes(usedSize)} + ${megabytes(sizes.reduce((sum, size) => sum + size))}`;
}

function seekTimes(page: Page, steps: number): Promise<number[]> {
  const timeline = page.getByRole("slider", { name: "Timeline" });
  return sample(25, (run) => {
    // Strides of the golden ratio spread the seeks evenly, each far from the last.
    const step = (steps - 1 + run * Math.floor(steps * 0.6180339)) % steps;
    const seek = `element.value = ${step}; element.dispatchEvent(new Event("input", { bubbles: true }))`;
    return reaction(timeline, seek, `document.querySelector('[data-step="${step}"]')`);
  });
}

export async function watching(page: Page): Promise<void> {
  await load(page, "1 300");
  await page.getByRole("tab", { name: "Watch" }).click();
  await page.getByLabel("Strategy").selectOption("backtracking");
  await page.getByRole("figure", { name: "Search tree" }).waitFor();
  await button(page, "Pause").click();
  await page.getByText(/ of \d\d(\.\d)?M/).waitFor({ timeout: 120_000 });
  const timeline = page.getByRole("slider", { name: "Timeline" });
  row("seeking in ten million steps, 300×300 backtracking", spread(await seekTimes(page, 10_000_000)));

  const speed = page.getByRole("slider", { name: "Speed" });
  await speed.press("End");
  while ((await speed.getAttribute("aria-valuetext")) !== "1,000,000 steps a second") {
    await speed.press("ArrowLeft");
  }
  await longestTask(page);
  const pauses = await sample(15, async () => {
    await timeline.fill("0");
    await button(page, "Resume").click();
    await page.waitForTimeout(200);
    return reaction(button(page, "Pause"), "element.click()", hasButton("Resume"));
  });
  row("pausing it at a million steps a second", spread(pauses));
  row("longest task at that speed", await longestTask(page));

  const readings: string[] = [];
  const restart = page.getByRole("button", { name: /^(Resume|Replay)$/ });
  for (let second = 1; second <= WATCH_MINUTES * 60; second++) {
    if (await restart.isVisible()) await restart.click();
    await page.waitForTimeout(1000);
    if (second % 60 === 0) readings.push(await memory(page));
  }
  row(`page heap + wasm memory after each of ${WATCH_MINUTES} minutes`, readings.join("; "));
}

/** Backtracking on 30 queens, which is cut off after that many steps. */
function backtrackingSteps(count: number): string {
  const columns: (number | ".")[] = Array(30).fill(".");
  const lines: string[] = [];
  const show = (): number => lines.push(`show @12 ${columns.join(" ")}\n`);
  const fill = (row: number): void => {
    for (let column = 0; column < columns.length && lines.length < count; column++) {
      const attacks = (other: number | ".", at: number): boolean =>
        other !== "." && [0, row - at].includes(Math.abs(other - column));
      if (columns.some(attacks)) continue;
      columns[row] = column;
      show();
      fill(row + 1);
      columns[row] = ".";
      show();
    }
  };
  fill(0);
  return lines.slice(0, count).join("");
}

export async function watchingSteps(page: Page): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-"));
  const file = join(folder, "steps.txt");
  writeFileSync(file, backtrackingSteps(1_000_000));
  await load(page, "1 30");
  const started = performance.now();
  await page.locator("#files").setInputFiles(file);
  await page.getByText(/^Step .* of (1M|1,000,000)$/).waitFor({ timeout: 120_000 });
  const opening = ms(performance.now() - started);
  rmSync(folder, { recursive: true });
  row(
    "opening a million steps of a program, 30 queens",
    `${opening}; longest task ${await longestTask(page)}`,
  );
  row("seeking in them", spread(await seekTimes(page, 1_000_000)));
  row("page heap + wasm memory with them", await memory(page));
}
