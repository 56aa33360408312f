// What is the same for every puzzle: settings, help, the clock, printing and keys.
import { SIGNS } from "../../www/src/puzzles/sumdoku/parts/signs.ts";
import {
  button,
  enterDigit,
  expect,
  expectAccessible,
  expectFits,
  fromMenu,
  newGame,
  open,
  openDialog,
  PHONE,
  region,
  tab,
  test,
} from "./support.ts";

const controlBoxes = (page) =>
  page
    .locator(".play-actions button, .play-input button, .play-board")
    .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));

test("settings outlive a reload, and Help lists the keys that work", async ({ page }) => {
  await open(page);
  await openDialog(page, "Settings");
  await expectAccessible(page);
  await button(page, "Dark").click();
  await page.getByLabel("Show the timer").uncheck();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(23, 24, 27)");
  await expect(button(page, "Hint")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveCount(0);

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText(/Touch and mouse.*Keys in Play.*Ctrl\+ZUndo/s);
  await page.keyboard.press("Escape");
  await page.keyboard.press("h");
  await expect(region(page, "Hint")).toBeVisible();
});

test("Help names punctuation keys in words, so that they stand out from the commas", async ({ page }) => {
  for (const [puzzle, keys] of [
    ["Sum-grid", "Digit, Point, Comma, Minus, E"],
    ["N-Queens", "Plus, Equals, Minus"],
  ]) {
    await open(page, puzzle);
    await openDialog(page, "Help");
    await expect(page.getByRole("dialog")).toContainText(keys);
  }
});

test("the clock starts with a touch, goes on after Restart, and stops for a pause or a dialog", async ({
  page,
}) => {
  await page.clock.install();
  await open(page);
  await expect(page.getByRole("grid")).toBeVisible();
  await page.clock.runFor(5000);
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await enterDigit(page, "7");
  await page.clock.runFor(65_000);
  await fromMenu(page, "Restart");
  await expect(page.getByRole("timer")).toHaveText(/^1:/);
  await button(page, "New").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.clock.runFor(60_000);
  await button(page, "Close").click();
  await button(page, "Pause the game").click();
  await expect(page.getByRole("grid")).toHaveCount(0);
  await page.clock.runFor(60_000);
  await button(page, "Go on").click();
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^1:/);
});

test("Space does not press New again", async ({ page }) => {
  await open(page);
  await newGame(page, "Easy");
  await page.keyboard.press("Space");
  await enterDigit(page, "7");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a sheet has titled puzzles, and their answers on a page of their own", async ({ page }) => {
  await page.addInitScript("window.print = () => { document.title = 'printed' }");
  await open(page);
  await button(page, "Hint").click();
  await expect(region(page, "Hint")).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(region(page, "Hint")).toHaveCount(0);

  await openDialog(page, "Settings");
  await page.getByLabel("Draw the signs as L, 10 and H").check();
  await page.keyboard.press("Escape");
  await openDialog(page, "Print");
  await expect(page.getByLabel("The answer too, which counts as help")).not.toBeChecked();
  await page.getByLabel("What to print").selectOption("easy");
  await button(page, "Print the sheet").click();
  await expect(page).toHaveTitle("printed");
  const titles = [1, 2, 3, 4].map((place) => `No. ${place} · Easy`);
  await expect(page.locator(".sheet section > figure > figcaption")).toHaveText([...titles, ...titles]);
  // The rule's picture and every board, on screen and on paper, draw the chosen signs.
  const strokes = await page
    .locator(".sd-sign.below path")
    .evaluateAll((all) => all.map((path) => path.getAttribute("d")));
  expect(new Set(strokes)).toEqual(new Set([SIGNS["<"].letters]));
  await expect(page.locator(".sheet .sd-rule")).toHaveCount(1);
  await expect(page.locator(".sheet-answers .sd-digit")).toHaveCount(4 * 81);
  expect(String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("the header fits the narrowest desktop, and the board grows with the window", async ({ page }) => {
  await open(page);
  await page.setViewportSize({ width: 960, height: 700 });
  await expect(button(page, "Help")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 2560, height: 1440 });
  await expect.poll(async () => (await page.getByRole("grid").boundingBox()).width).toBeGreaterThan(1200);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Close stays in view at the end of a long dialog", async ({ page }) => {
    await open(page);
    await openDialog(page, "Help");
    await page.getByText("nothing leaves it").scrollIntoViewIfNeeded();
    await expect(page.getByRole("heading", { name: "Touch and mouse" })).not.toBeInViewport();
    await expect(button(page, "Close")).toBeInViewport({ ratio: 1 });
  });

  test("a notice and a hint move nothing, and the notice leaves with the next move", async ({ page }) => {
    await open(page);
    await enterDigit(page, "7");
    const before = await controlBoxes(page);
    await newGame(page, "Easy");
    await expect(button(page, "Go back")).toBeVisible();
    await button(page, "Hint").tap();
    await expect(region(page, "Hint")).toBeVisible();
    expect(await controlBoxes(page)).toEqual(before);
    await expectFits(page, [
      page.getByRole("grid"),
      page.locator(".notice"),
      region(page, "Hint"),
      tab(page, "Contest"),
      button(page, "Menu"),
    ]);
    await enterDigit(page, "7");
    await expect(button(page, "Go back")).toHaveCount(0);
  });
});
