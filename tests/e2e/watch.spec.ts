// Watch as a learner and a teacher use it.
import { deflateSync } from "node:zlib";
import { fixture } from "../samples.ts";
import {
  boardText,
  button,
  choosePuzzle,
  expect,
  expectAccessible,
  expectFits,
  fromMenu,
  open,
  openDialog,
  PHONE,
  shareLink,
  tab,
  test,
} from "./support.ts";

const timeline = (page) => page.getByRole("slider", { name: "Timeline" });
const figure = (page, name) => page.getByRole("figure", { name, exact: true });
const field = (page, name) => page.getByLabel(name, { exact: true });
const runningLine = (page) => figure(page, "Pseudo-code").locator("[aria-current]");
const sentence = (page) => page.locator(".frame-line > .watch-sentence");
const boards = (page) => page.locator(".watch-side > .board-box");
const counter = (page, name) => page.locator(".watch-counters div", { hasText: name }).locator("dd");

/** A link as the first release wrote it. */
const linkOf = (kind, game, run) =>
  `./#v1.${deflateSync(JSON.stringify([kind, game, { seed: 0, step: 0, ...run }])).toString("base64url")}`;
const queensLink = (n, run) => linkOf("queens", { n }, run);

/** Waits until the run's length is known, and pauses at its start. */
async function rewind(page, steps: number) {
  await expect(page.getByText(new RegExp(`^Step \\d+ of ${steps}$`))).toBeVisible();
  await timeline(page).fill("1");
  await expect(boards(page)).toHaveAttribute("data-step", "1");
  await timeline(page).fill("0");
  await expect(boards(page)).toHaveAttribute("data-step", "0");
  await timeline(page).blur();
}

/** Where the first dead end of eight queens, at step 6, is marked. */
async function firstDeadEnd(page): Promise<[number, number]> {
  const track = await page.getByRole("img", { name: "Marks on the timeline" }).boundingBox();
  const lane = await page.locator(".timeline-marks .mark-deadEnds").boundingBox();
  return [track.x + (track.width * 6) / 324, lane.y + lane.height / 2];
}

test("a lecture on eight queens: code, marks, counts, the tree, an image, Help and Present", async ({
  page,
}) => {
  await open(page, "N-Queens", "Watch");
  await expect(field(page, "Demonstration")).toHaveValue("Eight queens");
  await expect(field(page, "Strategy").locator("option")).toHaveText([
    "Backtracking",
    "Min-conflicts",
    "Exact search",
    "Formula",
  ]);
  await rewind(page, 324);
  await expect(page.getByRole("slider", { name: "Speed" })).toHaveAttribute("aria-valuetext", /^10 steps/);
  // By hand: the first queen takes the first square, and the second takes the third of its row.
  for (const squares of ["1", "4"]) {
    await button(page, "Step forward").click();
    await expect(counter(page, "squares examined")).toHaveText(squares);
  }
  await page.keyboard.press("d");
  await expect(sentence(page)).toHaveText("Dead end: every square of row 6 is attacked.");
  await expect(runningLine(page)).toHaveText(/dead end/);
  await expect(runningLine(page)).toHaveCSS("font-family", /monospace/);
  await button(page, "Step forward").click();
  await expect(runningLine(page)).toHaveText(/take back/);
  await page.keyboard.press("Shift+G");
  await expect(timeline(page)).toHaveValue("5");
  await page.mouse.click(...(await firstDeadEnd(page)));
  await expect(timeline(page)).toHaveValue("6");

  await page.getByRole("slider", { name: "Speed" }).press("End");
  await button(page, "Resume").click();
  const tree = figure(page, "Search tree");
  await expect(tree).toContainText("113 guesses, 42 dead ends");
  await expect(counter(page, "squares examined")).toHaveText("876");
  await expect(tree.locator(".figure-room g")).toHaveCount(114);
  await expectAccessible(page);
  await tree.locator("g", { hasText: "R2C5" }).locator("circle").click();
  await expect(sentence(page)).toHaveText(
    "The queen tries row 2, column 5, the next safe square of her row.",
  );

  const saving = page.waitForEvent("download");
  await fromMenu(page, "Save this step as an image");
  expect((await saving).suggestedFilename()).toMatch(/^queens-backtracking-step-\d+\.png$/);
  await openDialog(page, "Help");
  await expect(page.getByRole("dialog")).toContainText(/How to use Watch.*Marks.*Next dead end/);
  await button(page, "Close").click();

  await page.setViewportSize({ width: 1280, height: 720 });
  await button(page, "Present").click();
  await expect(page.getByRole("banner")).toBeHidden();
  await page.keyboard.press("ArrowRight");
  await expect(sentence(page)).toContainText("A queen goes to row 3, column 2");
  const fontSize = (text) =>
    text.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  expect(await fontSize(sentence(page).locator("span"))).toBeGreaterThan(30);
  expect(await fontSize(runningLine(page))).toBeGreaterThan(21);
});

test("Watch leaves the game in Play alone, and keeps its own board and step, until Play's menu asks", async ({
  page,
}) => {
  await open(page, "N-Queens", "Watch");
  await field(page, "Board size N").fill("301");
  await page.keyboard.press("Enter");
  await expect(page.locator("input:invalid")).toHaveValue("301");
  await field(page, "Board size N").fill("12");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel(/Backtracking, 12 by 12/)).toBeVisible();
  await field(page, "Strategy").selectOption("formula");
  await rewind(page, 13);
  await expect(figure(page, "Chart")).toBeVisible();
  await expect(figure(page, "Search tree").or(button(page, "Tree"))).toHaveCount(0);
  await timeline(page).fill("5");
  await tab(page, "Play").click();
  await expect(page.getByText("1 of 8", { exact: true })).toBeVisible();
  await tab(page, "Watch").click();
  await expect(page.getByLabel(/Formula, 12 by 12, 5 queens/)).toBeVisible();
  await expect(button(page, "Resume")).toBeVisible();

  await tab(page, "Play").click();
  await fromMenu(page, "Watch the solver");
  await expect(field(page, "Demonstration")).toHaveValue("Your game");
  await button(page, "Go to the start").click();
  await expect(page.getByLabel(/Backtracking, 8 by 8, 1 queen,/)).toBeVisible();
});

test("a race says how it stands, and a link and a reload keep its step, side and figure", async ({
  page,
  context,
}) => {
  await open(page, "Sumdoku", "Watch");
  await field(page, "Demonstration").selectOption("What deduction saves");
  await expect(page.getByText(/^Work [\d,]+ of 204,007$/)).toBeVisible();
  // Deduction does a twentieth of the work, but has the first half of the timeline.
  await timeline(page).fill("51002");
  await expect(page.getByText(/^Work 5,0\d\d of/)).toBeVisible();
  await expect(sentence(page)).toHaveText(/^Cells filled: Deduction \d+, Backtracking \d+\.$/);
  await expect(button(page, "Tree")).toHaveCount(0);
  await button(page, "Backtracking").click();
  await button(page, "Tree").click();
  const shown = await boardText(page);
  const expectKept = async (each) => {
    await expect(button(each, "Backtracking")).toHaveAttribute("aria-pressed", "true");
    await expect(figure(each, "Search tree")).toContainText(/[1-9][\d,]* guesses/);
    await expect.poll(() => boardText(each)).toBe(shown);
  };
  await page.reload();
  await expectKept(page);
  const link = await shareLink(page);
  const other = await context.newPage();
  await other.goto(link);
  await expectKept(other);

  await button(other, "Go to the end").click();
  await button(other, "Chart").click();
  await expect(sentence(other)).toHaveText(/^Deduction wins with less work: 10,072 cells examined/);
  await expect(boards(other).last()).toHaveAttribute("data-step", /^\d{6}$/);
  // A reload keeps what the visitor has done since, and opening the link again does not.
  await other.reload();
  await expect(figure(other, "Chart").locator("canvas")).toHaveCount(1);
  await expect.poll(async () => (await boardText(other)).replaceAll(/\D/g, "")).toMatch(/^(\d{81})\1$/);
  await expectAccessible(other);
  await other.goto("about:blank");
  await other.goto(link);
  await expectKept(other);
});

test("Growth is whole on a laptop and a phone, and each point opens its run", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await open(page, "N-Queens", "Watch");
  await field(page, "Demonstration").selectOption("Growth");
  const parts = [figure(page, "Growth"), page.getByText("Press any point"), button(page, "Table")];
  // The progress bar goes when the last run ends, so its row is checked in its place.
  for (const part of [...parts, page.locator(".growth-status")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await expectFits(page, parts);
  await button(page, "Table").click();
  await expect(button(page, "Backtracking, N = 8: work 876")).toBeVisible();
  await button(page, "Formula, N = 4: work 4").waitFor();
  await button(page, "Table").click();
  await expectAccessible(page);
  // The formula's first point is the lowest at the left edge.
  const plot = figure(page, "Growth").locator(".u-over");
  const { width, height } = await plot.boundingBox();
  await plot.click({ position: { x: 0.02 * width, y: 0.93 * height } });
  await expect(field(page, "Strategy")).toHaveValue("formula");
  await expect(field(page, "Board size N")).toHaveValue("4");
});

test("a swap glides and a jump does not, and the chart's lines show even where they coincide", async ({
  page,
}) => {
  await open(page, "Sum-grid", "Watch");
  await field(page, "Race against").selectOption("");
  await rewind(page, 94);
  await page.evaluate(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...details) {
      globalThis.glides++;
      return animate.apply(this, details);
    };
  });
  const glidesTo = async (step: string) => {
    // Steps in quick succession never glide.
    await page.waitForTimeout(200);
    await page.evaluate("glides = 0");
    await timeline(page).fill(step);
    await expect(boards(page)).toHaveAttribute("data-step", step);
    return page.evaluate("glides");
  };
  expect([await glidesTo("1"), await glidesTo("94")]).toEqual([2, 0]);

  // Hill climbing's current error is always its best.
  const lengthsInOwnColour = (chart: HTMLElement) => {
    const canvas = chart.querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return [...chart.querySelectorAll(".series")].map((swatch) => {
      const { backgroundImage, backgroundColor } = getComputedStyle(swatch);
      const colour = /rgb\((\d+), (\d+), (\d+)/
        .exec(backgroundImage + backgroundColor)
        .slice(1)
        .map(Number);
      const columns = new Set();
      for (let at = 0; at < data.length; at += 4) {
        const isOwn = colour.every((part, index) => Math.abs(part - data[at + index]) < 24);
        if (isOwn && data[at + 3] > 128) columns.add((at / 4) % canvas.width);
      }
      return columns.size / canvas.width;
    });
  };
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    await expect(async () => {
      const [best, current] = await figure(page, "Chart").evaluate(lengthsInOwnColour);
      expect(best).toBeGreaterThan(0.7);
      expect(current).toBeGreaterThan(0.4);
    }).toPass({ timeout: 10_000 });
  }
});

test("released links open on their puzzle, strategy and seed, whatever the browser's language", async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.defineProperty(Navigator.prototype, "language", { value: "en-US@posix" }),
  );
  await page.goto(queensLink(12, { strategies: ["auto", "repair"], seed: 7, step: 3 }));
  await expect(page.getByLabel(/Automatic, 12 by 12, 3 queens/)).toBeVisible();
  await expect(field(page, "Race against")).toHaveValue("repair");
  await expect(field(page, "Seed")).toHaveValue("7");
  await expect(figure(page, "Chart").locator("canvas")).toBeVisible();

  const givens = [9, ...Array(15).fill(0)];
  const grid = {
    givens,
    list: Array.from({ length: 15 }, (_, index) => 20 + index),
    placed: Array(16).fill(-1),
  };
  await page.goto(
    linkOf("sumgrid", grid, { strategies: ["annealing"], seed: 4_000_000_000, temperature: 0.5 }),
  );
  await expect(field(page, "Strategy")).toHaveValue("annealing");
  await expect(field(page, "Seed")).toHaveValue("4000000000");
  await expect(field(page, "Temperature")).toHaveValue("0.5");
  await expect(page.getByRole("gridcell").first()).toHaveText("9");

  const glyphs = fixture("sumdoku.in")
    .replaceAll(/[^<=>]/g, "")
    .slice(0, 108);
  await page.goto(linkOf("sumdoku", { glyphs }, { strategies: ["deduction"], step: 1e6 }));
  const solution = fixture("sumdoku.out").split("\n").slice(1, 10).join("").replaceAll(" ", "");
  await expect.poll(async () => (await boardText(page)).replaceAll("|", "")).toBe(solution);
  await expect(field(page, "Strategy")).toHaveValue("deduction");
});

test("a deep link shows progress, and in a frame presents without storing anything", async ({
  page,
  baseURL,
}) => {
  const link = queensLink(30, { strategies: ["backtracking"], step: 150_000_000, present: true });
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
  // The key does nothing until a step is on show.
  await expect(sentence(frame)).toContainText("Backtracking puts a queen");
  await page.keyboard.press("d");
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
  await expect(page.getByText("1 of 8", { exact: true })).toBeVisible();
  await page.goto(queensLink(8, { strategies: ["backtracking"], step: 5, present: true }));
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
  await expect(page.getByText("1 of 8", { exact: true })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two rows of controls and one menu do everything, and a race shows both boards", async ({ page }) => {
    await open(page, "N-Queens", "Watch");
    await rewind(page, 324);
    const rows = await page
      .locator(".frame :is(button, select, input)")
      .evaluateAll((all) => all.map((each) => each.closest(".watch-toolbar, .transport")?.className));
    expect(new Set(rows)).toEqual(new Set(["watch-toolbar", "transport"]));
    const slider = await timeline(page).boundingBox();
    await timeline(page).tap({ position: { x: slider.width / 2, y: slider.height - 4 } });
    await expect(timeline(page)).toHaveValue(/^1[56]\d$/);
    await page.touchscreen.tap(...(await firstDeadEnd(page)));
    await expect(timeline(page)).toHaveValue("6");
    await button(page, "Eight queens").tap();
    await field(page, "Step buttons").selectOption("Step by dead end");
    await expectAccessible(page);
    await button(page, "Watch it").tap();
    await button(page, "Step forward").tap();
    await expect(timeline(page)).toHaveValue("9");
    await button(page, "Code").tap();
    await expect(runningLine(page)).toBeInViewport();
    await expect(counter(page, "Queens placed")).toHaveText("5");

    const controls = [page.locator(".watch-title"), button(page, "Step back"), timeline(page)];
    const words = [page.locator(".watch-point"), sentence(page).locator("span")];
    await expectFits(page, [figure(page, "Pseudo-code"), ...words, ...controls]);
    await choosePuzzle(page, "Sumdoku");
    await rewind(page, 240);
    await expectFits(page, [boards(page), ...words, ...controls]);
    await choosePuzzle(page, "Sum-grid");
    await button(page, "Annealing").tap();
    await button(page, "Step back").tap();
    await expectFits(page, [boards(page).first(), boards(page).last(), ...words, ...controls]);
    await expectAccessible(page);
    await button(page, "Code").tap();
    await expect(sentence(page)).toHaveText(/^Annealing: \w/);
  });
});

test("the sums of a small grid with decimals stay inside their badges", async ({ page }) => {
  await open(page, "Sum-grid", "Watch");
  await field(page, "Demonstration").selectOption("Proving the best");
  await expect(page.getByText(/^Step [\d,]+ of 4,439$/)).toBeVisible();
  for (const step of ["1776", "4439"]) {
    await timeline(page).fill(step);
    await expect(boards(page)).toHaveAttribute("data-step", step);
    const overflowing = await page
      .locator(".sg-sum")
      .evaluateAll((sums) =>
        sums.filter((sum) => sum.scrollWidth > sum.clientWidth).map((sum) => sum.textContent),
      );
    expect(overflowing).toEqual([]);
  }
});
