// What every browser test shares. A test fails if the page raises an error.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import * as queens from "../../www/src/puzzles/queens/game.ts";
import * as sumdoku from "../../www/src/puzzles/sumdoku/game.ts";
import * as sumgrid from "../../www/src/puzzles/sumgrid/game.ts";

export { expect };

export const PHONE_SIZES = [
  { width: 390, height: 664 },
  { width: 360, height: 640 },
  { width: 320, height: 568 },
  { width: 740, height: 330 },
];
export const PHONE = { viewport: PHONE_SIZES[0], hasTouch: true, isMobile: true };

export const test = base.extend<{ pageErrors: string[] }>({
  pageErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (error) => errors.push(String(error.error().stack)));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

export function button(page: Page | Locator, name: string) {
  return page.getByRole("button", { name, exact: true });
}

export function tab(page: Page, name: string) {
  return page.getByRole("tab", { name, exact: true });
}

export function region(page: Page, name: string) {
  return page.getByRole("region", { name, exact: true });
}

const isNarrow = (page: Page) => page.viewportSize().width < 960;

export async function choosePuzzle(page: Page, title: string) {
  if (isNarrow(page)) await page.getByRole("combobox", { name: "Puzzle" }).selectOption({ label: title });
  else await tab(page, title).click();
}

/** From here on, each puzzle's Easy of the day is its `FIRST_GAME`, whatever the date. */
export async function useKnownBoards(page: Page) {
  const boards = Object.entries({ sumdoku, sumgrid, queens }).map(([kind, { puzzleOf, FIRST_GAME }]) => [
    kind,
    Array(31).fill({ [kind]: puzzleOf(FIRST_GAME) }),
  ]);
  const body = `export default ${JSON.stringify(Object.fromEntries(boards))}`;
  await page
    .context()
    .route("**/assets/easy-*.js", (route) => route.fulfill({ contentType: "text/javascript", body }));
}

/** Opens the page on the known boards. `page.goto` alone opens it on the real ones of today. */
export async function open(page: Page, puzzle = "Sumdoku", mode?: "Watch" | "Contest") {
  await useKnownBoards(page);
  await page.goto("./");
  await choosePuzzle(page, puzzle);
  if (mode) await tab(page, mode).click();
}

/** Chooses from Play's More menu, or from another that is named. */
export async function fromMenu(page: Page, item: string, menu = "More") {
  await button(page, menu).click();
  await page.getByRole("menu").getByText(item, { exact: true }).click();
}

/** Opens one of the header's dialogs. */
export async function openDialog(page: Page, name: string) {
  await (isNarrow(page) ? fromMenu(page, name, "Menu") : button(page, name).click());
  await expect(page.getByRole("dialog")).toBeVisible();
}

/** Starts a level, such as "Easy" or "Today's Hard", and waits for its game. */
export async function newGame(page: Page, level: string) {
  const before = await page.locator(".play-board").getAttribute("data-game");
  await button(page, level.startsWith("Today") ? "Today" : "New").click();
  await button(page.getByRole("dialog"), level).click();
  await expect(page.locator(".play-board")).not.toHaveAttribute("data-game", before);
}

export async function paste(page: Page, text: string) {
  await page.getByRole("main").waitFor();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

export async function downloaded(page: Page, buttonName: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, buttonName).click()]);
  return readFileSync(await download.path());
}

/** A path in the folder that GRIDWRIGHT_DATA names. Without one, the test is skipped. */
export function dataPath(relative: string) {
  const folder = process.env.GRIDWRIGHT_DATA;
  test.skip(!folder, `set GRIDWRIGHT_DATA to test on ${relative}`);
  return join(folder ?? "", relative);
}

/** Every rule in light, and contrast, the only one that the theme can change, in dark too. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    const axe = new AxeBuilder({ page }).options({ resultTypes: ["violations"] }).setLegacyMode();
    const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    expect(found, `in ${colorScheme}`).toEqual([]);
  }
}

/** At every phone size the page does not scroll, and the parts are whole, uncut and apart. */
export async function expectFits(page: Page, parts: Locator[]) {
  const original = page.viewportSize();
  for (const size of PHONE_SIZES) {
    await page.setViewportSize(size);
    await expect(async () => {
      const scrolled = await page.evaluate(() => {
        const { scrollWidth: width, scrollHeight: height } = document.documentElement;
        return { width, height };
      });
      expect(scrolled).toEqual(size);
      const boxes = [];
      for (const part of parts) {
        const where = `${part} at ${size.width}×${size.height}`;
        await expect(part, where).toBeInViewport({ ratio: 0.99, timeout: 2000 });
        const box = await part.boundingBox();
        const overlap = (other, start, length) =>
          Math.min(box[start] + box[length], other[start] + other[length]) -
          Math.max(box[start], other[start]);
        const covered = boxes.filter(
          (other) => overlap(other, "x", "width") > 1 && overlap(other, "y", "height") > 1,
        );
        expect(covered, `what ${where} overlaps`).toEqual([]);
        boxes.push(box);
      }
    }).toPass({ timeout: 10_000 });
  }
  await page.setViewportSize(original);
}

/** Types a digit into the first empty cell of the Sumdoku board. */
export async function enterDigit(page: Page, digit: string) {
  const cells = page.getByRole("gridcell");
  await expect(cells).toHaveCount(81);
  const cell = cells.nth((await cells.allTextContents()).indexOf(""));
  await cell.click();
  await page.keyboard.press(digit);
  await expect(cell).toHaveText(digit);
}

/** What the cells of the grid on show hold. */
export async function boardText(page: Page) {
  return (await page.getByRole("gridcell").allTextContents()).join("|");
}

export async function shareLink(page: Page, { withMoves = false } = {}) {
  await openDialog(page, "Share");
  if (withMoves) await page.getByRole("checkbox", { name: "Include my moves" }).check();
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#v\d/);
  const link = await field.inputValue();
  await button(page, "Close").click();
  return link;
}
