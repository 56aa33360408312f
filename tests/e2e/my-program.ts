// What the tests that run a contestant's program share.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { editor, openFile } from "./contest-support.ts";
import { button, expect, open, tab } from "./support.ts";

/** A slow machine takes this long to fetch a compiler, compile and run. */
export const JUDGED = { timeout: 240_000 };

export const code = (page: Page) => editor(page, "My program");
export const status = (page: Page) => page.getByRole("status", { name: "Verdict" });
export const fixture = (name: string) => readFileSync(`tests/fixtures/programs/${name}`, "utf8");

export async function openEditor(page: Page, puzzle: string) {
  await open(page, puzzle, "Contest");
  await tab(page, "My program").click();
  await expect(code(page)).toContainText("show");
}

/** Not `fill`: over highlighted text, Chrome adds an inline style, which the page's policy reports. */
export async function writeProgram(page: Page, source: string) {
  await code(page).press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await expect(code(page)).toHaveText("Type or paste your program");
  await page.keyboard.insertText(source);
}

/** Opens a file as the program, and waits for its first line. */
export async function openProgram(page: Page, name: string, source = fixture(name)) {
  await openFile(page, name, source);
  await expect(code(page)).toContainText(source.trim().split("\n")[0]);
}

/** Presses Run tests, and gives the verdict. */
export async function runTests(page: Page) {
  await button(page, "Run tests").click();
  await expect(status(page)).not.toHaveText(/^(not run yet|running|checking…)$/, JUDGED);
  return status(page).textContent();
}
