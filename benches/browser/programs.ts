// How quickly the page judges a program, and how fast programs run in it.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { preview } from "vite";
import { outputOf, root, run } from "../../scripts/programs.ts";
import { button, longestTask, RECORD_LONG_TASKS, reaction } from "./probes.ts";
import { header, median, ms, row, sample, spread } from "./report.ts";

const FIRST_TIME = "table[aria-label=Tests] tbody td:nth-child(3)";
const JUDGED = ["queens-right.py", "local-files.c", "queens-misses-a-case.cpp"];
const TIMED = ["count.py", "anneal.py", "count.cpp", "anneal.cpp", "streams.cpp"];

let edits = 0;

/** Each time it has another comment at its end, so that it is compiled again. */
async function openProgram(page: Page, path: string): Promise<void> {
  const comment = `${extname(path) === ".py" ? "#" : "//"} edit ${edits++}`;
  const buffer = Buffer.from(`${readFileSync(path, "utf8")}\n${comment}\n`);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: `main${extname(path)}`, mimeType: "", buffer });
  await button(page, "Run tests").waitFor();
  await page.waitForTimeout(500);
}

/** Milliseconds from Run tests to the first test's verdict, and those that the page gives that test. */
async function firstTest(page: Page): Promise<{ waited: number; reported: number }> {
  // The last run's times must go first.
  const hasNewTime = `(element.time = document.querySelector("${FIRST_TIME}")?.textContent,
    element.wasEmpty ||= !element.time, element.wasEmpty && element.time)`;
  const waited = await reaction(
    button(page, "Run tests"),
    "element.wasEmpty = false; element.click()",
    hasNewTime,
  );
  const time = await page.locator(FIRST_TIME).first().innerText();
  await button(page, "Cancel").evaluateAll((found) => (found[0] as HTMLElement | undefined)?.click());
  // A browser may take two seconds to stop a worker.
  await page.waitForTimeout(2500);
  return { waited, reported: Number.parseFloat(time) * (time.endsWith("ms") ? 1 : 1000) };
}

async function firstVerdicts(newPage: () => Promise<Page>): Promise<void> {
  header(
    "From Run tests to the first verdict",
    "program",
    "first in a visit",
    "after an edit",
    "longest task",
  );
  for (const name of JUDGED) {
    const waitOn = async (page: Page): Promise<number> => {
      await openProgram(page, join(root, "tests/fixtures/programs", name));
      return (await firstTest(page)).waited;
    };
    const downloading = await newPage();
    await waitOn(downloading);
    await downloading.close();
    const page = await newPage();
    const first = await waitOn(page);
    const later = await sample(5, () => waitOn(page));
    row(`\`${name}\``, ms(first), spread(later), await longestTask(page));
    await page.close();
  }
}

function nativeTimes(path: string, scratch: string): Promise<number[]> {
  const binary = join(scratch, "program");
  const isPython = extname(path) === ".py";
  if (!isPython) run("g++", ["-O2", "-o", binary, path]);
  return sample(3, async () => {
    const started = performance.now();
    run(isPython ? "python3" : binary, isPython ? [path] : [], { stdio: "ignore" });
    return performance.now() - started;
  });
}

async function speeds(newPage: () => Promise<Page>): Promise<void> {
  const peers = `${outputOf("python3", ["--version"])} and g++ ${outputOf("g++", ["-dumpversion"])} -O2`;
  header(`Programs beside ${peers}`, "program", "native", "first in a visit", "later", "ratio");
  const scratch = mkdtempSync(join(tmpdir(), "gridwright-"));
  for (const name of TIMED) {
    const path = join(root, "benches/browser/programs", name);
    const native = median(await nativeTimes(path, scratch));
    const page = await newPage();
    await openProgram(page, path);
    await button(page, "Program menu").click();
    await page.getByRole("menu").getByText("Test settings").click();
    await page.getByLabel("Time limit for each test").fill("60");
    await button(page, "Close").click();
    const first = (await firstTest(page)).reported;
    const later = median(await sample(3, async () => (await firstTest(page)).reported));
    row(`\`${name}\``, ms(native), ms(first), ms(later), `${(later / native).toFixed(2)}×`);
    await page.close();
  }
  rmSync(scratch, { recursive: true });
}

export async function benchmarkPrograms(browser: Browser): Promise<void> {
  const server = await preview();
  // The pages share what is stored, so a language is downloaded once.
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  await context.addInitScript(RECORD_LONG_TASKS);
  const newPage = async (): Promise<Page> => {
    const page = await context.newPage();
    await page.goto(`${server.resolvedUrls?.local[0]}?puzzle=queens&mode=contest`);
    await page.getByRole("tab", { name: "My program" }).click();
    return page;
  };
  await firstVerdicts(newPage);
  await speeds(newPage);
  await context.close();
  await server.close();
}
