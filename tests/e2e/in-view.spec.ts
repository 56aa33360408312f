// What a user has just asked for is on the screen, and so is the next thing to try.
import { flaw, repeated, solved, status } from "./contest-support.ts";
import { button, expect, expectAccessible, open, PHONE, paste, tab, test } from "./support.ts";

const WHOLE = { ratio: 1 };
const slider = (page, name: string) => page.getByRole("slider", { name });
const scrollToEnd = (page) => page.evaluate(() => scrollTo(0, document.body.scrollHeight));

test.describe("on a desktop", () => {
  test.use({ viewport: { width: 1280, height: 800 } });

  test("a finished run offers a race, and a long one more speed", async ({ page }) => {
    await open(page, "N-Queens");
    await button(page, "Watch").click();
    await expect(page.getByText(/^Step \d of 9$/)).toBeVisible();
    await expect(button(page, "Go faster")).toHaveCount(0);
    await slider(page, "Timeline").press("End");
    await button(page, "Race Backtracking").click();
    await expect(page.getByLabel("Race against")).toHaveValue("backtracking");
    await button(page, "Pause").click();
    await expectAccessible(page);
    await button(page, "Go faster").click();
    await expect(slider(page, "Speed")).toHaveAttribute("aria-valuetext", "5 steps a second");
    await expect(slider(page, "Speed")).toBeFocused();
  });

  test("the fullest Watch panel fits, alone and in a race", async ({ page }) => {
    await open(page, "Sum-grid");
    await button(page, "Watch").click();
    for (const rival of ["", "annealing"]) {
      await page.getByLabel("Race against").selectOption(rival);
      await expect(page.locator(".true-time")).toHaveCount(rival ? 2 : 1);
      await expect(page.locator(".sentence").last()).toBeInViewport(WHOLE);
      await expect(button(page, "Back to my board")).toBeInViewport(WHOLE);
    }
  });

  test("the status rounds an error that the output gives in full", async ({ page }) => {
    await open(page);
    await paste(page, `x = [${"1 ".repeat(15)} 1.123456789];\naInit = [${"0 0 0 0;".repeat(4)}];\n`);
    expect(await solved(page)).toContain("error 0.5555555505");
    await expect(status(page)).toContainText("error 0.555556.");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the output, a refusal and a hint's board come into view", async ({ page }) => {
    await open(page);
    await paste(page, repeated(20).input);
    await expect(tab(page, "Contest")).toHaveAttribute("aria-selected", "true");
    await expect(page.getByRole("listbox")).toBeVisible();
    await scrollToEnd(page);
    await button(page, "Solve").tap();
    await expect(button(page, "Download output")).toBeInViewport(WHOLE);
    await scrollToEnd(page);
    await paste(page, "1\n1\n<==<=x\n");
    await expect(flaw(page)).toBeInViewport(WHOLE);
    await scrollToEnd(page);
    await button(page, "Hint").tap();
    await expect(page.getByRole("grid")).toBeInViewport(WHOLE);
  });

  test("a race starts with its boards and the Timeline in view", async ({ page }) => {
    await open(page, "Sum-grid");
    await button(page, "Watch").tap();
    await scrollToEnd(page);
    await page.getByLabel("Race against").selectOption("annealing");
    await expect(page.getByRole("grid").nth(1)).toBeInViewport(WHOLE);
    await expect(slider(page, "Timeline")).toBeInViewport(WHOLE);
  });
});
