// Playing, editing and taking hints on the Sumdoku board.
import type { Page } from "@playwright/test";
import { cell, digits, FIRST_SOLUTION } from "./sumdoku-board.ts";
import {
  button,
  expect,
  expectAccessible,
  expectFits,
  fromMenu,
  open,
  openDialog,
  PHONE,
  region,
  test,
} from "./support.ts";
import { pinch } from "./touch.ts";

test.beforeEach(({ page }) => open(page));

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Clicks at a point of a cell, measured in cells from its top left corner. */
async function clickIn(page: Page, index: number, across: number, down: number) {
  const { x, y, width } = await cell(page, index).boundingBox();
  await page.mouse.click(x + across * width, y + down * width);
}

test("a game is played to the end by keyboard, with marks, colours and a conflict", async ({ page }) => {
  await cell(page, 36).click();
  await press(page, "Shift+ArrowRight", "Shift+Digit4", "Control+Digit8", "Digit2", "v", "4", "z");
  for (const index of [36, 37])
    await expect(cell(page, index)).toHaveAccessibleName(/empty, centre marks 2 8, corner marks 4, green,/);

  await cell(page, 0).click();
  await press(page, "8", "ArrowDown", "6");
  await expect(page.getByRole("main")).toContainText(
    "R1C1 + R2C1 is 14, but must be exactly 10 (and 1 more)",
  );
  await expect(page.getByRole("gridcell", { name: /breaks a rule/ })).toHaveCount(3);
  await expectAccessible(page);

  // With Num Lock off, the pad's 8 is an arrow.
  await cell(page, 9).dispatchEvent("keydown", { code: "Numpad8", key: "ArrowUp" });
  await expect(cell(page, 0)).toBeFocused();
  for (const [index, digit] of [...FIRST_SOLUTION].entries())
    await press(page, digit, "ArrowRight", ...(index % 9 === 8 ? ["ArrowDown"] : []));
  await expect(region(page, "Result")).toContainText(/Solved in \d+:\d\d/);
  await button(page, "Undo").click();
  await expect(region(page, "Result")).toBeHidden();
  await expect(page.getByTitle("All nine are placed")).toHaveText([..."12356789"]);
  await expect(page.locator("[translate=no] [role=grid]")).toHaveCount(1);
});

test("a selected cell gives no answer away until the assists are asked to", async ({ page }) => {
  const sums = page.getByRole("list", { name: "Sums" }).getByRole("listitem");
  const strokes = () => page.locator(".playable .sd-sign.plain.below path").first().getAttribute("d");
  await cell(page, 0).click();
  await press(page, "8");
  await expect(sums).toHaveText(["8 + R1C2 > 10", "8 + R2C1 = 10"]);
  const fills = await page
    .locator(".playable .sd-sign.plain rect")
    .evaluateAll((shapes) => shapes.map((shape) => getComputedStyle(shape).fill));
  expect(new Set(fills).size).toBe(3);

  const contestStrokes = await strokes();
  await openDialog(page, "Settings");
  await page.getByLabel("Show the digits that each sum allows").check();
  await page.getByLabel("low, ten, high").check();
  await button(page, "Close").click();
  await expect(sums.last()).toHaveText("8 + R2C1 = 10 → 2");
  expect(await strokes()).not.toBe(contestStrokes);
  const { x, y, width } = await cell(page, 1).boundingBox();
  await page.mouse.move(x + width, y + width / 2);
  await expect(sums).toHaveText(["R1C2 + 1 < 10 → 6"]);

  await fromMenu(page, "Automatic candidates");
  await expect(cell(page, 9)).toHaveAccessibleName(/centre marks 2,/);
  await press(page, "Delete");
  await expect(cell(page, 0)).toHaveAccessibleName(/centre marks 2 6 8,/);
  await press(page, "Control+Digit6");
  await expect(cell(page, 0)).toHaveAccessibleName(/centre marks 2 8,/);
});

test("no plain sign stands between two digits, where it would seem to compare them", async ({ page }) => {
  const signs = page.locator(".playable .sd-sign");
  // R1C2 + R1C3 < 10, and R1C3 is a given 1.
  const strokes = signs.nth(1).locator("path");
  await expect(strokes).toHaveCount(1);
  await cell(page, 1).click();
  await press(page, "6");
  await expect(strokes).toHaveCount(0);
  // A broken sign is spelled out as "< 10".
  await press(page, "9");
  await expect(strokes).toHaveCount(2);
  await openDialog(page, "Help");
  await expect(page.getByRole("dialog").locator(".sd-sign path")).toHaveCount(6);
});

test("candidates are clear of signs and lines, on a phone and on a large screen", async ({ page }) => {
  await fromMenu(page, "Edit the puzzle");
  await fromMenu(page, "Remove the givens");
  await button(page, "Done").click();
  await fromMenu(page, "Automatic candidates");
  await expect(cell(page, 0)).toHaveAccessibleName(/centre marks/);
  for (const size of [PHONE.viewport, { width: 1920, height: 1080 }]) {
    await page.setViewportSize(size);
    const touching = await page.locator(".playable").evaluate((board) => {
      const boxesOf = (selector: string) =>
        [...board.querySelectorAll(selector)].map((part) => part.getBoundingClientRect());
      const signs = boxesOf(".sd-sign");
      const cells = boxesOf(".sd-cell");
      // A digit is 0.73 of its line high.
      const marks = boxesOf(".sd-marks span:not(:empty)").map(
        ({ x, y, width, height }) => new DOMRect(x, y + 0.135 * height, width, 0.73 * height),
      );
      const meet = (a: DOMRect, b: DOMRect) =>
        a.left < b.right + 1 && b.left < a.right + 1 && a.top < b.bottom + 1 && b.top < a.bottom + 1;
      return marks.map((mark) => [...signs, ...cells].filter((other) => meet(mark, other)).length - 1);
    });
    expect(touching.length).toBeGreaterThan(400);
    expect(Math.max(...touching), `at ${size.width}`).toBe(0);
  }
});

test("Edit works on a copy, and the game in progress stays in Saved games", async ({ page }) => {
  const findings = region(page, "Solutions");
  const clues = await digits(page);
  await cell(page, 0).click();
  await press(page, "8");
  await fromMenu(page, "Edit the puzzle");
  await expect(findings).toHaveText("Exactly one solutionDifficulty: Easy.");
  await button(page, "Clear").click();
  await expect(findings).toContainText("At least 10,000 solutions");
  await expect(page.getByRole("gridcell", { name: /undecided/ })).toHaveCount(81);

  await clickIn(page, 0, 1, 0.5);
  await expect(cell(page, 0)).toHaveAccessibleName(/1 2 3 4 5 6 7 8, undecided, sum with R1C2 below 10$/);
  await clickIn(page, 0, 0.78, 0.5);
  await expect(cell(page, 0)).toHaveAttribute("aria-selected", "true");
  await press(page, "r", "d");
  await button(page, "Below").click();
  await expect(findings).toContainText("The 2 marked clues cannot all hold");
  await expect(cell(page, 0)).toHaveAccessibleName(
    /R1C2 exactly 10, which clashes, sum with R2C1 exactly 10, which clashes$/,
  );
  await expectAccessible(page);
  await expectFits(page, [page.getByRole("grid"), findings, button(page, "Below"), button(page, "Done")]);

  // This given would clash with the 8 of the game in progress.
  await button(page, "Undo").click();
  await cell(page, 8).click();
  await press(page, "8");
  await button(page, "Done").click();
  expect(await digits(page)).toBe("000000008".padEnd(81, "0"));
  await openDialog(page, "Saved games");
  await page.getByRole("button", { name: /Easy · 27 of 81/ }).click();
  await expect.poll(() => digits(page)).toBe(`8${clues.slice(1)}`);
  await button(page, "Undo").click();
  await expect.poll(() => digits(page)).toBe(clues);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game is played by touch, and the keypad, a hint and the win all fit", async ({ page }) => {
    const board = page.getByRole("grid");
    const advice = region(page, "Hint");
    const touch = await page.context().newCDPSession(page);
    const middleOf = async (index: number) => {
      const { x, y, width } = await cell(page, index).boundingBox();
      return { x: x + width / 2, y: y + width / 2 };
    };
    await button(page, "6").tap();
    await cell(page, 0).tap();
    await button(page, "6").tap();
    // The touches carry their own times, so that the drag is a quick one and the tap follows at once.
    const path = await Promise.all([46, 37, 28, 19].map(middleOf));
    const marks = button(page, "Marks");
    const corner = await marks.boundingBox();
    let timestamp = Date.now() / 1000;
    for (const stroke of [path, [{ x: corner.x + 20, y: corner.y + 20 }]]) {
      for (const [step, point] of [...stroke, null].entries()) {
        const type = step === 0 ? "touchStart" : point ? "touchMove" : "touchEnd";
        timestamp += 0.016;
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [point] : [], timestamp });
      }
    }
    await expect(marks).toHaveAttribute("aria-pressed", "true");
    await marks.tap();
    await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(4);
    await cell(page, 40).tap();
    const keypad = page.getByRole("group", { name: "Keypad", exact: true });
    await expectFits(page, [board, page.getByRole("list", { name: "Sums" }), keypad, button(page, "Hint")]);

    const place = await board.boundingBox();
    await button(page, "Hint").tap();
    await expect(advice).toContainText("One of your digits is wrong. Check box 1.");
    expect(await board.boundingBox()).toEqual(place);
    const erase = button(advice, "Erase R1C1");
    while (await erase.isHidden()) await button(page, "Hint").tap();
    await expect(cell(page, 0)).toHaveAccessibleName(/highlighted/);
    await expectFits(page, [board, advice.getByText("No solution has 6 in R1C1."), erase]);
    await expectAccessible(page);
    // The second tap of a double one would land on the keypad.
    const pressed = await erase.boundingBox();
    for (const _ of [1, 2]) await page.touchscreen.tap(pressed.x + pressed.width / 2, pressed.y + 15);
    await expect(cell(page, 0)).toHaveText("");
    await expect(keypad.locator("[aria-pressed=true]")).toHaveCount(0);

    // Digit first: each key is pressed once, and then all of its cells.
    const clues = await digits(page);
    const { x, y, width } = await board.boundingBox();
    await page.keyboard.press("Escape");
    for (const digit of "123456789") {
      await button(page, digit).tap();
      for (const [index, wanted] of [...FIRST_SOLUTION].entries()) {
        const row = Math.floor(index / 9) + 0.5;
        const column = (index % 9) + 0.5;
        if (wanted === digit && clues[index] === "0")
          await page.touchscreen.tap(x + (column * width) / 9, y + (row * width) / 9);
      }
    }
    await expect(region(page, "Result")).toContainText("1 hint");
    await expectFits(page, [board, region(page, "Result")]);
  });

  test("a pinch zooms the page, and neither selects nor writes", async ({ page }) => {
    await button(page, "6").tap();
    const { x, y, width } = await cell(page, 40).boundingBox();
    await pinch(page, [x + width / 2, y + width / 2]);
    await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(0);
    await expect(button(page, "Undo")).toBeDisabled();
  });
});
