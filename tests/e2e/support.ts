// What every browser test shares. A test fails if the page raises an error.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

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

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

export function tab(page: Page, name: string) {
  return page.getByRole("tab", { name, exact: true });
}

export async function open(page: Page, puzzle?: "Sumdoku" | "Sum-grid" | "N-Queens") {
  await page.goto("./");
  await tab(page, puzzle ?? "Sumdoku").click();
}

export async function paste(page: Page, text: string) {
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

export async function expectAccessible(page: Page) {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
    expect(found, `in ${colorScheme}`).toEqual([]);
  }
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

export async function shareLink(page: Page) {
  await button(page, "Share").click();
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/#v\d/);
  const link = await field.inputValue();
  await button(page, "Close").click();
  return link;
}
