// How quickly the built page answers its user.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { preview } from "vite";
import { button, hasButton, load, longestTask, RECORD_LONG_TASKS, reaction } from "./probes.ts";
import { header, ms, row, sample, spread } from "./report.ts";
import { comparingRuns } from "./runs.ts";
import { savedGames } from "./saved-games.ts";
import { watching, watchingSteps } from "./watch.ts";

async function batches(newPage: () => Promise<Page>, data: string): Promise<void> {
  const sets = readFileSync(join(data, "sumdoku/random.in"), "utf8").replace(/^\d+\s+/, "");
  for (const copies of [1, 10]) {
    const page = await newPage();
    const count = (copies * 10_000).toLocaleString("en");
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
    const times = await sample(15, async () => {
      await button(page, "New").click();
      return reaction(
        button(page, level),
        `globalThis.before = ${cells}; element.click()`,
        `${cells} !== before`,
      );
    });
    row(`a new ${level.toLowerCase()} Sumdoku`, spread(times));
  }

  await load(page, readFileSync(join(data, "sumgrid/suite.jsonl"), "utf8"));
  const cancels = await sample(9, async () => {
    await button(page, "Solve").click();
    await button(page, "Cancel").waitFor();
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

async function zooming(page: Page): Promise<void> {
  await load(page, "1 300");
  await button(page, "More").click();
  await page.getByText("Play this case").click();
  await button(page, "Hint").waitFor();
  await button(page, "More").click();
  await page.getByText("Show the solution").click();
  await page.getByText("300 of 300").first().waitFor();
  const rate = await page.evaluate<number>(`(async () => {
    const canvas = document.querySelector(".board-box canvas");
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

/** Each visit has a new profile, so nothing is cached. */
async function firstVisits(browser: Browser, address: string): Promise<void> {
  const times = await sample(9, async () => {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(address, { waitUntil: "commit" });
    const shown = await page.waitForFunction(
      () => document.querySelector(".play-board") && performance.now(),
    );
    const time = (await shown.jsonValue()) as number;
    await page.close();
    return time;
  });
  row("a first visit, until today's board shows", spread(times));
}

export async function benchmarkPage(browser: Browser, data: string): Promise<void> {
  const server = await preview();
  const newPage = async (): Promise<Page> => {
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
  await firstVisits(browser, server.resolvedUrls?.local[0] ?? "");
  await batches(newPage, data);
  for (const measure of [playing, zooming, watching, watchingSteps, savedGames, comparingRuns]) {
    const page = await newPage();
    await measure(page, data);
    await page.close();
  }
  await server.close();
}
