// Watch as a teacher uses it.
import { writeLink } from "../../www/src/state/link.ts";
import {
  boardText,
  button,
  choosePuzzle,
  expect,
  expectAccessible,
  expectFits,
  fromMenu,
  open,
  PHONE,
  shareLink,
  tab,
  test,
} from "./support.ts";

const timeline = (page) => page.getByRole("slider", { name: "Timeline" });
const figure = (page, name) => page.getByRole("figure", { name, exact: true });
const runningLine = (page) => figure(page, "Pseudo-code").locator("[aria-current]");
const sentence = (page) => page.locator(".watch-sentence");
const boards = (page) => page.locator(".watch-side > .board-box");
const queensLink = async (n, run) =>
  `./#${await writeLink({ kind: "queens", game: { n }, run: { seed: 0, ...run } })}`;

test("a lecture on eight queens: code, tree, jumps, an image, Present and Growth", async ({ page }) => {
  await open(page, "N-Queens", "Watch");
  await page.getByLabel("Board", { exact: true }).selectOption("8");
  await expect(page.getByText(/^Step \d+ of 324$/)).toBeVisible();
  await expect(page.getByLabel("Strategy")).toHaveValue("backtracking");
  await button(page, "Pause").click();
  await button(page, "Go to the start").click();
  await button(page, "Next dead end").click();
  await expect(sentence(page)).toHaveText("Dead end: every square of row 6 is attacked.");
  await expect(runningLine(page)).toHaveText(/dead end/);
  await button(page, "Step forward").click();
  await expect(runningLine(page)).toHaveText(/take back/);
  await button(page, "Step back").click();
  await expect(timeline(page)).toHaveValue("6");
  await button(page, "Previous guess").click();
  await expect(timeline(page)).toHaveValue("5");
  await page.reload();
  await expect(page.getByText("Step 5 of 324")).toBeVisible();

  await page.getByRole("slider", { name: "Speed" }).press("End");
  await button(page, "Resume").click();
  const tree = figure(page, "Search tree");
  await expect(tree).toContainText("113 guesses, 42 dead ends");
  await expect(tree.locator(".figure-room g")).toHaveCount(114);
  await expectAccessible(page);
  await tree.locator("g", { hasText: "R2C5" }).locator("circle").click();
  await expect(sentence(page)).toHaveText(
    "The queen tries row 2, column 5, the next safe square of her row.",
  );

  const saving = page.waitForEvent("download");
  await fromMenu(page, "Save this step as an image");
  expect((await saving).suggestedFilename()).toMatch(/^queens-backtracking-step-\d+\.png$/);

  await page.setViewportSize({ width: 1280, height: 720 });
  await button(page, "Present").click();
  await expect(page.getByRole("banner")).toBeHidden();
  await page.keyboard.press("ArrowRight");
  await expect(sentence(page)).toContainText("A queen goes to row 3, column 2");
  const fontSize = (text) =>
    text.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  expect(await fontSize(sentence(page).locator("span"))).toBeGreaterThan(30);
  expect(await fontSize(runningLine(page))).toBeGreaterThan(21);
  await page.keyboard.press("Escape");

  await button(page, "Growth").click();
  await page.getByText("The same as a table").click();
  await expect(button(page, "Backtracking, N = 8: 899 squares examined")).toBeVisible();
  await button(page, "Formula, N = 300: 300 squares examined").waitFor();
  await page.getByText("The same as a table").click();
  await expectAccessible(page);
  // The formula's first point is the lowest at the left edge.
  const plot = figure(page, "Growth").locator(".u-over");
  const { width, height } = await plot.boundingBox();
  await plot.click({ position: { x: 0.02 * width, y: 0.93 * height } });
  await expect(page.getByLabel("Strategy")).toHaveValue("formula");
  await expect(page.getByLabel("Board", { exact: true })).toHaveValue("4");
});

test("a race has one chart and a winner, and its link survives a reload", async ({ page, context }) => {
  await open(page, "Sumdoku", "Watch");
  await button(page, "See the tree of backtracking").click();
  await expect(figure(page, "Search tree")).toContainText(/[1-9]\d* guess/);
  await page.getByLabel("Strategy").selectOption("deduction");
  await expect(page.getByLabel("Race against").locator("option")).toHaveText(["No race", "Backtracking"]);
  await page.getByLabel("Race against").selectOption("backtracking");
  await expect(page.getByText(/^Work [\d,]+ of [\d,]+$/)).toBeVisible();
  await timeline(page).fill("300");
  await expect(boards(page).last()).toHaveAttribute("data-step", /^\d{3}$/);
  const shown = await boardText(page);
  const other = await context.newPage();
  await other.goto(await shareLink(page));
  await other.reload();
  await expect.poll(() => boardText(other)).toBe(shown);

  await button(other, "Go to the end").click();
  await expect(other.getByText(/ wins with less work: [\d,]+ cells examined/)).toBeVisible();
  await expect(figure(other, "Chart").locator("canvas")).toHaveCount(1);
  // A reload keeps what the visitor has done since, and opening the link again does not.
  const link = other.url();
  await other.reload();
  await expect(other.getByText(/ wins with less work: /)).toBeVisible();
  expect((await boardText(other)).replaceAll(/[^\d]/g, "")).toMatch(/^(\d{81})\1$/);
  await expectAccessible(other);
  await other.goto("about:blank");
  await other.goto(link);
  await expect.poll(() => boardText(other)).toBe(shown);
});

test("a deep link shows progress, and in a frame presents without storing anything", async ({
  page,
  baseURL,
}) => {
  const link = await queensLink(30, { strategies: ["backtracking"], step: 150_000_000, present: true });
  await page.route("**/lecture", (route) =>
    route.fulfill({
      contentType: "text/html",
      body: `<iframe width="1260" height="720" src="${link}"></iframe>`,
    }),
  );
  await page.goto(`${baseURL}lecture`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByText("Running the solver to step 150,000,000")).toBeVisible();
  await expect(frame.getByRole("progressbar")).toHaveAttribute("value", /^0\.\d+/);
  await button(frame, "Cancel").click();
  await expect(frame.getByRole("heading", { name: "N-Queens: Backtracking" })).toBeVisible();
  await button(frame, "Next dead end").click();
  await expect(sentence(frame)).toContainText("Dead end");
  expect(await page.evaluate(async () => [await indexedDB.databases(), localStorage.length])).toEqual([
    [],
    0,
  ]);
});

test("a presentation in a tab survives a reload, and leaves the visitor's game on the board", async ({
  page,
}) => {
  await open(page, "N-Queens");
  await expect(page.getByText("1 of 8 placed")).toBeVisible();
  await page.goto(await queensLink(8, { strategies: ["backtracking"], step: 5, present: true }));
  await expect(page.getByText("Step 5 of 324")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowUp");
  await expect(page.getByText("Step 6 of 324")).toBeVisible();
  const speed = await page.getByRole("slider", { name: "Speed" }).inputValue();
  await page.reload();
  await expect(page.getByText("Step 6 of 324")).toBeVisible();
  await expect(page.getByRole("slider", { name: "Speed" })).toHaveValue(speed);
  await button(page, "Stop presenting").click();
  await tab(page, "Play").click();
  await expect(page.getByText("1 of 8 placed")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("board, sentence and transport fit, and a race shows one board at a time", async ({ page }) => {
    await open(page, "N-Queens", "Watch");
    const parts = [
      boards(page),
      sentence(page).locator("span"),
      timeline(page),
      ...["Go to the start", "Go to the end", "Previous guess", "Next improvement"].map((name) =>
        button(page, name),
      ),
    ];
    for (const puzzle of ["N-Queens", "Sum-grid", "Sumdoku"]) {
      await choosePuzzle(page, puzzle);
      await button(page, "Go to the start").click();
      await expect(boards(page)).toHaveAttribute("data-step", "0");
      await expectFits(page, parts);
    }
    await fromMenu(page, "Strategy and race");
    await page.getByLabel("Race against").selectOption("backtracking");
    await button(page, "Watch it").click();
    await button(page, "Pause").click();
    await button(page, "Backtracking").click();
    await expect(page.getByRole("grid")).toHaveAccessibleName("Sumdoku: Backtracking");
    await expectFits(page, parts);
    await button(page, "Code").click();
    await expect(runningLine(page)).toBeInViewport();
    await expectAccessible(page);
  });
});
