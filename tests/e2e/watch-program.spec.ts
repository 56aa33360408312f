// Watching one's own program, from the editor and from a file, and the Python beside the pseudo-code.
import { readFileSync } from "node:fs";
import { code, JUDGED, openEditor, openProgram, runTests } from "./my-program.ts";
import { button, expect, expectAccessible, expectFits, open, PHONE, paste, tab, test } from "./support.ts";

const STEPS = readFileSync("tests/fixtures/samples/queens-steps.txt", "utf8");

const timeline = (page) => page.getByRole("slider", { name: "Timeline" });
const figure = (page, name) => page.getByRole("figure", { name, exact: true });
const sentence = (page) => page.locator(".watch-sentence").last();
const choose = (page, buffer) =>
  page.locator("#files").setInputFiles({ name: "steps.txt", mimeType: "text/plain", buffer });

async function openTextbook(page, puzzle, strategy) {
  await open(page, puzzle, "Watch");
  await page.getByLabel("Strategy").selectOption({ label: strategy });
  await expect(page.getByLabel("Strategy").locator(":checked")).toHaveText(strategy);
  await tab(page, "Python").click();
  await expect(figure(page, "Python")).toContainText("def show");
  await button(page, "Open in My program").click();
  await expect(code(page)).toContainText(strategy.toLowerCase(), { ignoreCase: true });
}

test("textbook backtracking opens as my program, is watched line by line, and ties with ours", async ({
  page,
}) => {
  test.slow();
  await openTextbook(page, "N-Queens", "Backtracking");
  await button(page, "Watch my program").click();
  await expect(page.getByText(/^Step \d+ of 12$/)).toBeVisible(JUDGED);
  await page.getByLabel("Board size N").fill("8");
  await page.keyboard.press("Enter");
  await expect(page.getByText(/^Step \d+ of 218$/)).toBeVisible(JUDGED);
  await timeline(page).fill("5");
  const lit = figure(page, "Your source").locator("[aria-current]");
  await expect(lit).toHaveText("show(columns)");
  await button(page, "Step forward").click();
  await expect(sentence(page)).toHaveText("Row 6 has no square left.");
  await expect(lit).toContainText("no square left");
  await expect(lit).toBeInViewport();
  await expect(figure(page, "Search tree")).toContainText("5 guesses, 1 dead end");
  await expectAccessible(page);

  await page.getByLabel("Race against").selectOption("backtracking");
  await expect(page.getByText("The race is by queens placed")).toBeVisible();
  await button(page, "Go to the end").click();
  await expect(sentence(page)).toHaveText("A tie: both need 113 queens placed.");
  await button(page, "Backtracking").click();
  await expect(page.locator(".watch-counters div", { hasText: "queens placed" })).toHaveText(/113$/);

  await page.reload();
  await expect(figure(page, "Pseudo-code")).toBeVisible();
  await expect(page.getByLabel("Strategy")).not.toContainText("My program");
});

test("a program that is endless, silent or broken says so", async ({ page }) => {
  test.slow();
  const watch = async (name, source) => {
    await openProgram(page, name, source);
    await button(page, "Watch my program").click();
  };
  await openEditor(page, "N-Queens");
  await watch("broken.py", "x = (\n");
  await expect(page.getByRole("alert")).toHaveText("Your program does not compile.", JUDGED);
  await expect(page.getByText("SyntaxError")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Back to my program").click();
  await watch("silent.py", "print(1 // 0)\n");
  await expect(page.getByRole("alert")).toContainText(/ZeroDivisionError.*no steps/, JUDGED);
  await button(page, "Back to my program").click();
  await watch("endless.py", 'import sys\nprint("show 1 . . .", file=sys.stderr)\nwhile True: pass\n');
  await expect(page.getByText("1 step so far")).toBeVisible(JUDGED);
  await button(page, "Cancel").click();
  await expect(page.getByText("You stopped your program. The start is kept: 1 step.")).toBeVisible();
  await expect(sentence(page)).toHaveText("A queen goes to row 1, column 2.");
});

for (const [puzzle, strategy] of [
  ["N-Queens", "Formula"],
  ["Sumdoku", "Deduction"],
  ["Sum-grid", "Annealing"],
]) {
  test(`${puzzle}: the Python for ${strategy} is accepted as it opens`, { tag: "@long" }, async ({
    page,
  }) => {
    test.setTimeout(2 * JUDGED.timeout);
    await openTextbook(page, puzzle, strategy);
    expect(await runTests(page)).toMatch(/^accepted/i);
  });
}

test("pasted steps show a broken rule, and a bad line its number", async ({ page }) => {
  await open(page, "Sum-grid", "Contest");
  await paste(page, "puzzle = [0 0 2 0; 1 0 0 4; 0 0 0 0; 1 0 2 0]\nlist = [1 2 3 4 5 6 7 8 9 10 11]");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await paste(page, `starting\nshow 99${" .".repeat(15)}\nshow 1 2\n`);
  await expect(page.getByText(/on line 3: expected 16 values/)).toBeVisible();
  await expect(sentence(page)).toContainText("Broken rule: 99 is not in the list");
  await expect(page.getByRole("gridcell").first()).toContainText("99");
  await expect(page.getByRole("gridcell").first()).toHaveClass(/faulty/);
});

test("steps that come with their input are drawn on it, unless it cannot be read", async ({ page }) => {
  const drop = (input) =>
    page
      .locator("#files")
      .setInputFiles(
        Object.entries({ "steps.txt": `show . . 2 . 7${" .".repeat(11)} # first`, "case.in": input }).map(
          ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) }),
        ),
      );
  await open(page, "Sumdoku");
  await drop("puzzle = [0 0 2 0; 7 0 0 0; 0 0 0 0; 0 0 0 0]\nlist = [1 2 3 4 5 6 7 8 9 10 11 12 13 14]");
  await expect(sentence(page)).toHaveText("first");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await drop("puzzle = [0 0 2 0; 7 0 oops");
  await expect(button(page, "Watch it anyway")).toBeVisible();
  await expect(tab(page, "Contest")).toHaveAttribute("aria-selected", "true");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a file of steps from PowerShell finds its puzzle, and fits", async ({ page }) => {
    await open(page, "Sumdoku");
    await choose(page, Buffer.from(`\ufeff${STEPS.replaceAll("\n", "\r\n")}`, "utf16le"));
    await expect(page.getByRole("alert")).toContainText("line 1: expected 81 values");
    await button(page, "Read it as N-Queens").click();
    await timeline(page).fill("3");
    await expect(page.getByText("Step 3 of 12")).toBeVisible();
    await expect(sentence(page)).toHaveText("row 3 has no safe square");
    await expect(button(page, "Code")).toHaveCount(0);
    await expectFits(page, [page.locator(".board-box"), sentence(page), timeline(page)]);
  });
});
