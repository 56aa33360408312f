// Runs in a real browser: the list, the comparison, and what can be done with a run.
import { readFileSync } from "node:fs";
import { outputWith, SUITE } from "../contest.ts";
import { editor, heading, openFile, rows, tile, verdict, verdictTile } from "./contest-support.ts";
import { button, expect, expectAccessible, fromMenu, open, openDialog, paste, tab, test } from "./support.ts";

const rowsOf = (page, table: string) => page.getByRole("table", { name: table }).getByRole("row");
const compared = (page, label: string) => tile(page, label, ".contest-comparison");

test("each pasted output is a run, to be compared, renamed, opened and deleted", async ({ page }) => {
  await open(page);
  await paste(page, SUITE);
  await paste(page, outputWith(0, 2, 0));
  await expect(tile(page, "Relative score")).toHaveText("66.7%");
  await expect(rows(page).first()).toContainText("even-2");
  await expect(button(page, "Our answer")).toBeVisible();
  await rows(page).last().click();
  await expect(verdict(page)).toHaveText("Valid: error 0; ours is 0.");
  await expect(button(page, "Our answer")).toHaveCount(0);

  await tab(page, "Runs").click();
  await paste(page, outputWith(12, 12, 2));
  await paste(page, outputWith(2, 12, 12));
  await expect(rowsOf(page, "Runs")).toHaveText([
    /Verdict/,
    /^Run 3.*4,009/,
    /^Run 2.*678.7/,
    /^Run 1.*1.333/,
  ]);
  await expect(rowsOf(page, "Differences")).toHaveText([
    /Case/,
    /huge-1.*\+10,000 worse/,
    /−10 better/,
    /equal/,
  ]);
  await expect(rowsOf(page, "Families").nth(1)).toContainText("even 1 better, 0 worse");
  await expect(page.getByRole("img", { name: /over 3 runs/ })).toBeVisible();
  await expectAccessible(page);
  await button(page, "My best").click();
  await expect(compared(page, "Worse")).toHaveText("3");

  await fromMenu(page, "Rename", "More for Run 1");
  await page.getByRole("textbox", { name: "Name" }).fill("<b>Greedy</b>");
  await page.keyboard.press("Enter");
  await fromMenu(page, "Delete", "More for Run 2");
  await expect(button(page, "Undo")).toBeVisible();
  await page.reload();
  await tab(page, "Runs").click();
  await expect(rowsOf(page, "Runs")).toHaveText([/Verdict/, /^Run 3/, /^<b>Greedy<\/b>/]);
  await page.getByRole("button", { name: /^<b>Greedy/ }).click();
  await tab(page, "My output").click();
  await expect(editor(page, "Your output")).toHaveText(outputWith(0, 2, 0).replaceAll("\n", ""));
  await openDialog(page, "Saved games");
  await expect(page.getByRole("dialog")).toContainText("3 cases · 2 runs");
});

test("outputs for queens compare by verdict, and a wrong one has no board of ours beside it", async ({
  page,
}) => {
  await open(page);
  await paste(page, "2\n4\n5\n");
  await expect(heading(page)).toHaveText("2 cases");
  await paste(page, "4\n1 3 0 2\n5\n0 2 4 1 3\n");
  await expect(verdictTile(page)).toHaveText("right, not timed");
  await paste(page, "4\n1 3 0 2\n5\n0 2 4 1 1\n");
  await expect(verdictTile(page)).toHaveText("wrong answer");
  await tab(page, "Runs").click();
  await expect(compared(page, "Equal")).toHaveText("1");
  await rowsOf(page, "Differences")
    .filter({ hasText: /N = 5.*wrong answer.*right.*worse/ })
    .click();
  await expect(verdict(page)).toContainText("Wrong answer");
  await expect(page.locator(".contest-boards figure")).toHaveCount(1);
});

test("a run's source comes back into the editor", async ({ page }) => {
  await open(page, "N-Queens", "Contest");
  await openFile(page, "export.json", readFileSync("tests/fixtures/stored/v3.json"));
  await tab(page, "Runs").click();
  await fromMenu(page, "Bring back its source", "More for Run 1");
  await expect(editor(page, "My program")).toContainText("n % 6 == 33:");
  await fromMenu(page, "Bring back its source", "More for Run 2");
  await expect(editor(page, "My program")).toContainText("n % 6 == 3:");
});
