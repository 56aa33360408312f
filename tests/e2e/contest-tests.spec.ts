// The ready-made tests in Contest.
import { strFromU8, unzipSync } from "fflate";
import { GRID } from "../contest.ts";
import { heading, solved } from "./contest-support.ts";
import { button, downloaded, expect, expectAccessible, fromMenu, open, tab, test } from "./support.ts";

test("the tests download with their answers, and one of them loads", async ({ page }) => {
  await open(page, "Sumdoku", "Contest");
  await tab(page, "Input").click();
  await fromMenu(page, "Generate input", "New input");
  await expectAccessible(page);
  const files = unzipSync(await downloaded(page, "Download all, with answers"));
  expect(Object.keys(files)).toHaveLength(14);
  expect(strFromU8(files["1-sample.ans"])).toBe(`1\n${GRID}`);
  expect(strFromU8(files["7-most-sets.in"]).split("\n")).toHaveLength(10_000 * 16 + 2);
  expect(strFromU8(files["7-most-sets.ans"]).split("\n")).toHaveLength(10_000 * 10 + 1);

  await page.getByLabel("Test", { exact: true }).selectOption("set-numbers");
  await button(page, "Load this test").click();
  await expect(heading(page)).toContainText("set-numbers");
  const output = await solved(page);
  expect(output).toMatch(/^7\n/);
  expect(output).toBe(strFromU8(files["3-set-numbers.ans"]));
});
