// Nothing is lost: to a reload, a second tab, a link, or a later release.
import { readdirSync, readFileSync } from "node:fs";
import { heading, myOutput, verdict } from "./contest-support.ts";
import { sharedGame } from "./queens-support.ts";
import {
  boardText,
  button,
  enterDigit,
  expect,
  expectAccessible,
  open,
  PHONE,
  shareLink,
  tab,
  test,
} from "./support.ts";

const expectBoard = (page, text: string) => expect.poll(() => boardText(page)).toBe(text);

test("the position and its history survive a reload", async ({ page }) => {
  await open(page);
  const positions = [await boardText(page)];
  for (const digit of "267") {
    await enterDigit(page, digit);
    positions.push(await boardText(page));
  }
  await page.keyboard.press("Control+z");
  await page.reload();
  await expectBoard(page, positions[2]);
  await button(page, "Redo").click();
  await expectBoard(page, positions[3]);
  for (const position of positions.slice(0, 3).reverse()) {
    await button(page, "Undo").click();
    await expectBoard(page, position);
  }
  await expect(button(page, "Undo")).toBeDisabled();
});

test("two tabs keep a game each, and can reach the other's", async ({ page, context }) => {
  await open(page);
  await enterDigit(page, "2");
  await page.reload();
  const mine = await boardText(page);
  const other = await context.newPage();
  await open(other);
  await expectBoard(other, mine);
  await enterDigit(other, "6");
  const theirs = await boardText(other);

  await other.reload();
  await page.reload();
  await expectBoard(other, theirs);
  await expectBoard(page, mine);
  await button(page, "Saved games").click();
  await expectAccessible(page);
  await page.getByRole("button", { name: /28 of 81/ }).click();
  await expectBoard(page, theirs);
});

test("a link opens the position, or the bare puzzle, and the game it covers is one undo away", async ({
  page,
  browser,
}) => {
  const sender = await browser.newPage();
  await open(sender);
  const bare = await boardText(sender);
  await enterDigit(sender, "6");
  const link = await shareLink(sender);
  expect(link.split("#")[1].length).toBeLessThan(250);
  await button(sender, "Share").click();
  await sender.getByLabel("Include my moves").uncheck();
  const field = sender.getByRole("textbox", { name: "Link" });
  await expect.poll(async () => ["", link].includes(await field.inputValue())).toBe(false);

  await open(page);
  await enterDigit(page, "2");
  const mine = await boardText(page);
  await page.goto(link);
  await expectBoard(page, await boardText(sender));
  await button(page, "Undo").click();
  await page.reload();
  await expectBoard(page, mine);
  await page.goto(await field.inputValue());
  await expectBoard(page, bare);
});

test("a damaged link gets a message and changes nothing", async ({ page }) => {
  await open(page);
  await enterDigit(page, "2");
  const [mine, link] = [await boardText(page), await shareLink(page)];
  for (const [fragment, message] of [
    [link.split("#")[1].slice(0, -7), "damaged"],
    [`v1.${"A".repeat(100_000)}`, "too large"],
    ["<img src=x onerror=alert(1)>", "damaged"],
  ]) {
    await page.goto(`./#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expectBoard(page, mine);
    await button(page, "Dismiss").click();
  }
  await expect(page.locator("img")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every view and dialog fits the width and is accessible", async ({ page }) => {
    await open(page);
    const check = async () => {
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      await expectAccessible(page);
    };
    for (const name of ["Share", "Help and shortcuts"]) {
      await button(page, name).tap();
      await check();
      await button(page, "Close").tap();
    }
    await button(page, "Watch").tap();
    await page.getByLabel("Race against").selectOption("backtracking");
    await expect(page.getByRole("grid")).toHaveCount(2);
    await check();
  });
});

test("at 200% zoom nothing scrolls sideways", async ({ page }) => {
  await page.setViewportSize({ width: 640, height: 400 });
  await open(page);
  for (const name of ["Sumdoku", "Sum-grid", "N-Queens", "Contest"]) {
    await tab(page, name).click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(
      0,
    );
    await expect(button(page, "Solve")).toBeInViewport();
  }
});

/** Writes records into IndexedDB, as an earlier visit left them. */
async function fillDatabases(databases) {
  for (const { name, store, records } of databases) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => {
      const created = opening.result.createObjectStore(store);
      for (const [key, value] of Object.entries(records)) created.put(value, key);
    };
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    opening.result.close();
  }
}

// Each file was written by the release that introduced its format version, and never changes.
for (const version of readdirSync("tests/fixtures/stored")) {
  const { games, contest } = JSON.parse(readFileSync(`tests/fixtures/stored/${version}`, "utf8"));

  for (const { title, storage, link, runLink, expected, fields, undos } of games) {
    const expectGame = async (page) => {
      // What a screen reader is told of the board includes pencil marks and locks.
      for (const text of expected)
        await expect.poll(() => page.locator(".board").ariaSnapshot()).toContain(text);
      expect(await sharedGame(page)).toMatchObject(fields);
    };

    test(`${version}: a saved ${title} game opens with its history`, async ({ page }) => {
      await page.addInitScript((storage) => Object.assign(localStorage, storage), storage);
      await open(page, title);
      await expectGame(page);
      for (let undo = 0; undo < undos; undo++) await button(page, "Undo").click();
      await expect(button(page, "Undo")).toBeDisabled();
      // One more move was undone before the game was saved.
      for (let redo = 0; redo <= undos; redo++) await button(page, "Redo").click();
      await expect(button(page, "Redo")).toBeDisabled();
      await expect(page.getByRole("alert")).toHaveCount(0);
    });

    test(`${version}: ${title} links open`, async ({ page }) => {
      await page.goto(`./#${link}`);
      await expectGame(page);
      await page.goto(`./#${runLink}`);
      await expect(page.locator(".lane-figures")).toHaveAttribute("data-step", "3");
      await expect(button(page, "Watch")).toBeVisible();
    });
  }

  test(`${version}: a stored contest input opens with the output that answers it`, async ({ page }) => {
    // A page of the same site that runs none of its script.
    const blank = { contentType: "text/html", body: "<link rel=icon href=icon.svg>" };
    await page.route("**/blank", (route) => route.fulfill(blank));
    await page.goto("./blank");
    await page.evaluate((storage) => void Object.assign(localStorage, storage), contest.storage);
    await page.evaluate(fillDatabases, contest.databases);
    await page.goto("./");
    await expect(heading(page)).toHaveAccessibleName(contest.expected.heading);
    await expect(myOutput(page)).toHaveValue(contest.expected.output);
    await button(page, "Check my output").click();
    await expect(verdict(page)).toContainText(contest.expected.verdict);
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
}
