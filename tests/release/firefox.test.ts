// A smoke test of all three puzzles in Firefox.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { preview } from "vite";
import { afterAll, expect, test } from "vitest";
import { ensureFirefox } from "../../scripts/browsers.ts";
import { SAMPLES } from "../samples.ts";
import { PROGRAMS_TIMEOUT, testPrograms } from "./programs.ts";

const scratch = mkdtempSync(join(tmpdir(), "gridwright-"));
const server = await preview();
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: ensureFirefox(),
  protocolTimeout: PROGRAMS_TIMEOUT,
  defaultViewport: { width: 1280, height: 800 },
  extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": scratch },
});

afterAll(async () => {
  await browser.close();
  await server.close();
  rmSync(scratch, { recursive: true, force: true });
});

test.each(SAMPLES)("$title is opened, watched, solved and downloaded", async ({ title, input, isAnswer }) => {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const press = (name: string) =>
    page
      .locator(`::-p-xpath(//button[.="${name}" or @aria-label="${name}"][not(ancestor::*[@hidden])])`)
      .click();
  const textOf = (selector: string) => page.$eval(selector, (element) => element.textContent).catch(() => "");
  const patiently = { timeout: 30_000 };

  await page.goto(server.resolvedUrls.local[0]);
  const file = join(scratch, "input");
  writeFileSync(file, input);
  await (await page.waitForSelector("input[type=file]")).uploadFile(file);
  await expect.poll(() => textOf(".contest-title"), patiently).toMatch(/^\d+ case/);
  await expect.poll(() => textOf("header [aria-selected=true]"), patiently).toBe(title);

  await press("Watch");
  await press("Step forward");
  await page.waitForSelector("[aria-label=Pseudo-code] [aria-current]");
  await press("Contest");
  const before = readdirSync(scratch);
  await press("Solve");
  await press("Download output");
  const downloaded = () =>
    readdirSync(scratch)
      .filter((name) => !before.includes(name) && !name.endsWith(".part"))
      .map((name) => isAnswer(readFileSync(join(scratch, name), "utf8")));
  await expect.poll(downloaded, patiently).toEqual([true]);

  await press("Play");
  await press("Hint");
  await page.waitForSelector("section[aria-label=Hint]");
  expect(errors).toEqual([]);
  await page.close();
});

testPrograms(async (url) => {
  const page = await browser.newPage();
  await page.goto(url);
  return (expression) => page.evaluate(expression);
});
