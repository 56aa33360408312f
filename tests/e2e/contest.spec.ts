// Contest in a real browser: the ways in and out, the editor, the table and the boards.

import { readdirSync, readFileSync } from "node:fs";
import { writeLink } from "../../www/src/state/link.ts";
import { GLYPHS, GRID, PUBLISHED, REPEAT, repeated, SUITE, SUMDOKU, SUMGRID } from "../contest.ts";
import { queensAreSafe } from "../samples.ts";
import {
  editor,
  heading,
  openFile,
  progress,
  refusal,
  rows,
  solved,
  tile,
  verdict,
  verdictTile,
} from "./contest-support.ts";
import {
  button,
  dataPath,
  downloaded,
  expect,
  expectAccessible,
  expectFits,
  fromMenu,
  open,
  PHONE,
  paste,
  tab,
  test,
} from "./support.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const cellOf = (page, name: string, index: number) =>
  page.getByRole("grid", { name, exact: true }).getByRole("gridcell").nth(index);

async function setOptions(page, options: Record<string, string>) {
  await button(page, "Options").click();
  for (const [label, value] of Object.entries(options)) {
    const field = page.getByLabel(label, { exact: true });
    await (label === "Strategy" ? field.selectOption(value) : field.fill(value));
  }
  await button(page, "Close").click();
}

test("a pasted input is solved and taken away, and an output's failures are shown", async ({ page }) => {
  await open(page, "N-Queens");
  const { input, output } = repeated(5000);
  await paste(page, input);
  await expect(heading(page)).toHaveText("5,000 cases");
  expect((await solved(page)) === output).toBe(true);
  await expect(tab(page, "Sumdoku")).toHaveAttribute("aria-selected", "true");
  await expect(cellOf(page, "Sumdoku", 0)).toContainText(GRID[0]);
  await button(page, "Copy output").click();
  await expect.poll(async () => (await clipboard(page)) === output).toBe(true);

  expect(await rows(page).count()).toBeLessThan(50);
  await page.getByRole("rowgroup").press("End");
  await expect(rows(page).last()).toHaveAttribute("aria-current", "true");
  await expect(editor(page, "Output").getByText("5000", { exact: true })).toBeInViewport();
  await fromMenu(page, "Copy this case as input");
  await expect.poll(() => clipboard(page)).toContain(GLYPHS);

  await paste(
    page,
    output
      .replace(`\n4000\n${GRID}`, `\n4000\n${REPEAT}`)
      .replace(`\n4500\n${GRID}`, "\n4500\nno solution\n"),
  );
  await expect(verdictTile(page)).toHaveText("wrong answer");
  await expect(tile(page, "Right answers")).toHaveText("4,998 of 5,000");
  await expect(verdict(page)).toHaveText(`Wrong answer: row 1 has two ${GRID[0]}s.`);
  await expect(rows(page).first()).toContainText("4,000");
  await expect(editor(page, "Your output").getByText("4000", { exact: true })).toBeInViewport();
  await expect(cellOf(page, "Your answer", 1)).toHaveAccessibleName(/breaks a rule/);
  await expect(cellOf(page, "Our answer", 1)).toContainText(GRID[2]);
  await expectAccessible(page);
  await button(page, "Next failure").click();
  await expect(page.getByLabel("Case", { exact: true })).toHaveValue("4500");

  // The whole text is selected, not only the lines that show.
  await editor(page, "Your output").press("ControlOrMeta+a");
  await page.keyboard.press("Delete");
  await page.evaluate((text) => navigator.clipboard.writeText(text), output);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(verdictTile(page)).toHaveText("right, not timed");
  await page.keyboard.press("ControlOrMeta+z");
  await page.keyboard.press("ControlOrMeta+z");
  await button(page, "Check my output").click();
  await expect(tile(page, "Right answers")).toHaveText("4,998 of 5,000");
});

test("a fault deep in a long file is marked, selected whole and mended", async ({ page }) => {
  await open(page);
  const sizes = Array(20_000).fill(8);
  await openFile(page, "long.in", `${sizes.length}\r\n${sizes.with(15_000, "8oops").join("\r\n")}\r\n`);
  await expect(refusal(page)).toContainText("Line 15002, column 1");
  await expect(page.locator("mark")).toBeInViewport();
  await expectAccessible(page);
  await page.reload();
  await button(page, "Go to line 15002").click();
  await page.keyboard.type("9");
  expect(queensAreSafe(await solved(page), sizes.with(15_000, 9))).toBe(true);
});

test("an edit while a long text is still being split into lines loses none of it", async ({ page }) => {
  await page.clock.install();
  await open(page, "N-Queens", "Contest");
  await tab(page, "Input").click();
  await editor(page).click();
  const sizes = Array(150_000).fill(4);
  // With three characters a line, some slice ends between a CR and its LF.
  const text = `${sizes.length}\r\n${sizes.join("\r\n")}\r\n`;
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.evaluate((text) => navigator.clipboard.writeText(text), `${text}oops`);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(page.locator(".contest-editor")).toHaveAttribute("aria-busy", "true");
  await page.keyboard.type("7");
  await page.clock.resume();
  await button(page, "Go to line 150002").click();
  await expect(page.locator("mark")).toHaveText("oops");
  await expect(editor(page)).toBeFocused();
  await page.keyboard.press("Delete");
  await button(page, "Load").click();
  await expect(heading(page)).toHaveText("150,000 cases");
});

test("an edit that is pasted over stays in Undo, and in Saved games after a reload", async ({ page }) => {
  await open(page, "N-Queens", "Contest");
  await paste(page, "2\n5\n6\n");
  await expect(heading(page)).toHaveText("2 cases");
  await editor(page).press("ControlOrMeta+End");
  await page.keyboard.type("77");
  await page.evaluate(() => navigator.clipboard.writeText("1\n9\n"));
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
  await expect(heading(page)).toHaveText("1 case");
  await page.keyboard.press("ControlOrMeta+z");
  await expect(editor(page)).toHaveText("25677");
  await page.keyboard.type("8");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("4");
  await expect(editor(page)).toHaveText("4");

  await page.reload();
  await expect(editor(page)).toHaveText("4");
  await button(page, "Saved games").click();
  await page.getByRole("listitem").getByText("2 cases").click();
  await expect(editor(page)).toHaveText("25677");
});

test("a link that is pasted into the editor opens", async ({ page }) => {
  await open(page, "N-Queens", "Contest");
  const link = `${page.url()}#${await writeLink({ kind: "queens", game: { n: 5 } })}`;
  await page.evaluate((link) => navigator.clipboard.writeText(link), link);
  await tab(page, "Input").click();
  await editor(page).press("ControlOrMeta+v");
  await expect(page.getByRole("application", { name: /5 by 5/ })).toBeVisible();
});

test("a dropped suite is scored, ours and the user's, and its names stay text", async ({ page }) => {
  await open(page);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "<img src=x onerror=alert(1)>.m"));
    return transfer;
  }, SUMGRID + SUMGRID);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(heading(page)).toContainText("<img src=x onerror=alert(1)>.m");
  const ours = await solved(page);
  expect(ours).toMatch(/% errors: 1.25 1.25\n% average error of 2 cases: 1.25\n$/);
  await expect(tile(page, "Our average error")).toHaveText("1.25");

  await paste(page, PUBLISHED + PUBLISHED);
  await expect(tile(page, "Average error")).toHaveText("1.8 ours 1.25");
  await setOptions(page, { k1: "2", k2: "0.5", "Seconds that my program took, on one core": "3" });
  await expect(tile(page, "Contest score")).toHaveText("4.1");
  await expect(rows(page).first().getByRole("cell")).toHaveText([/^1/, "1.8", "1.25", "69.4%"]);
  await expectAccessible(page);

  await setOptions(page, { "Seconds that my program took, on one core": "181" });
  await expect(verdictTile(page)).toHaveText("disqualified");
  await expect(tile(page, "Contest score")).toHaveText("–");
  await expect(page.getByRole("main")).not.toContainText(/accepted/i);
});

test("a case opened during a run gets its answer, and Cancel offers Continue", async ({ page }) => {
  await open(page);
  await paste(page, "3\n200\n6\n8\n");
  await expect(heading(page)).toHaveText("3 cases");
  await setOptions(page, { Strategy: "backtracking", "Seconds for each case": "1000" });
  await button(page, "Solve").click();
  await rows(page).nth(2).click();
  await expect(verdict(page)).toHaveText("Solved.");
  await expect(progress(page)).toContainText("Solving: 2 of 3 cases");
  await button(page, "Cancel").click();
  await expect(button(page, "Download output")).toHaveCount(0);
  expect(queensAreSafe(String(await downloaded(page, "Save the finished cases")), [6, 8])).toBe(true);
  await button(page, "Continue").click();
  await expect(progress(page)).toContainText("Solving: 2 of 3 cases");
});

test("a text that could be either is asked about, and a case can be watched and played", async ({ page }) => {
  await open(page);
  await paste(page, "1\n4\n");
  await paste(page, "4\n2 4 1 3\n");
  await button(page, "Check it as my output").click();
  await expect(verdict(page)).toContainText(/counted from/);
  await tab(page, "Watch").click();
  await expect(page.getByRole("slider", { name: "Timeline" })).toBeVisible();
  await expect(page.getByLabel(/4 by 4/)).toBeVisible();
  await tab(page, "Contest").click();
  await fromMenu(page, "Play this case");
  await expect(button(page, "Hint")).toBeVisible();
  await expect(page.getByRole("application", { name: /4 by 4/ })).toBeVisible();
});

test("generated input follows its seed, and our output for it is accepted", async ({ page }) => {
  await open(page, "Sumdoku", "Contest");
  await expectAccessible(page);
  await tab(page, "Input").click();
  await fromMenu(page, "Generate input", "New input");
  const generated = async (seed: string) => {
    await page.getByLabel("From seed").fill(seed);
    return String(await downloaded(page, "Download generated input"));
  };
  const first = await generated("5");
  expect(await generated("6")).not.toBe(first);
  expect(await generated("5")).toBe(first);
  await button(page, "Generate and load").click();
  await expect(heading(page)).toContainText("seed-5");
  await paste(page, await solved(page));
  await expect(tile(page, "Right answers")).toHaveText("10 of 10");
});

test("an editor that is hidden while it takes in a long text draws only a screenful", async ({ page }) => {
  await open(page, "N-Queens", "Contest");
  await page.evaluate(() => {
    const leaveInput = setInterval(() => {
      const opening = document.querySelector(".contest:has(.contest-cases) [aria-busy=true]");
      if (!opening?.shadowRoot?.textContent.includes("444")) return;
      clearInterval(leaveInput);
      [...document.querySelectorAll("[role=tab]")].find((tab) => tab.textContent === "Our output").click();
    });
  });
  await paste(page, `100000\n${`444${" ".repeat(30)}\n`.repeat(100_000)}`);
  await expect(tab(page, "Our output")).toHaveAttribute("aria-selected", "true");
  await expect(page.locator(".contest-editor[aria-busy=true]")).toHaveCount(0);
  expect(await page.locator(".cm-line").count()).toBeLessThan(500);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("two answers and four panes are shown one at a time, with nothing to scroll", async ({ page }) => {
    await open(page);
    await openFile(page, `${"long".repeat(40)}.in`, Buffer.from(`\ufeff${SUMDOKU}`, "utf16le"));
    await expect(heading(page)).toContainText("1 case");
    await paste(page, `1\n${REPEAT}`);
    await expect(page.getByRole("grid", { name: "Your answer" })).toBeInViewport({ ratio: 1 });
    await button(page, "Our answer").tap();
    await expect(page.getByRole("grid")).toHaveAccessibleName("Our answer");
    const always = [verdictTile(page), page.getByRole("tablist", { name: "Show" })];
    await expectFits(page, [...always, page.getByRole("grid"), button(page, "Our answer")]);
    await expectAccessible(page);
    await tab(page, "Texts").tap();
    await expectFits(page, [...always, tab(page, "My output"), button(page, "Check my output")]);
    await tab(page, "Cases").tap();
    await expectFits(page, [...always, page.getByRole("table")]);
    await rows(page).first().tap();
    await expect(page.getByRole("grid")).toBeVisible();
    await tab(page, "Runs").tap();
    await expectFits(page, [...always, page.getByRole("table", { name: "Runs" })]);
  });

  test("the main button and a refusal are in view, and no note is clipped", async ({ page }) => {
    await open(page, "Sum-grid", "Contest");
    const box = page.locator(".contest-editor");
    await paste(page, SUMDOKU.replace("<", "x"));
    await expectFits(page, [box, refusal(page), page.getByLabel("Read it as")]);
    await paste(page, SUITE.replace("{", '{"a field with a name that fills more than one line": 1, '));
    await expect(heading(page)).toHaveText("3 cases");
    await expectFits(page, [box, page.locator(".contest-remarks p").last(), button(page, "Solve")]);
    await solved(page);
    await expectFits(
      page,
      ["Copy output", "Options", "Download output", "Solve"].map((name) => button(page, name)),
    );
  });
});

test.describe("on the data that GRIDWRIGHT_DATA names", () => {
  const read = (relative: string) => readFileSync(dataPath(relative));
  async function load(page, relative: string) {
    await openFile(page, relative, read(relative));
    await expect(heading(page)).toContainText(relative);
  }

  test("each Sumdoku file gives its output", async ({ page }) => {
    await open(page);
    for (const name of ["judges-2017", "random", "hard"]) {
      await load(page, `sumdoku/${name}.in`);
      const expected = String(read(`sumdoku/${name}.out`));
      expect((await solved(page)) === `${expected.replace(/ *\r?\n/g, "\n").trimEnd()}\n`, name).toBe(true);
      await paste(page, expected);
      await expect(verdictTile(page)).toHaveText("right, not timed");
    }
  });

  test("every messy file reads as the sample does", async ({ page }) => {
    await open(page);
    const withoutComments = (output: string) => output.replace(/^%.*\n/gm, "");
    for (const kind of ["sumdoku", "sumgrid", "queens"]) {
      const names = readdirSync(dataPath("paste/accept")).filter((name) => name.startsWith(kind));
      expect(names.length).toBeGreaterThan(0);
      await load(page, `${kind}/sample.in`);
      const expected = withoutComments(await solved(page));
      for (const name of names) {
        await load(page, `paste/accept/${name}`);
        expect(withoutComments(await solved(page)), name).toBe(
          name.includes("bare") ? expected.slice(2) : expected,
        );
      }
    }
  });

  test("every broken file is refused with its place, over a loaded input of its puzzle", async ({ page }) => {
    const names = readdirSync(dataPath("paste/refuse"));
    expect(names.length).toBeGreaterThan(0);
    await open(page);
    for (const name of names) {
      await load(page, `${name.split("-")[0]}/sample.in`);
      await load(page, `paste/refuse/${name}`);
      const line = /line-(\d+)/.exec(name)?.[1] ?? "\\d+";
      await expect(refusal(page), name).toHaveText(
        new RegExp(`^Line ${line}, column \\d+: expected .+, found .+`),
      );
    }
  });

  test("a suite and its answers open as MAT-files", async ({ page }) => {
    await open(page);
    await load(page, "faults/suite-v7.mat");
    await openFile(page, "answers.mat", read("faults/answers.mat"));
    await expect(tile(page, "Average error")).toContainText("1,743");
  });
});
