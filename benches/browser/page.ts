// How quickly the built page answers its user.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Locator, Page } from "@playwright/test";
import { preview } from "vite";
import { header, megabytes, ms, row, sample, spread } from "./report.ts";
import { savedGames } from "./saved-games.ts";

declare global {
  /** The lengths of the main thread's tasks over 50 ms, which is all that a browser reports. */
  var longTasks: number[];
}

const WATCH_MINUTES = 3;
const RECORD_LONG_TASKS = `globalThis.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });`;

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

async function longestTask(page: Page): Promise<string> {
  const tasks = await page.evaluate(() => longTasks.splice(0));
  return tasks.length > 0 ? ms(Math.max(...tasks)) : "none over 50 ms";
}

/** Milliseconds from running `action` on an element until `condition` holds; both are JavaScript. */
function reaction(target: Locator, action: string, condition: string): Promise<number> {
  return target.elementHandle().then(async (element) => {
    const measure = await target.page().evaluateHandle(`(element) => new Promise((resolve) => {
      const started = performance.now();
      const observer = new MutationObserver(() => {
        if (!(${condition})) return;
        observer.disconnect();
        resolve(performance.now() - started);
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      ${action};
    })`);
    return measure.evaluate(
      (run, element) => (run as (element: unknown) => Promise<number>)(element),
      element,
    );
  });
}

const hasButton = (name: string): string =>
  `[...document.querySelectorAll("button")].some((button) => button.textContent === "${name}")`;

async function load(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => Object.assign(globalThis, { pasted: text }), text);
  await longestTask(page);
  await page.evaluate(`{
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }`);
  await page.getByRole("tab", { name: "Contest", selected: true }).waitFor();
  await page.waitForTimeout(500);
}

async function batches(fresh: () => Promise<Page>, data: string): Promise<void> {
  const sets = readFileSync(join(data, "sumdoku/random.in"), "utf8").replace(/^\d+\s+/, "");
  for (const copies of [1, 10]) {
    const [page, count] = [await fresh(), (copies * 10_000).toLocaleString("en")];
    await load(page, `${copies * 10_000}\n${sets.repeat(copies)}`);
    row(`pasting ${count} sets: longest task`, await longestTask(page));
    const time = await reaction(button(page, "Solve"), "element.click()", hasButton("Download output"));
    row(
      `${count} sets, from Solve to Download output`,
      `${ms(time)}; longest task ${await longestTask(page)}`,
    );
    await page.close();
  }
}

async function playing(page: Page, data: string): Promise<void> {
  const cells = `[...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel).join()`;
  for (const level of ["Easy", "Expert"]) {
    const times = await sample(15, () =>
      reaction(button(page, level), `globalThis.before = ${cells}; element.click()`, `${cells} !== before`),
    );
    row(`a new ${level.toLowerCase()} Sumdoku`, spread(times));
  }

  await load(page, readFileSync(join(data, "sumgrid/suite.jsonl"), "utf8"));
  const cancels = await sample(9, async () => {
    await button(page, "Solve").click();
    await page.waitForTimeout(200);
    return reaction(button(page, "Cancel"), "element.click()", `!${hasButton("Cancel")}`);
  });
  row("cancelling the sum-grid suite", spread(cancels));

  await button(page, "Solve").click();
  await page.getByRole("tab", { name: "Sumdoku" }).click();
  await page.getByRole("tab", { name: "Play" }).click();
  const empty = (await page.getByRole("gridcell").allTextContents()).indexOf("");
  await page.getByRole("gridcell").nth(empty).click();
  const shows = (digit: number): string =>
    `document.querySelectorAll("[role=gridcell]")[${empty}].textContent === "${digit}"`;
  const moves = await sample(18, (run) => {
    const digit = (run % 9) + 1;
    return reaction(
      page.getByRole("button", { name: new RegExp(`^${digit}\\b`) }),
      "element.click()",
      shows(digit),
    );
  });
  row("a digit shown, while all workers solve", spread(moves));
}

async function memory(page: Page): Promise<string> {
  const session = await page.context().newCDPSession(page);
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const sizes = await Promise.all(
    page.workers().map((worker) => worker.evaluate<number>("wasmMemory?.buffer.byteLength ?? 0")),
  );
  return `${megabytes(usedSize)} + ${megabytes(sizes.reduce((sum, size) => sum + size))}`;
}

async function watching(page: Page): Promise<void> {
  await load(page, "1 300");
  await button(page, "Watch").click();
  await page.getByLabel("Strategy").selectOption("backtracking");
  await button(page, "Pause").click();
  await page.getByText(/ of \d\d,\d{3},\d{3}/).waitFor({ timeout: 120_000 });
  const timeline = page.getByRole("slider", { name: "Timeline" });
  const seeks = await sample(25, (run) => {
    const step = (9_999_999 + run * 6_180_339) % 10_000_000;
    const seek = `element.value = ${step}; element.dispatchEvent(new Event("input", { bubbles: true }))`;
    return reaction(timeline, seek, `document.querySelector('[data-step="${step}"]')`);
  });
  row("seeking in ten million steps, 300×300 backtracking", spread(seeks));

  await page.getByRole("slider", { name: "Speed" }).press("End");
  await longestTask(page);
  const pauses = await sample(15, async () => {
    await timeline.fill("0");
    await button(page, "Watch").click();
    await page.waitForTimeout(100);
    return reaction(button(page, "Pause"), "element.click()", hasButton("Watch"));
  });
  row("pausing it, flat out", spread(pauses));
  row("longest task, flat out", await longestTask(page));

  const readings: string[] = [];
  for (let second = 1; second <= WATCH_MINUTES * 60; second++) {
    // The run starts again whenever it ends.
    if (await button(page, "Watch").isVisible()) await button(page, "Watch").click();
    await page.waitForTimeout(1000);
    if (second % 60 === 0) readings.push(await memory(page));
  }
  row(`page heap + wasm memory after each of ${WATCH_MINUTES} minutes`, readings.join("; "));
}

async function panning(page: Page): Promise<void> {
  await load(page, "1 300");
  await button(page, "Solve").click();
  await button(page, "Download output").waitFor();
  const rate = await page.evaluate<number>(`(async () => {
    const canvas = document.querySelector(".board canvas");
    const { x, y } = canvas.getBoundingClientRect();
    const started = performance.now();
    for (let frame = 0; frame < 240; frame++) {
      const wheel = { deltaY: frame % 120 < 60 ? -25 : 25, clientX: x + 100 + frame, clientY: y + 300 };
      canvas.dispatchEvent(new WheelEvent("wheel", { ...wheel, bubbles: true, cancelable: true }));
      await new Promise(requestAnimationFrame);
    }
    return 240_000 / (performance.now() - started);
  })()`);
  row("zooming a solved 300×300 board", `${rate.toFixed(0)} frames a second`);
}

export async function benchmarkPage(browser: Browser, data: string): Promise<void> {
  const server = await preview();
  const fresh = async (): Promise<Page> => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    await page.addInitScript(RECORD_LONG_TASKS);
    // Notes each worker's wasm memory as it is made, so that its size can be read.
    await page.route("**/worker-*.js", async (route) => {
      const spy = `{ const make = WebAssembly.instantiateStreaming; globalThis.wasmMemory = null;
        WebAssembly.instantiateStreaming = async (...args) => {
          const made = await make(...args); wasmMemory = made.instance.exports.memory; return made; }; }`;
      await route.fulfill({
        contentType: "text/javascript",
        body: spy + (await (await route.fetch()).text()),
      });
    });
    await page.goto(server.resolvedUrls?.local[0] ?? "");
    await page.waitForTimeout(1000);
    return page;
  };
  header("The page, in Chromium", "action", "measured");
  await batches(fresh, data);
  for (const measure of [playing, panning, watching, savedGames]) {
    const page = await fresh();
    await measure(page, data);
    await page.close();
  }
  await server.close();
}
