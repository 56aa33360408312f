import { caption, cell, chip, chips, fact, gauge, linkTo, numbers } from "./sumgrid-support.ts";
import { button, downloaded, expect, expectAccessible, open, test } from "./support.ts";

const blank = (order: number) => Array(order ** 4).fill(0);
const series = (length: number, value: (index: number) => number) =>
  Array.from({ length }, (_, index) => value(index));

test("a list of 50,000 draws only what is in view, and all of it can be reached", async ({ page }) => {
  await open(page, "Sum-grid");
  await button(page, "Edit puzzle").click();
  await page.getByRole("textbox", { name: /^List/ }).fill("[1:50000]");
  await button(page, "Done").click();
  await expect(caption(page)).toContainText("Unused (50,000)");
  expect(await chips(page).count()).toBeLessThan(100);
  await cell(page, 0).focus();
  await page.keyboard.type("31415");
  await expect(chip(page, 31415)).toBeInViewport();
  await page.keyboard.press("Enter");
  await expect(cell(page, 0)).toHaveText("31415");
  await page.getByRole("listbox", { name: "Tray" }).evaluate((tray) => tray.scrollTo(0, 1e9));
  await chip(page, 50000).dragTo(cell(page, 1));
  await expect(cell(page, 1)).toHaveText("50000");
});

for (const [name, order, scale, corner] of [
  ["tiny", 3, 1e-300, "all ×10−299"],
  ["huge", 2, 1e200, "all ×10201"],
  ["long", 5, 0.1, "bars"],
] as const) {
  test(`${name} numbers stay within their cells at order ${order}`, async ({ page }) => {
    const list = series(order ** 4, (index) => (10 + ((index * Math.PI) % 80)) * scale);
    await page.goto(linkTo({ givens: blank(order), list, placed: series(order ** 4, (index) => index) }));
    await expect(page.getByRole("gridcell")).toHaveCount(order ** 4);
    await expect(gauge(page, "box 1")).toHaveText(/^[+−]\d/);
    await expect(page.locator(".sg-corner")).toContainText(corner);
    await expect(cell(page, 1)).toHaveAttribute("title", String(list[1]).replace("e+", "e"));
    const spilt = await page
      .locator(".sg-number, .sg-gauge b")
      .evaluateAll(
        (texts) => texts.filter((text) => text.offsetWidth > text.parentElement.offsetWidth).length,
      );
    expect(spilt).toBe(0);
  });
}

test("a link whose game contradicts itself is refused", async ({ page }) => {
  const puzzle = { givens: blank(2), list: series(16, (index) => index) };
  for (const fault of [
    { placed: [3, 3] },
    { placed: [16] },
    { locked: [0] },
    { list: [1] },
    { givens: [0] },
  ]) {
    await page.goto("about:blank");
    await page.goto(linkTo({ ...puzzle, ...fault }));
    await expect(page.getByRole("alert")).toContainText("damaged");
  }
});

test("the board is saved as an image", async ({ page }) => {
  await open(page, "Sum-grid");
  await button(page, "Share").click();
  const png = await downloaded(page, "Save image");
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16)]).toEqual(["PNG", 1272]);
});

test("a watched run steps both ways, ends on the optimum and can be taken over", async ({ page }) => {
  await open(page, "Sum-grid");
  await button(page, "Watch").click();
  await expect(fact(page, "Stage")).not.toBeEmpty();
  await button(page, "Pause").click();
  const timeline = page.getByRole("slider", { name: "Timeline" });
  await expect(timeline).toHaveAttribute("aria-valuetext", /of [\d,]+$/);
  await timeline.press("End");
  await expect(fact(page, "Error")).toHaveText("1.25");
  const last = await numbers(page).allTextContents();
  await expectAccessible(page);
  await timeline.press("Home");
  await expect(fact(page, "Error")).not.toHaveText("1.25");
  await timeline.press("End");
  await expect(numbers(page)).toHaveText(last);
  await button(page, "Play from here").click();
  await expect(caption(page)).toContainText("Optimal.");
  await expect(numbers(page)).toHaveText(last);
});

test("a race shows two boards, and annealing's temperature", async ({ page }) => {
  await open(page, "Sum-grid");
  await button(page, "Watch").click();
  await page.getByLabel("Race against").selectOption("annealing");
  await expect(page.getByRole("grid")).toHaveCount(2);
  await expect(page.getByRole("term").filter({ hasText: "Temperature" }).last()).toBeVisible();
  await button(page, "Pause").click();
  await expectAccessible(page);
});
