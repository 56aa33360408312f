// Bad input, the user's own output, and that none of it is ever lost.
import {
  cases,
  editor,
  expectQueens,
  flaw,
  GLYPHS,
  GRID,
  heading,
  myOutput,
  openFile,
  PUBLISHED,
  repeated,
  SUMDOKU,
  SUMGRID,
  solved,
  unfold,
  verdict,
} from "./contest-support.ts";
import { button, expect, expectAccessible, open, paste, tab, test } from "./support.ts";

const STRAY = SUMDOKU.replace("<<>==<", "<<x==<");
const REPEAT = GRID.replace(/^(\d) \d/, "$1 $1");

test("bad input stays in the editor with its place marked, and is mended there", async ({ page }) => {
  await open(page);
  await paste(page, "8");
  await solved(page);
  await paste(page, STRAY);
  await expect(flaw(page)).toContainText("Line 7, column 3: expected");
  await expect(page.locator("mark")).toHaveText("x");
  await button(page, "Solve").click();
  await expectAccessible(page);
  await expect(button(page, "Download output")).toHaveCount(0);
  await page.reload();
  await expect(editor(page)).toHaveValue(STRAY);
  await button(page, "Go to line 7").click();
  await page.keyboard.type(">");
  expect(await solved(page)).toBe(`1\n${GRID}`);
});

test("a flaw deep in a long text is mended through a window on it", async ({ page }) => {
  await open(page);
  const { input, output } = repeated(10_000);
  await openFile(page, "long.in", input.replace("\n9000\n<", "\n9000\n?").replaceAll("\n", "\r\n"));
  await expect(flaw(page)).toContainText("Line 143987, column 1");
  await expect(page.locator("mark")).toBeInViewport();
  expect((await editor(page).inputValue()).length).toBeLessThan(20_000);
  await button(page, "Earlier lines").click();
  await expect(page.locator("mark")).toHaveCount(0);
  await button(page, "Go to line 143987").click();
  await page.keyboard.type("<");
  expect((await solved(page)) === output).toBe(true);
});

test("a wrong count gives both numbers, and an offer to go on that outlives a reload", async ({ page }) => {
  await open(page);
  await paste(page, `3\n1\n${GLYPHS}`);
  await expect(flaw(page)).toContainText(/3 sets.*found 1/);
  await button(page, "Go on with the 1 case given").click();
  await expect(page.getByText("going on with the 1 given")).toBeVisible();
  await page.reload();
  expect(await solved(page)).toBe(`1\n${GRID}`);
});

test("typed input is solved at once, and survives a reload and the next paste", async ({ page }) => {
  await open(page);
  await tab(page, "Contest").click();
  await editor(page).pressSequentially("2\n5\n6");
  await page.reload();
  await expect(editor(page)).toHaveValue("2\n5\n6");
  await paste(page, SUMGRID);
  await expect(heading(page)).toHaveText("1 sum-grid");
  await unfold(page, "Earlier texts");
  await button(page, "Input: 2 5 6").click();
  await button(page, "Edit the input").click();
  await editor(page).fill("2\n5\n7");
  expectQueens(await solved(page), [5, 7]);
});

test("undo, redo and reload bring back each input with its output", async ({ page }) => {
  await open(page);
  await paste(page, repeated(2).input);
  await paste(page, repeated(2).output);
  await expect(myOutput(page)).toHaveValue(repeated(2).output);
  await paste(page, repeated(3).input);
  await expect(heading(page)).toHaveText("3 Sumdoku sets");
  await expect(myOutput(page)).toHaveValue("");
  await page.reload();
  await expect(heading(page)).toHaveText("3 Sumdoku sets");
  await button(page, "Undo").click();
  await expect(heading(page)).toHaveText("2 Sumdoku sets");
  await expect(myOutput(page)).toHaveValue(repeated(2).output);
  await button(page, "Undo").click();
  await expect(editor(page)).toHaveValue("");
  await button(page, "Redo").click();
  expect(await solved(page)).toBe(repeated(2).output);
});

test("without IndexedDB there is a notice, and the page works on", async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("off", "SecurityError");
    };
  });
  await open(page);
  await paste(page, SUMDOKU);
  expect(await solved(page)).toBe(`1\n${GRID}`);
  await expect(page.getByRole("alert")).toContainText("Contest input cannot be saved");
  await page.reload();
  await expect(page.getByText("no longer stored")).toBeVisible();
  expect(await solved(page)).toBe(GRID);
});

test("input that arrives while the solver cannot load is kept for another try", async ({
  page,
  context,
  pageErrors,
}) => {
  await context.route("**/*.wasm", (route) => route.abort());
  await open(page);
  await paste(page, SUMDOKU);
  await expect(editor(page)).toHaveValue(SUMDOKU);
  await context.unroute("**/*.wasm");
  expect(await solved(page)).toBe(`1\n${GRID}`);
  pageErrors.length = 0;
});

test("Sumdoku: a pasted output opens its first failure beside our answer", async ({ page }) => {
  await open(page);
  const { input, output } = repeated(5000);
  await paste(page, input);
  await paste(
    page,
    output
      .replace(`\n4000\n${GRID}`, `\n4000\n${REPEAT}`)
      .replace(`\n4500\n${GRID}`, "\n4500\nno solution\n"),
  );
  await expect(verdict(page)).toContainText(`Case 4,000, wrong answer: row 1 has two ${GRID[0]}s`);
  const cell = (name: string) => page.getByRole("grid", { name, exact: true }).getByRole("gridcell").nth(1);
  await expect(cell("Your answer")).toContainText(GRID[0]);
  await expect(cell("Your answer")).toHaveAccessibleName(/breaks a rule/);
  await expect(cell("Our answer")).toContainText(GRID[2]);
  await expect(cases(page).getByRole("option", { selected: true })).toContainText("Case 4,000");
  await expectAccessible(page);
  await button(page, "Next failure").click();
  await expect(verdict(page)).toContainText("Case 4,500");
  await tab(page, "Play").click();
  await expect(page.getByRole("grid")).toHaveCount(1);
});

test("Sumdoku: a valid grid that is not the smallest passes only if any will do", async ({ page }) => {
  await open(page);
  await paste(page, `1\n1\n${GLYPHS.replace(/[<=>]/g, ".")}`);
  await myOutput(page).fill(`1\n${GRID}`);
  await button(page, "Check my output").click();
  await expect(verdict(page)).toContainText("not the smallest: first differs at R1C1");
  await page.getByLabel("Any valid grid").check();
  await expect(verdict(page)).toContainText("accepted");
});

test("Sumdoku: a lone grid is checked against the open case", async ({ page }) => {
  await open(page);
  await paste(page, repeated(3).input);
  await cases(page).getByRole("option", { name: "Case 2" }).click();
  await expect(cases(page).getByRole("option", { selected: true })).toContainText("Case 2");
  await paste(page, REPEAT);
  await expect(verdict(page)).toContainText("Case 2, wrong answer: row 1");
  await expect(page.getByRole("region", { name: "Check my output" })).toContainText("against case 2 alone");
});

test("sum-grid: their error stands beside ours, and the output before is kept", async ({ page }) => {
  await open(page);
  await paste(page, SUMGRID);
  await paste(page, PUBLISHED);
  await expect(verdict(page)).toContainText("error 1.8; ours is 1.25");
  await paste(page, PUBLISHED.replace("1.2", "1.3"));
  await expect(verdict(page)).toContainText("1.3 is not in the list");
  await expectAccessible(page);
  await unfold(page, "Earlier texts");
  await page.getByRole("button", { name: "Output: a = [ 4 1.2" }).click();
  await expect(myOutput(page)).toHaveValue(PUBLISHED);
});

test("N-Queens: attacks are named, and unreadable output has its place marked", async ({ page }) => {
  await open(page);
  await paste(page, "2\n4\n5\n");
  await paste(page, "4\n1 3 0 2\n5\n0 1 3 2 4\n");
  await expect(verdict(page)).toContainText(/Case 2, wrong answer: queens in rows 1 and \d share a diagonal/);
  await expect(page.locator(".board-pair canvas")).toHaveCount(2);
  await expectAccessible(page);
  await myOutput(page).fill("4\n1 3 O 2\n");
  await expect(verdict(page)).toHaveCount(0);
  await button(page, "Check my output").click();
  await expect(verdict(page)).toContainText("Case 1, unreadable: line 2, column 5");
  await expect(page.locator("mark")).toHaveText("O");
});

test("N-Queens: a text that is both input and output can be taken either way", async ({ page }) => {
  await open(page);
  await paste(page, "1\n4\n");
  await paste(page, "4\n2 4 1 3\n");
  await expect(heading(page)).toHaveText("4 N-Queens boards");
  await button(page, "Check it as my output").click();
  await expect(verdict(page)).toContainText("must be counted from 0");
});
