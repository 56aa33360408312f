import { answer, canvas, caption, expectSolution, openGame, press, sharedGame } from "./queens-support.ts";
import { button, expect, expectAccessible, open, paste, tab, test } from "./support.ts";

test("whether a board can be finished: yes, no and why, or not known", async ({ page }) => {
  await openGame(page, { n: 4, queens: [1] });
  await button(page, "Can this be finished?").click();
  await expect(answer(page)).toContainText("Yes.");
  await press(page, "ArrowDown ArrowDown ArrowRight ArrowRight q");
  await expect(answer(page)).toBeHidden();
  await button(page, "Can this be finished?").click();
  await expect(answer(page)).toContainText("No. This cannot be finished: every square of row 2 is attacked");
  await expectAccessible(page);

  await openGame(page, { n: 200 });
  await page.getByLabel("Finish with").selectOption("backtracking");
  await button(page, "Finish it for me").click();
  await button(page, "Cancel").click();
  await expect(answer(page)).toContainText("Not known.");
  await expect(caption(page)).toContainText("0 of 200 placed");
});

test("hints lead out of a dead position and on to the end", async ({ page }) => {
  await openGame(page, { n: 6, queens: [1, 14] });
  await button(page, "Hint").click();
  await expect(answer(page)).toContainText("Lift the queen in row 3, column 3, and it can.");
  await button(page, "Lift 1 queen").click();
  for (let placed = 1; placed < 6; placed++) {
    await expect(caption(page)).toContainText(`${placed} of 6 placed`);
    await button(page, "Hint").click();
    await expect(answer(page)).toContainText("Look at");
    await button(page, "Hint").click();
    await expect(button(page, "Place the queen")).toBeVisible();
    await button(page, "Hint").click();
  }
  await expect(answer(page)).toContainText("Solved");
  expectSolution(6, (await sharedGame(page)).queens);
});

test("finishing keeps the player's queens, and gives each way once", async ({ page }) => {
  await openGame(page, { n: 8, queens: [27, 33] });
  await button(page, "Finish it for me").click();
  await expect(answer(page)).toContainText("Finished, keeping your 2 queens.");
  const first = (await sharedGame(page)).queens;
  await button(page, "Find another way").click();
  await expect(answer(page)).toContainText("2 different ways");
  const second = (await sharedGame(page)).queens;
  for (const queens of [first, second]) {
    expectSolution(8, queens);
    expect(queens.slice(0, 2)).toEqual([27, 33]);
  }
  expect(new Set(second)).not.toEqual(new Set(first));
  await button(page, "Find another way").click();
  await expect(answer(page)).toContainText("You have seen all 2 ways.");
});

test("a challenge on the largest board can be finished", async ({ page }) => {
  await openGame(page, { n: 300 });
  await button(page, "New challenge").click();
  await expect(caption(page)).toContainText("90 of 300 placed");
  await button(page, "Finish it for me").click();
  await expect(caption(page)).toContainText("Solved");
  await button(page, "Unpin").click();
  expectSolution(300, (await sharedGame(page)).queens);
});

test("counting is exact, and a long count can be cancelled or outdated", async ({ page }) => {
  for (const [n, ways] of [
    [3, "No way"],
    [8, "92 ways"],
    [14, "365,596 ways"],
  ] as const) {
    await openGame(page, { n });
    await button(page, "Count the ways").click();
    await expect(answer(page)).toContainText(ways, { timeout: 60_000 });
  }
  await openGame(page, { n: 20 });
  await button(page, "Count the ways").click();
  await expect(answer(page)).toContainText(/Counting: [1-9]/);
  await button(page, "Cancel").click();
  await expect(answer(page)).toContainText("At least");
  await button(page, "Count the ways").click();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await press(page, "q");
  await expect(answer(page)).toBeHidden();
});

test("every strategy can be watched to its end, and its position taken over", async ({ page }) => {
  await openGame(page, { n: 10 });
  for (const strategy of ["auto", "formula", "repair", "backtracking", "exact"]) {
    await button(page, "Watch").click();
    await page.getByLabel("Strategy").selectOption(strategy);
    await page.getByRole("slider", { name: "Speed" }).press("End");
    await expect(canvas(page)).toHaveAccessibleName(/10 queens, 0 attacking pairs/);
    if (strategy === "exact") await expectAccessible(page);
    await button(page, "Play from here").click();
    expectSolution(10, (await sharedGame(page)).queens);
    await button(page, "Undo").click();
    await expect(caption(page)).toContainText("0 of 10 placed");
  }
});

test("queens that come with the input are the puzzle's own, and a huge answer is not stored", async ({
  page,
}) => {
  await open(page, "N-Queens");
  await paste(page, '{"n": 8, "queens": [[3, 3]], "blocked": [[0, 0], [0, 2]]}');
  await expect(caption(page)).toContainText("1 of 8 placed");
  await button(page, "Solve").click();
  await expect(caption(page)).toContainText("Solved");
  const { given, walls, queens } = await sharedGame(page);
  expect([given, walls]).toEqual([[27], [0, 1]]);
  expectSolution(8, [27, ...queens]);
  await tab(page, "Play").click();
  await button(page, "Clear").click();
  await expect(caption(page)).toContainText("1 of 8 placed");

  await paste(page, "1\n100000\n");
  await expect(page.getByText("The answer to this one comes as text")).toBeVisible();
  await button(page, "Solve").click();
  await expect(button(page, "Download output")).toBeEnabled();
  expect(await sharedGame(page)).toEqual({ n: 100_000 });
});
