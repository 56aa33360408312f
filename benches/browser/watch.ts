// Watch with the search tree on screen: seeking, pausing, long tasks and memory.
import type { Page } from "@playwright/test";
import { button, hasButton, load, longestTask, reaction } from "./probes.ts";
import { megabytes, row, sample, spread } from "./report.ts";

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

export async function watching(page: Page): Promise<void> {
  await load(page, "1 300");
  await page.getByRole("tab", { name: "Watch" }).click();
  await page.getByLabel("Strategy").selectOption("backtracking");
  await page.getByRole("figure", { name: "Search tree" }).waitFor();
  await button(page, "Pause").click();
  await page.getByText(/ of \d\d(\.\d)?M/).waitFor({ timeout: 120_000 });
  const timeline = page.getByRole("slider", { name: "Timeline" });
  const seeks = await sample(25, (run) => {
    // Strides of the golden ratio spread the seeks evenly, each far from the last.
    const step = (9_999_999 + run * 6_180_339) % 10_000_000;
    const seek = `element.value = ${step}; element.dispatchEvent(new Event("input", { bubbles: true }))`;
    return reaction(timeline, seek, `document.querySelector('[data-step="${step}"]')`);
  });
  row("seeking in ten million steps, 300×300 backtracking", spread(seeks));

  // The top speed skips to the end of what is explored. The one below it draws every frame.
  const speed = page.getByRole("slider", { name: "Speed" });
  await speed.press("End");
  await speed.press("ArrowLeft");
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
