// Watching Sumdoku's solvers.
import { cell, digits, FIRST_SOLUTION } from "./sumdoku-board.ts";
import { button, expect, expectAccessible, open, test } from "./support.ts";

test.beforeEach(async ({ page }) => {
  await open(page);
  await button(page, "Watch").click();
  await expect(page.getByText(/^Step \d+ of \d+$/)).toBeVisible();
});

test("both strategies end on the solution, side by side", async ({ page }) => {
  await page.getByLabel("Race against").selectOption("Backtracking");
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await expect.poll(() => digits(page)).toBe(FIRST_SOLUTION.repeat(2));
  await expect(page.getByText("Solved by deduction alone").first()).toBeVisible();
  await expectAccessible(page);
});

test("seeking shows what stepping showed, and the position can be taken over", async ({ page }) => {
  const board = page.locator(".sd-board");
  const seek = async (step) => {
    await page.getByRole("slider", { name: "Timeline" }).fill(String(step));
    await expect(page.getByText(`Step ${step} of`)).toBeVisible();
  };
  await button(page, "Pause").click();
  await seek(0);
  await expect.poll(async () => (await digits(page)).replaceAll("0", "").length).toBe(26);
  for (let step = 1; step <= 12; step++) {
    const before = await board.innerHTML();
    await button(page, "Step forward").click();
    await expect.poll(() => board.innerHTML()).not.toBe(before);
  }
  const [stepped, placed] = [await board.innerHTML(), await digits(page)];
  await seek(60);
  await expect.poll(() => digits(page)).not.toBe(placed);
  await seek(12);
  await expect.poll(() => digits(page)).toBe(placed);
  const outline = (html) => html.match(/aria-label="[^"]*"/g);
  expect(outline(await board.innerHTML())).toEqual(outline(stepped));

  await button(page, "Play from here").click();
  await expect(page.getByRole("group", { name: "Keypad" })).toBeVisible();
  expect(await digits(page)).toBe(placed);
  await expect(cell(page, placed.indexOf("0"))).toHaveAccessibleName(/centre marks/);
  await expect(page.getByRole("gridcell", { name: /highlighted/ })).toHaveCount(0);
});
