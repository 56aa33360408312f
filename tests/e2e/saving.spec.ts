// Nothing is lost: to another game, a reload, a second tab, full storage or a later release.
import { readFileSync } from "node:fs";
import { deflateSync, inflateSync } from "node:zlib";
import { writeLink } from "../../www/src/state/link.ts";
import { builtFiles, responseTo } from "./host.ts";
import {
  boardText,
  button,
  downloaded,
  enterDigit,
  expect,
  expectAccessible,
  expectFits,
  newGame,
  open,
  openDialog,
  paste,
  shareLink,
  tab,
  test,
} from "./support.ts";

const expectBoard = (page, text: string) => expect.poll(() => boardText(page)).toBe(text);
const savedRows = (page) => page.getByRole("list", { name: "Saved games" }).getByRole("listitem");

async function resume(page, place: number) {
  await openDialog(page, "Saved games");
  await savedRows(page).nth(place).getByRole("button").first().click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Opens a page of the same site that runs none of its script. */
async function openBlank(page) {
  await page.route("**/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: "<link rel=icon href=icon.svg>" }),
  );
  await page.goto("./blank");
}

test("each game keeps its own moves, and is renamed, exported, deleted and imported", async ({ page }) => {
  await open(page);
  await enterDigit(page, "2");
  const beforeLastMove = await boardText(page);
  await enterDigit(page, "6");
  const first = await boardText(page);
  await newGame(page, "Medium");
  await expect(button(page, "Go back")).toBeVisible();
  await enterDigit(page, "1");
  for (let undo = 0; undo < 2; undo++) await page.keyboard.press("Control+z");
  await enterDigit(page, "3");
  const second = await boardText(page);

  await resume(page, 1);
  await expectBoard(page, first);
  await button(page, "Undo").click();
  await page.reload();
  await expectBoard(page, beforeLastMove);

  await openDialog(page, "Saved games");
  const rows = savedRows(page);
  await expect(rows).toHaveText([/Easy.*of 81.*On the board/, /Medium.*of 81/]);
  await button(rows.first(), "Rename").click();
  await page.keyboard.type("<b>Mine</b>\n");
  await expect(rows.first()).toContainText("<b>Mine</b>");
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(button(page, "Import")).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 1280, height: 800 });
  const file = {
    name: "games.json",
    mimeType: "application/json",
    buffer: await downloaded(page, "Export all"),
  };
  await button(rows.first(), "Delete").dblclick();
  await expect(button(page, "Delete for good")).toHaveCount(0);
  await button(rows.first(), "Delete").click();
  await button(page, "Delete for good").click();
  await expect(rows).toHaveText([/Medium.*On the board/]);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Import").click()]);
  await chooser.setFiles({ ...file, buffer: file.buffer.subarray(0, 300) });
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("cut short");
  await button(page, "Close").click();
  await expectBoard(page, second);

  await page.locator("#files").setInputFiles(file);
  await expect(page.getByText("Imported 1 item. 1 was here already.")).toBeVisible();
  await resume(page, 0);
  await button(page, "Redo").click();
  await expectBoard(page, first);
});

test("over plain HTTP, two tabs that change one game keep one each", async ({ page, context }) => {
  const files = builtFiles();
  await context.route("http://games.test/**", (route) =>
    route.fulfill(responseTo(route.request().url(), files)),
  );
  const other = await context.newPage();
  await page.goto("http://games.test/games/");
  expect(await page.evaluate(() => "locks" in navigator)).toBe(false);
  await enterDigit(page, "2");
  await other.goto(page.url());
  await expectBoard(other, await boardText(page));
  await enterDigit(other, "6");
  await enterDigit(page, "7");
  await expect(page.getByText("Another tab changed this game too")).toBeVisible();
  const mine = await boardText(page);
  const theirs = await boardText(other);
  await Promise.all([page.reload(), other.reload()]);
  await expectBoard(other, theirs);
  await expectBoard(page, mine);
  await resume(page, 1);
  await expectBoard(page, theirs);
});

test("a move outlives a page that closes before it is written, and storage that fails", async ({
  page,
  context,
}) => {
  await open(page);
  await expect(page.getByRole("grid")).toBeVisible();
  const blocker = await context.newPage();
  await openBlank(blocker);
  await blocker.evaluate(async () => {
    const opening = indexedDB.open("gridwright");
    await new Promise((resolve) => opening.addEventListener("success", resolve));
    const store = opening.result.transaction("headers", "readwrite").objectStore("headers");
    const stayBusy = () => store.count().addEventListener("success", stayBusy);
    stayBusy();
  });
  await enterDigit(page, "2");
  const first = await boardText(page);
  await page.goto("about:blank");
  await blocker.close();
  await open(page);
  await expectBoard(page, first);

  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    const { delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
    IDBObjectStore.prototype.delete = function (key) {
      if (this.name === "headers") IDBObjectStore.prototype.put = put;
      return remove.call(this, key);
    };
  });
  await newGame(page, "Easy");
  await enterDigit(page, "5");
  await enterDigit(page, "6");
  const second = await boardText(page);
  await expect(page.getByRole("alert")).toContainText("not being saved");
  await expectFits(page, [page.getByRole("grid"), button(page, "Free space")]);
  await button(page, "Free space").click();
  await button(savedRows(page).nth(1), "Delete").click();
  await button(page, "Delete for good").click();
  await expect(savedRows(page)).toHaveCount(1);
  await button(page, "Close").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expectBoard(page, second);
});

test("marked games are deleted together, but only those that the list shows", async ({ page }) => {
  await open(page, "N-Queens");
  await newGame(page, "Easy");
  await tab(page, "Sum-grid").click();
  for (let games = 0; games < 2; games++) await newGame(page, "Easy");
  await openDialog(page, "Saved games");
  await button(savedRows(page).first(), "Delete").click();
  await button(page, "Mark all").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("3 marked.");
  await button(page, "Sum-grid").click();
  await button(page, "Delete for good").click();
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Deleted 2 items.");
  await button(page, "All").click();
  await expect(savedRows(page)).toHaveText([/N-Queens/]);
});

test("games that would overfill localStorage are all kept, and so are later moves", async ({ page }) => {
  await open(page);
  const games = [1, 2, 3].flatMap((offset) => [
    {
      kind: "sumgrid",
      game: {
        givens: Array(81).fill(0),
        list: Array.from({ length: 100_000 }, (_, at) => offset + (at % 6) / 7 + 1 / 11),
      },
    },
    { kind: "queens", game: { n: 300, walls: [300 * offset, ...Array(80_000).fill(0)] } },
  ]);
  const board = page.locator(".play-board");
  for (const game of games) {
    const before = await board.getAttribute("data-game");
    await paste(page, `${page.url()}#${await writeLink(game)}`);
    await expect(board).not.toHaveAttribute("data-game", before);
  }
  await tab(page, "Sumdoku").click();
  await enterDigit(page, "2");
  const position = await boardText(page);
  await page.reload();
  await expectBoard(page, position);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await openDialog(page, "Saved games");
  await expect(savedRows(page).first()).toHaveAttribute("aria-setsize", "7");
});

test("a link leaves moves out unless asked, resumes when opened again, and says when it is damaged", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await expect(page.getByRole("grid")).toBeVisible();
  const bare = await boardText(page);
  await enterDigit(page, "6");
  const shared = await boardText(page);
  const linkWithMoves = await shareLink(page, { withMoves: true });
  expect(linkWithMoves.split("#")[1].length).toBeLessThan(250);

  await openDialog(page, "Share");
  await button(page, "Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await expectAccessible(page);
  const bareImage = await downloaded(page, "Save image");
  await page.getByLabel("Include my moves").check();
  expect((await downloaded(page, "Save image")).equals(bareImage)).toBe(false);
  await button(page, "Close").click();

  await page.goto(link);
  await expectBoard(page, bare);
  await expect(page).not.toHaveURL(/#/);
  await enterDigit(page, "2");
  const playedOn = await boardText(page);
  await paste(page, linkWithMoves);
  await expectBoard(page, shared);
  await page.goto(link);
  await expectBoard(page, playedOn);

  for (const [fragment, message] of [
    [link.split("#")[1].slice(0, -7), "damaged"],
    [`v1.${"A".repeat(100_000)}`, "too large"],
    [await writeLink({ kind: "constructor", game: {} }), "damaged"],
    ["<img src=x onerror=alert(1)>", "damaged"],
  ]) {
    await page.goto(`./#${fragment}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await button(page, "Dismiss").click();
  }
  await expectBoard(page, playedOn);
});

const v1 = JSON.parse(readFileSync("tests/fixtures/stored/v1.json", "utf8"));

test("version 1's games open with their moves, and so do its links", async ({ page }) => {
  await openBlank(page);
  await page.evaluate(
    (games) => void Object.assign(localStorage, ...games.map(({ storage }) => storage)),
    v1.games,
  );
  await page.goto("./");
  await expect(tab(page, "N-Queens")).toHaveAttribute("aria-selected", "true");
  for (const { title, link, expected } of v1.games) {
    // What a screen reader is told of the board includes pencil marks and locks.
    const expectGame = () =>
      expect(async () => {
        const told = await page.getByRole("main").ariaSnapshot();
        for (const text of expected) expect(told).toContain(text);
      }).toPass({ timeout: 20_000 });
    await tab(page, title).click();
    await expectGame();
    // One more move was undone before the game was saved.
    await button(page, "Redo").click();
    await expect(button(page, "Redo")).toBeDisabled();
    await expect(button(page, "Undo")).toBeEnabled();
    await page.goto(`./#${link}`);
    await expect(button(page, "Undo")).toBeDisabled();
    await expectGame();
  }
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(":save:");
});

test("version 1's run links open, and stay in the address bar until the run is left", async ({ page }) => {
  const expectRun = () => expect(page.getByRole("slider", { name: "Timeline" })).toHaveValue("3");
  const expectChoice = async (strategy, seed) => {
    await expect(page.getByLabel("Strategy")).toHaveValue(strategy);
    // A strategy that leaves nothing to chance has no Seed field.
    if (seed === null) await expect(page.getByLabel("Seed")).toBeHidden();
    else await expect(page.getByLabel("Seed")).toHaveValue(seed);
  };
  const choices = { Sumdoku: ["deduction", null], "Sum-grid": ["optimiser", "0"], "N-Queens": ["auto", "0"] };
  for (const { title, runLink } of v1.games) {
    await page.goto(`./#${runLink}`);
    await expect(tab(page, title)).toHaveAttribute("aria-selected", "true");
    await expectRun();
    const [strategy, seed] = choices[title];
    await expectChoice(strategy, seed);
  }
  // The stored links all have the default seed, so one is given another.
  const { runLink } = v1.games.find(({ title }) => title === "Sum-grid");
  const text = inflateSync(Buffer.from(runLink.slice("v1.".length), "base64url")).toString();
  await page.goto(`./#v1.${deflateSync(text.replace('"seed":0', '"seed":7')).toString("base64url")}`);
  await expectChoice("optimiser", "7");
  await page.reload();
  await expectRun();
  await expectChoice("optimiser", "7");
  await tab(page, "Play").click();
  await expect(page).not.toHaveURL(/#/);
});

test("a presentation in a frame stores nothing", async ({ page }) => {
  const run = { strategies: ["backtracking"], seed: 0, step: 3, present: true };
  await openBlank(page);
  await page.setContent(
    `<iframe src="./#${await writeLink({ kind: "queens", game: { n: 6 }, run })}"></iframe>`,
  );
  await expect(page.frameLocator("iframe").getByRole("slider", { name: "Timeline" })).toBeAttached();
  const stored = async () => [await indexedDB.databases(), localStorage.length, sessionStorage.length];
  expect(await page.evaluate(stored)).toEqual([[], 0, 0]);
});

test("version 1's contest input opens with the output that answers it", async ({ page }) => {
  await openBlank(page);
  await page.evaluate(async ({ storage, databases }) => {
    Object.assign(localStorage, storage);
    for (const { name, store, records } of databases) {
      const opening = indexedDB.open(name);
      opening.onupgradeneeded = () => {
        const created = opening.result.createObjectStore(store);
        for (const [key, value] of Object.entries(records)) created.put(value, key);
      };
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      opening.result.close();
    }
  }, v1.contest);
  await page.goto("./");
  await expect(tab(page, "Contest")).toHaveAttribute("aria-selected", "true");
  await expect(page.getByRole("main")).toContainText("boards.in");
  await expect(page.getByRole("row", { name: /N = 4/ })).toContainText("right");
  await expect(page.getByRole("row", { name: /N = 5/ })).toContainText("wrong answer");
});
