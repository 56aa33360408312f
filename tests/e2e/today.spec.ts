// A daily player's mornings, on a set clock. tests/unit/results.test.ts has the rule for results in full.
import {
  boardText,
  button,
  choosePuzzle,
  downloaded,
  enterDigit,
  expect,
  expectAccessible,
  expectFits,
  fromMenu,
  open,
  openDialog,
  PHONE,
  paste,
  region,
  tab,
  test,
} from "./support.ts";

const title = (page) => page.locator(".frame-status h2");

/** Follows hints to the end, which keeps a streak. */
async function win(page) {
  await expect(button(page, "Hint")).toBeEnabled();
  await expect(async () => {
    await page.keyboard.press("h");
    await expect(region(page, "Result")).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [0] });
}

test.describe("in Paris", () => {
  test.use({ timezoneId: "Europe/Paris", permissions: ["clipboard-read", "clipboard-write"] });

  test("each morning opens on its puzzle, and two tabs build one streak", async ({ page, context }) => {
    await context.clock.setFixedTime("2026-03-01T23:59+01:00");
    await page.goto("./?puzzle=queens");
    await expect(title(page)).toHaveText("Today's Easy");
    await win(page);
    await expect(button(page, "Today's Easy")).toHaveAccessibleDescription("Solved");
    await expect(region(page, "Your week of N-Queens").getByRole("img", { name: "solved" })).toBeVisible();
    await fromMenu(page, "Restart");
    await expect(page.getByRole("img", { name: "Solved before" })).toBeVisible();
    await button(page, "Undo").click();

    const other = await context.newPage();
    await context.clock.setFixedTime("2026-03-02T00:00+01:00");
    await expect(region(page, "Today's puzzles")).toContainText("Monday, March 2");
    await expect(title(page)).toHaveText("Today's Easy");
    await other.goto("./");
    await expect(title(other)).toHaveText("Today's Easy");
    await win(other);
    await other.close();

    await context.clock.setFixedTime("2026-03-03T08:00+01:00");
    await expect(region(page, "Today's puzzles")).toContainText("Tuesday, March 3");
    await expect(region(page, "Result")).toHaveCount(0);
    await expect(title(page)).toHaveText("Today's Easy");
    await win(page);
    await expect(region(page, "Result")).toContainText("Streak: 3 days");
    await expectAccessible(page);
    await button(page, "Copy the result").click();
    await expect(page.getByText("Result copied.")).toBeVisible();
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied).toMatch(/3 days in a row\.\nhttp.*#queens\/2026-03-03\/easy$/);
    await button(page, "Close the result").click();
    await expect(region(page, "Your week of N-Queens").getByRole("img", { name: "solved" })).toHaveCount(3);
    await fromMenu(page, "Show the result");
    await button(page, "Next: Today's Medium").click();
    await expect(title(page)).toHaveText("Today's Medium");

    // A game that is under way stays at midnight, under its date.
    await button(page, "Hint").click();
    await expect(region(page, "Hint")).toBeVisible();
    await context.clock.setFixedTime("2026-03-04T00:00+01:00");
    await expect(title(page)).toHaveText("Medium, Mar 3");
    await expect(button(page, "Today")).toHaveClass(/primary/);
    await tab(page, "Sumdoku").click();
    await paste(page, copied);
    await expect(title(page)).toHaveText("Easy, Mar 3");
    await expect(region(page, "Result")).toContainText("Streak: 3 days");

    await button(page, "Today").click();
    await tab(page, "Statistics").click();
    await expect(page.getByRole("row", { name: "Easy" }).getByRole("cell")).toHaveText(["3", "3", "–", /:/]);
    await expectAccessible(page);
    await tab(page, "Calendar").click();
    await button(page, "March 1, 1 of 3 solved").click();
    await expect(button(page, "March 5")).toBeDisabled();
    await page.keyboard.press("ArrowLeft");
    await expectAccessible(page);
    await button(page, "Hard, Feb 28").click();
    await expect(title(page)).toHaveText("Hard, Feb 28");
  });
});

test("today's puzzle follows a change of time zone, and a link to it is the daily", async ({
  page,
  context,
}) => {
  const browserTools = await context.newCDPSession(page);
  const travelTo = (timezoneId: string) => browserTools.send("Emulation.setTimezoneOverride", { timezoneId });
  await page.clock.setFixedTime("2026-03-01T15:00Z");
  await travelTo("America/Lima");
  await page.goto("./");
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  const first = await boardText(page);

  await travelTo("Pacific/Auckland");
  await expect(region(page, "Today's puzzles")).toContainText("March 2");
  await expect(async () => expect([first, ""]).not.toContain(await boardText(page))).toPass();
  await expect(title(page)).toHaveText("Today's Easy");

  await page.goto("about:blank");
  await page.goto("./#sumdoku/2026-03-01/easy");
  await expect(title(page)).toHaveText("Easy, Mar 1");
  expect(await boardText(page)).toBe(first);
});

test("the editor says what it is, shows its count, and outlives a reload", async ({ page }) => {
  await open(page);
  await enterDigit(page, "7");
  const game = await boardText(page);
  const expectEditor = async () => {
    await expect(page.locator(".frame-status")).toHaveText(/Editing a copy.*sign to change it/);
    await expect(region(page, "Solutions")).toBeVisible();
  };
  await fromMenu(page, "Edit the puzzle");
  await expectEditor();
  await page.reload();
  await expectEditor();
  await button(page, "Done").click();
  await expect.poll(() => boardText(page)).toBe(game);

  await fromMenu(page, "Edit the puzzle");
  await expectEditor();
  await enterDigit(page, "4");
  const edited = await boardText(page);
  await page.reload();
  await expectEditor();
  expect(await boardText(page)).toBe(edited);
});

test("the solution says what it costs, and its card is whole on a small laptop", async ({ page }) => {
  await open(page, "Sum-grid");
  await button(page, "More").click();
  await page.getByRole("menuitem", { name: /Show the solution.*no best time or streak/ }).click();
  const text = region(page, "Result").getByText("keeps no streak");
  for (const height of [616, 768]) {
    await page.setViewportSize({ width: 1366, height });
    await expect.poll(() => text.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
  }
});

test("an export carries the settings elsewhere, even saved as UTF-16", async ({ page, browser, baseURL }) => {
  await open(page);
  await openDialog(page, "Settings");
  await button(page, "Dark").click();
  await button(page, "Close").click();
  await openDialog(page, "Saved games");
  const text = String(await downloaded(page, "Export all"));
  const buffer = Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`, "utf16le");

  const elsewhere = await browser.newPage({ baseURL, serviceWorkers: "block" });
  await open(elsewhere);
  await elsewhere.locator("#files").setInputFiles({ name: "all.json", mimeType: "application/json", buffer });
  await expect(elsewhere.getByText("Imported 1 setting.")).toBeVisible();
  await expect(elsewhere.locator("html")).toHaveAttribute("data-theme", "dark");
  await elsewhere.close();
});

test("Today has room under the keypad, on a small laptop too", async ({ page }) => {
  await open(page);
  const last = button(page, "N-Queens Hard");
  for (const height of [616, 720, 900]) {
    await page.setViewportSize({ width: 1280, height });
    await expect(last).toBeInViewport({ ratio: 1 });
    await expect.poll(() => last.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every control in the dialogs takes a touch over 44 px", async ({ page }) => {
    await open(page);
    for (const name of ["Today", "Settings", "Saved games", "Share", "Print"]) {
      await (name === "Today" ? button(page, name).tap() : openDialog(page, name));
      const controls = page.getByRole("dialog").locator("button, select, .checkbox");
      await expect(button(page, "Close")).toBeVisible();
      const small = await controls.evaluateAll((all: HTMLElement[]) =>
        all
          .filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44)
          .map((each) => each.outerHTML),
      );
      expect(small, name).toEqual([]);
      await button(page, "Close").tap();
    }
  });

  test("a first visit shows each whole rule, Today is one press away, and a win closes", async ({ page }) => {
    await open(page);
    const rule = page.locator(".play-rule");
    for (const [puzzle, words] of [
      ["Sumdoku", "with 10."],
      ["Sum-grid", "target"],
      ["N-Queens", "diagonal"],
    ]) {
      await choosePuzzle(page, puzzle);
      await expect(rule).toContainText(words);
      await expectFits(page, [page.locator(".play-board"), rule, button(page, "Today")]);
    }
    await button(page, "Today").tap();
    await expect(button(page, "Today's Hard")).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    await button(page, "Sum-grid Medium").tap();
    await expect(title(page)).toHaveText("Today's Medium");

    await win(page);
    await expect(page.locator(".play-input")).toBeHidden();
    await expectFits(page, [page.getByRole("grid"), button(page, "Next: Today's Easy")]);
    await button(page, "Close the result").tap();
    await expect(page.locator(".play-input")).toBeVisible();
  });
});
