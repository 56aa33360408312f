// Playing, editing and taking hints on the Sumdoku board.

import { cell, digits, FIRST_SOLUTION, pressHint } from "./sumdoku-board.ts";
import { button, expect, expectAccessible, open, PHONE, test } from "./support.ts";

test.beforeEach(({ page }) => open(page));

test("a game is played to the end by keyboard", async ({ page }) => {
  test.slow();
  await expectAccessible(page);
  const givens = await digits(page);
  await cell(page, 0).focus();
  for (const [index, digit] of [...FIRST_SOLUTION].entries()) {
    if (givens[index] === "0") await page.keyboard.press(`Digit${digit}`);
    await page.keyboard.press("ArrowRight");
    if (index % 9 === 8) await page.keyboard.press("ArrowDown");
  }
  await expect(page.getByRole("heading", { name: /^Solved in \d+:\d\d$/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(page.getByRole("region", { name: "Result" })).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game is played to the end by touch, without scrolling", async ({ page }) => {
    test.slow();
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole("group", { name: "Keypad" })).toBeInViewport({ ratio: 1 });
    for (const [index, given] of [...(await digits(page))].entries()) {
      if (given !== "0") continue;
      await cell(page, index).tap();
      await button(page, FIRST_SOLUTION[index]).tap();
    }
    await expect(page.getByRole("region", { name: "Result" })).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("dragging a finger selects cells and leaves the page still", async ({ page }) => {
    const touch = await page.context().newCDPSession(page);
    for (const [step, index] of [46, 37, 28, 19].entries()) {
      const { x, y, width } = await cell(page, index).boundingBox();
      const touchPoints = [{ x: x + width / 2, y: y + width / 2 }];
      await touch.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(4);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("marks go into all selected cells, and a digit rubs them out of its row", async ({ page }) => {
  await cell(page, 36).click();
  for (const key of ["Shift+ArrowRight", "Shift+Digit4", "Control+Digit8", "Digit2"])
    await page.keyboard.press(key);
  for (const index of [36, 37]) {
    await expect(cell(page, index)).toHaveAccessibleName(/empty, centre marks 2 8, corner marks 4,/);
  }
  await cell(page, 44).click();
  await page.keyboard.press("Digit4");
  await page.reload();
  await expect(cell(page, 36)).toHaveAccessibleName(/empty, centre marks 2 8, sum/);
  await button(page, "Undo").click();
  await expect(cell(page, 36)).toHaveAccessibleName(/corner marks 4/);
});

test("digits work on any keyboard layout", async ({ page }) => {
  const presses = [
    ["French, unshifted", { code: "Digit2", key: "é" }, "2,"],
    ["French, shifted", { code: "Digit2", key: "2", shiftKey: true }, "2,"],
    ["Persian", { code: "Digit2", key: "۲" }, "2,"],
    ["number pad", { code: "Numpad2", key: "2", modifierNumLock: true }, "2,"],
    ["shifted pad", { code: "Numpad2", key: "ArrowDown", shiftKey: true }, "empty, corner marks 2,"],
    [
      "shifted pad, Windows",
      { code: "Numpad2", key: "ArrowDown", modifierNumLock: true },
      "empty, corner marks 2,",
    ],
  ];
  await cell(page, 0).click();
  for (const [layout, init, expected] of presses) {
    await cell(page, 0).dispatchEvent("keydown", init);
    await expect(cell(page, 0), layout).toHaveAccessibleName(new RegExp(`^R1C1, ${expected}`));
    await page.keyboard.press("Delete");
  }
});

test("sums are spelled out, and broken rules are named", async ({ page }) => {
  const sums = page.getByRole("list", { name: "Sums" });
  await cell(page, 0).click();
  await page.keyboard.press("8");
  await expect(sums).toContainText("8 + R2C1 = 10 → R2C1 can be 2");
  await expect(cell(page, 0)).toHaveAccessibleName(
    "R1C1, 8, sum with R1C2 above 10, sum with R2C1 exactly 10",
  );
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("6");
  await expect(page.locator(".sd-fault")).toContainText("R1C1 + R2C1 = 14, but the glyph is = (and 1 more)");
  await expect(page.getByRole("gridcell", { name: /breaks a rule/ })).toHaveCount(3);
  await expectAccessible(page);

  await page.keyboard.press("Delete");
  const { x, y, width } = await cell(page, 1).boundingBox();
  await page.mouse.move(x + width, y + width / 2);
  await expect(sums).toHaveText("R1C2 + 1 < 10 → R1C2 can be 6");
});

test("automatic candidates follow the digits, and can be rubbed out", async ({ page }) => {
  await page.getByLabel("Automatic candidates").check();
  await expect(cell(page, 9)).toHaveAccessibleName(/centre marks 2,/);
  await expect(cell(page, 0)).toHaveAccessibleName(/centre marks 2 6 8,/);
  await cell(page, 0).click();
  await page.keyboard.press("Control+Digit6");
  await expect(cell(page, 0)).toHaveAccessibleName(/centre marks 2 8,/);
  await cell(page, 9).click();
  await page.keyboard.press("2");
  await expect(cell(page, 0)).toHaveAccessibleName(/centre marks 8,/);
});

test("a hint points at a mistake first, in three steps", async ({ page }) => {
  const advice = page.getByRole("region", { name: "Advice" });
  await cell(page, 0).click();
  await page.keyboard.press("6");
  await button(page, "Hint").click();
  await expect(advice).toContainText("One of your digits is wrong. Check box 1.");
  await button(page, "Hint").click();
  await expect(advice).toContainText("No solution has 6 in R1C1.");
  await expectAccessible(page);
  await button(page, "Hint").click();
  await expect(cell(page, 0)).toHaveAccessibleName(/empty/);
  await expect(advice).toBeHidden();

  await button(page, "Hint").click();
  await expect(advice).toBeVisible();
  await button(page, "Undo").click();
  await expect(advice).toBeHidden();
});

test("hints alone finish a new Expert puzzle", async ({ page }) => {
  test.slow();
  await button(page, "Expert").click();
  await expect(page.getByRole("heading", { name: "Expert puzzle" })).toBeVisible();
  expect(await digits(page)).toBe("0".repeat(81));
  const titles = new Set();
  while ((await digits(page)).includes("0")) titles.add(await pressHint(page));
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
  expect([...titles]).toContain("Trial");
  for (const guess of ["Search", "Your choice", "Mistake"]) expect([...titles]).not.toContain(guess);
});

test("the editor counts solutions, and shows undecided cells and clashes", async ({ page }) => {
  const findings = page.getByRole("region", { name: "Solutions" });
  await button(page, "Edit").click();
  await expect(findings).toContainText("Exactly one solution");
  await expect(findings).toContainText("Difficulty: Easy.");
  await button(page, "Start from a blank grid").click();
  await expect(findings).toContainText("At least 10,000 solutions");
  await expect(page.getByRole("gridcell", { name: /undecided/ })).toHaveCount(81);

  const { x, y, width } = await cell(page, 0).boundingBox();
  await page.mouse.click(x + width, y + width / 2);
  await expect(cell(page, 0)).toHaveAccessibleName(/1 2 3 4 5 6 7 8, undecided, sum with R1C2 below 10$/);
  await cell(page, 0).click();
  for (const key of "rdd") await page.keyboard.press(key);
  await expect(findings).toContainText("The 2 marked clues cannot all hold");
  await expect(cell(page, 0)).toHaveAccessibleName(
    /R1C2 exactly 10, which clashes, sum with R2C1 exactly 10, which clashes$/,
  );
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect(findings).toContainText("At least");
});
