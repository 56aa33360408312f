// The page on the data that GRIDWRIGHT_DATA names.
import { readdirSync, readFileSync } from "node:fs";
import { editor, flaw, heading, openFile, solved } from "./contest-support.ts";
import { dataPath, expect, open, paste, test } from "./support.ts";

const read = (relative: string) => readFileSync(dataPath(relative));

for (const name of ["judges-2017", "random", "hard"]) {
  test(`${name}.in gives its output`, async ({ page }) => {
    await open(page);
    await openFile(page, `${name}.in`, read(`sumdoku/${name}.in`));
    const expected = String(read(`sumdoku/${name}.out`));
    expect((await solved(page)) === `${expected.replace(/ *\r?\n/g, "\n").trimEnd()}\n`).toBe(true);
    await paste(page, expected);
    await expect(page.getByRole("region", { name: "Check my output" })).toContainText(/All .* accepted/);
  });
}

for (const kind of ["sumdoku", "sumgrid", "queens"]) {
  test(`every messy ${kind} file reads as the sample does`, async ({ page }) => {
    const names = readdirSync(dataPath("paste/accept")).filter((name) => name.startsWith(kind));
    expect(names.length).toBeGreaterThan(0);
    await open(page);
    await openFile(page, "sample.in", read(`${kind}/sample.in`));
    const withoutComments = (output: string) => output.replace(/^%.*\n/gm, "");
    const expected = withoutComments(await solved(page));
    for (const name of names) {
      await openFile(page, name, read(`paste/accept/${name}`));
      await expect(heading(page)).toContainText(name);
      expect(withoutComments(await solved(page)), name).toBe(
        name.includes("bare") ? expected.slice(2) : expected,
      );
    }
  });

  test(`every broken file is refused with its place, over a loaded ${kind}`, async ({ page }) => {
    const names = readdirSync(dataPath("paste/refuse"));
    expect(names.length).toBeGreaterThan(0);
    await open(page);
    await openFile(page, "sample.in", read(`${kind}/sample.in`));
    for (const name of names) {
      const contents = read(`paste/refuse/${name}`);
      await openFile(page, name, contents);
      await expect(editor(page)).toHaveValue(String(contents));
      const line = /line-(\d+)/.exec(name)?.[1] ?? "\\d+";
      await expect(flaw(page), name).toHaveText(
        new RegExp(`^Line ${line}, column \\d+: expected .+, found .+`),
      );
      await expect(page.locator("mark")).toBeVisible();
    }
  });
}
