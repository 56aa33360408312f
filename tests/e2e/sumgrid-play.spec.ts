import {
  caption,
  cell,
  centre,
  chip,
  chips,
  EMPTY,
  fact,
  fill,
  gauge,
  newPuzzle,
  numbers,
  OPTIMAL,
  PUBLISHED,
} from "./sumgrid-support.ts";
import { button, expect, expectAccessible, open, PHONE, tab, test } from "./support.ts";

test.beforeEach(({ page }) => open(page, "Sum-grid"));

test("the sample's published answer scores 1.8, in either panel and after a reload", async ({ page }) => {
  await expect(page.getByRole("grid").getByRole("gridcell")).toHaveCount(16);
  await expect(fact(page, "Provisional error")).toHaveText("11.8");
  await expectAccessible(page);
  await fill(page, PUBLISHED);
  await tab(page, "Contest").click();
  await expect(fact(page, "Error")).toHaveText("1.8");
  await page.reload();
  await expect(caption(page).locator("dd")).toHaveText(["1.8", "9.95", "1.25", "1.25", "0.5, 4.3, 5, 7"]);
  await expect(caption(page)).toContainText("0.55 above the optimum");
  await expect(gauge(page, "row 1")).toHaveText("+0.25");
  await expect(gauge(page, "column 1")).toHaveText("−0.25");
  await expect(gauge(page, "box 2")).toHaveText("+0.15");
  await expect(cell(page, 0)).toHaveAccessibleName("R1C1, 4, row +0.25, column −0.25, box −0.05");
});

test("a game is played to the optimum by keyboard", async ({ page }) => {
  await cell(page, 0).focus();
  for (let at = 0; at < 16; at++) {
    if (EMPTY.includes(at)) {
      await page.keyboard.type(String(OPTIMAL[EMPTY.indexOf(at)]));
      await page.keyboard.press("Enter");
    }
    for (const key of at % 4 === 3 ? ["Home", "ArrowDown"] : ["ArrowRight"]) await page.keyboard.press(key);
  }
  await expect(fact(page, "Error")).toHaveText("1.25");
  await expect(page.locator(".sg-praise")).toContainText("You found the optimum!");
  await expect(page.locator("[aria-live]", { hasText: "Error 1.25. You found the optimum!" })).toBeAttached();
  await expectAccessible(page);
});

test("keys reach the tray, swap, lock and take back", async ({ page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await cell(page, 0).focus();
  await press("Enter");
  await expect(page.getByRole("listbox", { name: "Tray" })).toBeFocused();
  await press("End", "Enter");
  await expect(cell(page, 0)).toBeFocused();
  await press("ArrowRight", "PageUp", "PageUp", "Enter", "Space", "ArrowLeft", "Space");
  await expect(cell(page, 0)).toHaveText("1");
  await expect(cell(page, 1)).toHaveText("7");
  await press("l", "Delete");
  await expect(cell(page, 0)).toHaveAccessibleName(/^R1C1, 1, locked/);
  await press("l", "Delete");
  await expect(cell(page, 0)).toHaveText("");
  // A number that the tray lacks never turns into another.
  await page.keyboard.type("4.9");
  await expect(caption(page)).toContainText("No number in the tray starts with");
  await expect(chips(page).and(page.locator("[aria-selected=true]"))).toHaveCount(0);
});

test("a drag shows its effect before the drop", async ({ page }) => {
  await fill(page, PUBLISHED);
  const dragOver = async (from, to) => {
    await from.hover();
    await page.mouse.down();
    const { x, y } = await centre(to);
    await page.mouse.move(x, y, { steps: 3 });
  };
  await dragOver(chip(page, 4.3), cell(page, 0));
  await expect(caption(page)).toContainText("Error 1.8 → 1.95. Swap 4 in R1C1 with 4.3 from the tray.");
  await expect(cell(page, 0).locator("small")).toHaveText("+0.15");
  await expect(gauge(page, "row 1")).toHaveText("+0.475");
  await expectAccessible(page);
  await page.mouse.up();
  await expect(cell(page, 0)).toHaveText("4.3");
  await expect(fact(page, "Error")).toHaveText("1.95");

  await dragOver(cell(page, 0), cell(page, 2));
  await page.mouse.up();
  await expect(cell(page, 2)).toHaveText("2");
  await cell(page, 0).dragTo(cell(page, 1));
  await expect(cell(page, 1)).toHaveText("4.3");
  await cell(page, 1).dragTo(chip(page, 7));
  await expect(cell(page, 1)).toHaveText("");
  await expect(fact(page, "Provisional error")).toBeVisible();
  for (let undone = 0; undone < 3; undone++) await button(page, "Undo").click();
  await expect(fact(page, "Error")).toHaveText("1.8");
});

test("hints fill the sample optimally, and then mend a spoilt grid", async ({ page }) => {
  await expect(fact(page, "Optimum")).toHaveText("1.25");
  for (const _ of EMPTY) {
    await button(page, "Hint").click();
    await expect(page.locator(".sg-advice")).toContainText(/^Put .* an error of 1\.25\./);
    await button(page, "Hint").click();
  }
  await expect(fact(page, "Error")).toHaveText("1.25");
  await chips(page).last().click();
  await cell(page, 0).click();
  await button(page, "Hint").click();
  await expect(page.locator(".sg-advice")).toContainText(/best single swap.* falls to 1\.25\./);
  await expectAccessible(page);
  await button(page, "Make this move").click();
  await expect(fact(page, "Error")).toHaveText("1.25");
});

test("Improve keeps a locked number, in one move that earns no praise", async ({ page }) => {
  await fill(page, [7]);
  await button(page, "Lock").click();
  await button(page, "Improve").click();
  await expect(page.locator(".sg-advice")).toContainText("No grid that keeps your locks does better.");
  await expect(cell(page, 0)).toHaveAccessibleName(/^R1C1, 7, locked/);
  await button(page, "Unlock").click();
  await button(page, "Improve").click();
  await expect(fact(page, "Error")).toHaveText("1.25");
  await expect(caption(page)).toContainText("Optimal.");
  await expect(caption(page)).not.toContainText("You");
  for (let undone = 0; undone < 3; undone++) await button(page, "Undo").click();
  await expect(numbers(page).filter({ hasText: /./ })).toHaveCount(6);
});

test("a cancelled search leaves its best grid on the board", async ({ page }) => {
  await newPuzzle(page, 3, "uniform");
  await button(page, "Improve").click();
  await expect(button(page, "Keep searching")).toBeVisible({ timeout: 90_000 });
  const error = async () => Number(await fact(page, "Error").getAttribute("title"));
  await expect.poll(error).toBeGreaterThan(0);
  const first = await error();
  await button(page, "Keep searching").click();
  await expect(page.locator(".progress")).toContainText("so far");
  await button(page, "Cancel").click();
  await expect(button(page, "Keep searching")).toBeVisible();
  expect(await error()).toBeLessThanOrEqual(first);

  await newPuzzle(page, 5, "uniform");
  await button(page, "Improve").click();
  await expect(page.locator(".progress")).toContainText("so far");
  await button(page, "Cancel").click();
  await expect(page.locator(".sg-advice")).toContainText("The solver reached an error of");
  await expect(numbers(page).filter({ hasText: /./ })).toHaveCount(625);
});

test("editing keeps the position, and the text that it refuses", async ({ page }) => {
  await fill(page, PUBLISHED);
  await button(page, "Edit puzzle").click();
  await cell(page, 2).click();
  await page.keyboard.type("2x\n");
  await expect(page.getByRole("alert")).toContainText('R1C3: expected a number, found "2x"');
  await expect(page.getByLabel("Given in R1C3")).toHaveValue("2x");
  await page.keyboard.type("1,8\n");
  await expect(cell(page, 2)).toHaveText("1.8");
  await expect(fact(page, "Target")).toHaveText("9.9");

  const list = page.getByRole("textbox", { name: /^List/ });
  await list.fill("4 3 3 1 3 2\n4 1 4 2 oops 9");
  await button(page, "Done").click();
  await expect(page.getByRole("alert")).toContainText('Line 2, column 9: expected a number, found "oops"');
  await expect(list).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.type("8");
  await button(page, "Done").click();
  await expect(chips(page)).toHaveText(["8", "9"]);
  await expect(numbers(page).filter({ hasText: /./ })).toHaveCount(15);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await expect(fact(page, "Error")).toHaveText("1.8");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game is played to the optimum by touch", async ({ page }) => {
    await fill(page, OPTIMAL.slice(0, -1), "tap");
    await cell(page, 15).tap();
    await expect(chips(page).first().locator("small")).toBeVisible();
    await chip(page, OPTIMAL[10]).tap();
    await expect(page.locator(".sg-praise")).toBeInViewport({ ratio: 1 });
    await expect(fact(page, "Error")).toHaveText("1.25");
    await expectAccessible(page);
  });

  test("a finger drags from a long tray, and the page stays put", async ({ page, context }) => {
    await newPuzzle(page, 3, "uniform");
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await expect(chips(page).nth(2)).toBeInViewport({ ratio: 1 });
    const session = await context.newCDPSession(page);
    const swipe = async (from, to) => {
      for (const share of [0, 0.1, 0.3, 0.6, 1]) {
        const point = { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
        await session.send("Input.dispatchTouchEvent", {
          type: share ? "touchMove" : "touchStart",
          touchPoints: [point],
        });
      }
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const target = page.locator(".sg-cell:not(.given)").first();
    const value = await chips(page).nth(2).getAttribute("title");
    await swipe(await centre(chips(page).nth(2)), await centre(target));
    await expect(target).toHaveAccessibleName(new RegExp(`, ${value},`));
    await swipe(await centre(cell(page, 80)), await centre(cell(page, 8)));
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 390]);
  });
});
