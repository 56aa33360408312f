// A contestant's job in the page, with real programs: read the problem, write, run the tests, mend.
import type { Page } from "@playwright/test";
import { SUITE } from "../contest.ts";
import { editor, openFile, rows } from "./contest-support.ts";
import {
  code,
  fixture,
  JUDGED,
  openEditor,
  openProgram,
  runTests,
  status,
  writeProgram,
} from "./my-program.ts";
import {
  button,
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

test.describe.configure({ timeout: 2 * JUDGED.timeout });

const RIGHT = fixture("queens-right.py");
/** Wrong for N = 9, 15, 21 and so on. It prints each N to standard error. */
const WRONG = RIGHT.replace("n % 6 == 3", "n % 6 == 33").replace(
  "    print(n)",
  "$&\n    print('trying', n, file=sys.stderr)",
);

const report = (page: Page) => region(page, "Report");
const excerpt = (page: Page, name: string) =>
  report(page).getByRole("figure", { name, exact: true }).locator("pre");
const results = (page: Page) => page.getByRole("table", { name: "Tests" }).locator("tbody td:nth-child(2)");
const language = (page: Page) => page.getByRole("combobox", { name: "Language" });
const markedLines = (page: Page) => page.locator(".program .cm-line:has(.cm-lintRange-error)");

async function setLimit(page: Page, seconds: number) {
  await fromMenu(page, "Test settings", "Program menu");
  await page.getByRole("spinbutton", { name: /^Time limit/ }).fill(String(seconds));
  await button(page, "Close").click();
}

test("from the problem to a failure on the board, and on to accepted", async ({ page }) => {
  await open(page, "N-Queens", "Contest");
  const problem = page.getByRole("article", { name: "Problem" });
  await expect(problem).toContainText("count columns from 0");
  await expect(problem).toContainText("1 s and 128 MB");
  await expect(problem.getByRole("row", { name: "25 A board of 25×25" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "Write a program").click();
  await expect(page.getByText(/3 s a test.*slower in a browser.*downloads [\d.]+ MB/)).toBeVisible();

  await paste(page, `import sys\n${WRONG}`);
  await expect(code(page)).toContainText("== 33");
  await expect(status(page)).toHaveText("not run yet");
  await setLimit(page, 60);
  expect(await runTests(page)).toBe("wrong answer");
  await expect(results(page)).toHaveText(["accepted", "wrong answer", "wrong answer", "wrong answer"]);
  await expect(excerpt(page, "Input")).toHaveText("1 9");
  await expect(excerpt(page, "Standard error")).toHaveText("trying 9");
  await expect(page.getByRole("figure", { name: "The failing case, with your answer" })).toBeVisible();
  await expectAccessible(page);

  await button(page, "Watch my program").click();
  await expect(tab(page, "Watch")).toHaveAttribute("aria-selected", "true");
  await tab(page, "Contest").click();

  await code(page).getByText("33", { exact: true }).dblclick();
  await page.keyboard.type("3");
  await expect(page.getByText("Before your change")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+Enter");
  await expect(status(page)).toHaveText("accepted", JUDGED);
  await expect(page.getByText("4 of 4", { exact: true })).toBeVisible();

  await tab(page, "Runs").click();
  const runs = page.getByRole("table", { name: "Runs" });
  await expect(runs.getByRole("row", { name: /accepted/ })).toHaveCount(1);
  await expect(runs.getByRole("row", { name: /wrong answer/ })).toHaveCount(1);
  await fromMenu(page, "Bring back its source", "More for Run 1");
  await expect(code(page)).toContainText("== 33");
  await button(page, "Go back").click();
  await expect(code(page)).toContainText("== 3:");
});

test("errors are marked at their lines, and the failing input can be run alone", async ({ page }) => {
  await openEditor(page, "N-Queens");
  await openProgram(page, "a.py", "count = 1\nif count\n    pass\n");
  await setLimit(page, 60);
  expect(await runTests(page)).toBe("compile error");
  await expect(markedLines(page)).toHaveText(["if count"]);
  await page.getByRole("button", { name: /^Line 2: SyntaxError/ }).click();
  await expect(code(page)).toBeFocused();

  // As Windows PowerShell saves it.
  await openFile(
    page,
    "B.PY",
    Buffer.from("\ufeffinput()  # 입력\r\ninput()\r\nprint(1 // 0)\r\n", "utf16le"),
  );
  await expect(code(page).locator(".cm-line")).toHaveText(["input() # 입력", "input()", "print(1 // 0)", ""]);
  await expect(markedLines(page)).toHaveCount(0);
  expect(await runTests(page)).toBe("crashed");
  await expect(markedLines(page)).toHaveText(["print(1 // 0)"]);
  await expect(excerpt(page, "Standard error")).toContainText("ZeroDivisionError");

  await button(page, "Load as input").click();
  await expect(editor(page)).toHaveText(/^14$/);
  await openProgram(page, "queens-right.py");
  await fromMenu(page, "Run on the loaded input", "Program menu");
  await expect(rows(page)).toHaveCount(1, JUDGED);
  await expect(status(page)).toHaveText("accepted");
});

test("a failed download can be tried again, and an endless program cancelled", async ({
  page,
  pageErrors,
}) => {
  await page.route("**/languages/**", (route) => route.abort());
  await openEditor(page, "N-Queens");
  await openProgram(page, "endless.py", "while True:\n    pass\n");
  await setLimit(page, 3600);
  expect(await runTests(page)).toBe("not run");
  await expect(report(page)).toContainText("Python could not be downloaded");
  expect(pageErrors.splice(0)).toEqual([expect.stringContaining("Failed to load")]);

  await page.unrouteAll();
  await button(page, "Try again").click();
  await expect(results(page).first()).toHaveText("running", JUDGED);
  await button(page, "Cancel").click();
  await expect(status(page)).toHaveText("cancelled");
  await setLimit(page, 0.05);
  expect(await runTests(page)).toBe("time limit");
});

test("a scored run of a program has its menu in sight on a phone", async ({ page }) => {
  await openEditor(page, "Sum-grid");
  await paste(page, SUITE);
  await expect(rows(page)).toHaveCount(3);
  await tab(page, "My program").click();
  await expect(page.getByText("180 s a test, as in the contest.")).toBeVisible();
  await fromMenu(page, "Run on the loaded input", "Program menu");
  await expect(page.getByText(/^ours \d/)).toBeVisible(JUDGED);
  await page.setViewportSize({ width: 390, height: 664 });
  await tab(page, "Runs").click();
  await expect(button(page, "More for Run 1")).toBeInViewport({ ratio: 0.9 });
});

test("the editor indents, lets the keyboard out, and keeps a program for each language", async ({ page }) => {
  await openEditor(page, "Sumdoku");
  await writeProgram(page, "if mine:");
  await expect(code(page).locator("span", { hasText: /^if$/ })).toHaveCSS("font-weight", "600");
  await page.keyboard.press("Enter");
  await page.keyboard.type("pass");
  await page.keyboard.press("Tab");
  await expect(code(page).locator(".cm-line").last()).toHaveText(/^ {8}pass$/, { useInnerText: true });
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(language(page)).toBeFocused();

  await language(page).selectOption("C++");
  await expect(code(page)).toContainText("bits/stdc++.h");
  await language(page).selectOption("Other");
  await expect(region(page, "Other languages")).toContainText(
    /rustc .*wasm32-wasip1.*gridwright test sumdoku/,
  );
  await language(page).selectOption("Python");
  await page.reload();
  await button(page, "Program menu").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download my program").click(),
  ]);
  expect(download.suggestedFilename()).toBe("sumdoku.py");
  await expect(code(page)).toContainText("if mine:");

  await openDialog(page, "Help");
  await expect(page.getByRole("dialog", { name: "How to use Contest" })).toContainText("Run tests");
});

test("a text that was taken for broken input can be made the program", async ({ page }) => {
  await open(page, "N-Queens", "Contest");
  await paste(page, "answer = 6 * 7");
  await button(page, "Use it as my program").click();
  await expect(code(page)).toHaveText("answer = 6 * 7");
});

test("a .wasm file is judged, unless it is no program", async ({ page }) => {
  // It exports its memory, and a _start that does nothing.
  const sections = [
    "0061736d01000000",
    "010401600000",
    "03020100",
    "0503010001",
    "071302066d656d6f72790200065f73746172740000",
    "0a040102000b",
  ];
  await open(page, "N-Queens");
  await openFile(page, "idle.wasm", Buffer.from(sections.join(""), "hex"));
  await expect(region(page, "Other languages")).toContainText("idle.wasm");
  await setLimit(page, 60);
  expect(await runTests(page)).toBe("unreadable");
  await expect(report(page)).toContainText("printed nothing");

  await openFile(page, "text.wasm", "no module");
  await expect(region(page, "Other languages")).toContainText("text.wasm");
  expect(await runTests(page)).toBe("compile error");
  await expect(report(page)).toContainText("WebAssembly");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the editor, its buttons and a failure's board all fit", async ({ page }) => {
    await openEditor(page, "Sumdoku");
    const bar = ["Program menu", "Watch my program", "Run tests"].map((name) => button(page, name));
    await expectFits(page, [page.locator(".program .contest-editor"), language(page), ...bar]);
    await setLimit(page, 60);
    expect(await runTests(page)).toBe("wrong answer");
    await expectFits(page, [status(page), page.getByRole("grid"), page.locator(".test-texts")]);
    await expectAccessible(page);
  });
});

test("a C++ program that misses a case", async ({ page }) => {
  await open(page, "N-Queens");
  await openProgram(page, "queens-misses-a-case.cpp");
  await expect(language(page)).toHaveValue("cpp");
  await setLimit(page, 60);
  expect(await runTests(page)).toBe("wrong answer");
  await expect(excerpt(page, "Input")).toHaveText("1 9");
});

// A starter's output is in the right form, so it is never unreadable. Sum-grid's is valid too.
const STARTER_VERDICTS = { Sumdoku: "wrong answer", "Sum-grid": "accepted", "N-Queens": "wrong answer" };
for (const title of ["Python", "C", "C++"]) {
  for (const [puzzle, verdict] of Object.entries(STARTER_VERDICTS)) {
    test(`the ${title} starter of ${puzzle}`, { tag: "@long" }, async ({ page }) => {
      await openEditor(page, puzzle);
      await language(page).selectOption(title);
      await expect(code(page)).toContainText(title === "Python" ? "import" : "#include");
      await setLimit(page, 60);
      await runTests(page);
      await expect(status(page)).toHaveText(verdict);
      await expect(page.getByRole("button", { name: /^Line / })).toHaveCount(0);
    });
  }
}

test("a C program with an error, and one in Kattis's form", { tag: "@long" }, async ({ page }) => {
  await openEditor(page, "Sumdoku");
  await openProgram(page, "a.c", "int main(void) {\n  return missing;\n}\n");
  expect(await runTests(page)).toBe("compile error");
  await expect(markedLines(page)).toHaveText(["return missing;"]);

  await openProgram(page, "kattis-form.c");
  await setLimit(page, 60);
  expect(await runTests(page)).not.toBe("accepted");
  await button(report(page), "Test settings").click();
  await page.getByRole("checkbox", { name: /^Kattis's form/ }).check();
  await button(page, "Close").click();
  await button(page, "Run tests").click();
  await expect(results(page).first()).toHaveText("accepted", JUDGED);
});
