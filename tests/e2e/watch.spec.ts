// The controls that all three puzzles share for watching a solver.
import { SAMPLES } from "../samples.ts";
import {
  boardText,
  button,
  enterDigit,
  expect,
  expectAccessible,
  open,
  paste,
  shareLink,
  tab,
  test,
} from "./support.ts";

const timeline = (page) => page.getByRole("slider", { name: "Timeline" });

async function startPaused(page) {
  await button(page, "Watch").click();
  await expect(page.getByText(/^Step [1-9][\d,]* of [\d,]+$/)).toBeVisible();
  await button(page, "Pause").click();
}

/** The sentence, the counters and the board, once the frame of `step` is showing. */
async function shownAt(page, step: number) {
  await expect(timeline(page)).toHaveValue(String(step));
  await expect(page.locator(".lane-figures").first()).toHaveAttribute("data-step", String(step));
  return page.evaluate(async () => {
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    const words = [...document.querySelectorAll(".sentence, .lane-figures .figures, [role=gridcell]")];
    return [...words.map((element) => element.textContent), document.querySelector("canvas")?.toDataURL()];
  });
}

test.use({ reducedMotion: "reduce" });

for (const { title, input } of SAMPLES) {
  test(`${title}: seeking, stepping back and a link all show what stepping forward showed`, async ({
    page,
    context,
  }) => {
    await open(page);
    await paste(page, title === "N-Queens" ? "1 12" : input);
    await expect(tab(page, "Contest")).toHaveAttribute("aria-selected", "true");
    await startPaused(page);
    await timeline(page).fill("0");
    const frames = [await shownAt(page, 0)];
    for (const step of [1, 2, 3]) {
      await button(page, "Step forward").click();
      frames.push(await shownAt(page, step));
      expect(frames[step]).not.toEqual(frames[step - 1]);
    }
    await timeline(page).press("End");
    await timeline(page).fill("3");
    expect(await shownAt(page, 3)).toEqual(frames[3]);
    await button(page, "Step back").click();
    expect(await shownAt(page, 2)).toEqual(frames[2]);
    await expectAccessible(page);

    const other = await context.newPage();
    await other.goto(await shareLink(page));
    expect(await shownAt(other, 2)).toEqual(frames[2]);
  });
}

test("flat out ends on Solve's answer, which can be taken over and undone", async ({ page }) => {
  await open(page);
  const start = await boardText(page);
  await button(page, "Solve").click();
  await expect(button(page, "Download output")).toBeVisible();
  const solved = await boardText(page);
  await button(page, "Undo").click();

  await startPaused(page);
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await button(page, "Watch").click();
  await expect(page.getByText(/^Step ([\d,]+) of \1$/)).toBeVisible();
  await expect(button(page, "Watch")).toBeVisible();
  await button(page, "Play from here").click();
  await expect.poll(() => boardText(page)).toBe(solved);
  await button(page, "Undo").click();
  await expect.poll(() => boardText(page)).toBe(start);
});

test("a race shows two boards, each with its work and its true time", async ({ page }) => {
  await open(page);
  await paste(page, SAMPLES[0].input);
  await expect(tab(page, "Contest")).toHaveAttribute("aria-selected", "true");
  await startPaused(page);
  await page.getByLabel("Race against").selectOption("backtracking");
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await expect(page.getByText("finished", { exact: true })).toHaveCount(2);
  await expect(page.getByText(/^True solving time: [\d.]+ [µm]?s, for [\d,]+ \w/)).toHaveCount(2);
  const cells = await page.getByRole("gridcell").allTextContents();
  expect(cells.join("")).toMatch(/^(537821649\d{72})\1$/);
  await expectAccessible(page);
});

test("switching puzzle, undoing or pasting mid-run leaves nothing of the run", async ({ page }) => {
  await open(page);
  const start = await boardText(page);
  await enterDigit(page, "7");
  const position = await boardText(page);
  const interruptions = [
    [
      () =>
        tab(page, "N-Queens")
          .click()
          .then(() => tab(page, "Sumdoku").click()),
      position,
    ],
    [() => button(page, "Undo").click(), start],
    [() => paste(page, SAMPLES[0].input), "|".repeat(80)],
  ] as const;
  for (const [interrupt, expected] of interruptions) {
    await button(page, "Watch").click();
    await expect(page.getByText(/^Step [1-9]/)).toBeVisible();
    await interrupt();
    await expect(timeline(page)).toHaveCount(0);
    await expect.poll(() => boardText(page)).toBe(expected);
  }
});
