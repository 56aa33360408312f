import {
  brightness,
  canvas,
  caption,
  drag,
  heard,
  linkTo,
  openGame,
  point,
  press,
  sharedGame,
} from "./queens-support.ts";
import {
  button,
  expect,
  expectAccessible,
  expectFits,
  fromMenu,
  newGame,
  open,
  PHONE,
  region,
  test,
} from "./support.ts";
import { pinch, touchPath } from "./touch.ts";

test.use({ reducedMotion: "reduce" });

test("a game is played to the end by keyboard, and heard", async ({ page }) => {
  await openGame(page, { n: 5 });
  await press(page, "Enter");
  await expect(heard(page)).toContainText("Row 1, column 1: queen placed. 1 of 5 placed.");
  await press(page, "ArrowDown");
  await expect(heard(page)).toContainText("Row 2, column 1: attacked by 1 queen");
  await press(page, "q");
  await expect(heard(page)).toContainText("queens in rows 1 and 2 share a column");
  await expectAccessible(page);
  await press(page, "m ArrowRight Escape Home m End ArrowLeft ArrowLeft Enter");
  await expect(heard(page)).toContainText("Row 2, column 3: queen moved here. 2 of 5 placed.");
  await press(page, "o x");
  await expect(heard(page)).toContainText("Row 3, column 5: crossed out");
  await press(page, "Shift+N");
  await expect(heard(page)).toContainText("Row 2, column 3: your queen, safe");
  for (const column of [4, 1, 3]) await press(page, `ArrowDown Home ${"ArrowRight ".repeat(column)}Space`);
  await expect(heard(page)).toContainText("Solved");
});

test("the mouse places, moves and crosses out, and the solver keeps its queens over a reload", async ({
  page,
}) => {
  await openGame(page, { n: 8, given: [27] });
  const at = (row: number, column: number) => point(page, 8, row, column);
  await page.mouse.click(...(await at(0, 1)));
  await page.mouse.click(...(await at(2, 2)));
  await drag(page, await at(0, 1), await at(4, 1));
  await page.mouse.click(...(await at(2, 2)));
  await page.mouse.click(...(await at(3, 3)), { button: "right" });
  await expect(page.getByRole("main")).toContainText("That square has a queen.");
  await page.mouse.click(...(await at(0, 0)), { button: "right" });
  await drag(page, await at(3, 0), await at(3, 5));
  expect(await sharedGame(page)).toEqual({ given: [27], queens: [33], crosses: [0, 23, 0, 0, 1, 0] });

  await fromMenu(page, "Show the solution");
  await expect(region(page, "Hint")).toContainText("Finished with your 1 queen.");
  const first = await sharedGame(page);
  await page.reload();
  await expect(caption(page)).toContainText("8 of 8 placed");
  await fromMenu(page, "Find another way");
  await expect(region(page, "Hint")).toContainText("2 different ways with your 1 queen");
  const second = await sharedGame(page);
  expect(second.queens).toEqual([33]);
  expect(second.found).not.toEqual(first.found);
});

test("a large board is started, zoomed and panned, and numbers out of range are refused", async ({
  page,
}) => {
  await open(page, "N-Queens");
  await button(page, "New").click();
  const place = await button(page, "Easy").boundingBox();
  await page.getByText("Custom", { exact: true }).click();
  expect(await button(page, "Easy").boundingBox()).toEqual(place);
  await page.getByLabel("Board size").press("ArrowUp");
  await page.getByLabel("Board size").fill("500");
  await button(page, "Empty board").click();
  await expect(canvas(page)).toHaveAccessibleName(/8 by 8/);
  await page.getByLabel("Board size").fill("300");
  await button(page, "Empty board").click();
  await expect(caption(page)).toContainText("0 of 300 placed");

  const [x, y] = await point(page, 300, 199, 99);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, -3000);
  await expect(button(page, "Zoom in")).toBeDisabled();
  await page.mouse.click(x, y);
  await expect(caption(page)).toContainText("Row 200, column 100: your queen");
  const square = ((await point(page, 300, 0, 300))[0] - (await point(page, 300, 0, 0))[0]) / 8;
  await drag(page, [x + square, y], [x + 3 * square, y - square]);
  await page.mouse.move(x, y);
  await expect(caption(page)).toContainText("Row 201, column 98");

  // Dragged past the edge, she takes the view along and stays on the board.
  await page.mouse.move(x + 2 * square, y - square);
  await page.mouse.down();
  await page.mouse.move(x + 6 * square, y - square, { steps: 2 });
  await expect(caption(page)).toContainText(/Row 200, column (11|1[2-9]|2\d)\d/);
  await page.mouse.up();
  await expect(heard(page)).toContainText("queen moved here. 1 of 300 placed");

  await page.getByRole("img", { name: "Minimap" }).click({ position: { x: 1, y: 1 } });
  await expect(caption(page)).toContainText("Rows 1–8, columns 1–8");
  await fromMenu(page, "Go to a square");
  await page.getByLabel("Row", { exact: true }).fill("301");
  await button(page, "Place or lift").click();
  await page.getByLabel("Row", { exact: true }).fill("7");
  await page.getByLabel("Column", { exact: true }).fill("1");
  await button(page, "Place or lift").click();
  await expect(heard(page)).toContainText("Row 7, column 1: queen placed. 2 of 300 placed");
  await expectAccessible(page);

  await page.goto(linkTo({ n: 10_000_000, given: [5e13] }));
  await expect(page.getByText("The answer to this one comes as text")).toBeVisible();
});

test("the last open squares of a large board can be seen without zooming", async ({ page }) => {
  // Rows 0 to 149 take the odd columns, and the rest the even ones. Rows 72 to 78 are left empty.
  const queens = Array.from(
    { length: 300 },
    (_, row) => row * 300 + (row < 150 ? 2 * row + 1 : 2 * row - 300),
  );
  queens.splice(72, 7);
  await openGame(page, { n: 300, queens });
  const box = await canvas(page).boundingBox();
  const at = async (row: number, column: number) => {
    const [x, y] = await point(page, 300, row, column);
    return brightness(page, (x - box.x) / box.width, (y - box.y) / box.height);
  };
  // Column 145 of row 72 is open, and its light spreads over the square beside it.
  await expect.poll(async () => (await at(72, 144)) - (await at(100, 100))).toBeGreaterThan(60);
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2, colorScheme: "dark" });

  test("the canvas has the device's pixels and contrast, follows the theme, and is pale on paper", async ({
    page,
  }) => {
    await openGame(page, { n: 8, queens: [17] });
    const density = () =>
      canvas(page).evaluate((board: HTMLCanvasElement) => board.width / board.clientWidth);
    await expect.poll(density).toBeCloseTo(2, 1);
    const light = () => brightness(page, 0.1, 0.1);
    const dark = () => brightness(page, 0.22, 0.1);
    // The second square is attacked, and the first is open.
    await expect.poll(async () => (await light()) - (await dark())).toBeGreaterThan(100);
    const dimmed = await light();
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    expect(await dark()).toBeGreaterThan(190);
    await page.evaluate(() => dispatchEvent(new Event("afterprint")));
    expect(await light()).toBe(dimmed);
    await page.emulateMedia({ colorScheme: "light" });
    await expect.poll(light).toBeGreaterThan(dimmed + 20);
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first puzzle is won by hints and touch, and everything fits", async ({ page }) => {
    await open(page, "N-Queens");
    await expect(page.getByRole("main")).toContainText("Easy");
    await expectFits(page, [
      canvas(page),
      page.locator(".frame-line p").first(),
      button(page, "Queen"),
      button(page, "Cross"),
      button(page, "Hint"),
    ]);
    await button(page, "Hint").tap();
    await button(page, "Show why").tap();
    await expect(region(page, "Hint")).toContainText("Every other square of column 2 is attacked or blocked");
    await expectFits(page, [
      canvas(page),
      region(page, "Hint").getByText("Every other square"),
      button(page, "Hint"),
    ]);
    await button(page, "Place the queen").tap();
    await touchPath(page, [await point(page, 8, 0, 0)], [await point(page, 8, 0, 2)]);
    expect(await sharedGame(page)).toHaveProperty("crosses", [0, 0, 0]);
    await button(page, "Undo").tap();
    await expect(button(page, "Redo")).toBeEnabled();
    for (let placed = 2; placed < 8; placed++) {
      for (const name of ["Hint", "Show why", "Place the queen"]) await button(page, name).tap();
    }
    await expect(page.getByRole("main")).toContainText("7 hints");
    await newGame(page, "Hard");
    await expect(canvas(page)).toHaveAccessibleName(/10 by 10/);
    await pinch(page, await point(page, 10, 5, 5));
    await expect(button(page, "Undo")).toBeDisabled();
  });

  test("a double tap zooms and places nothing, a pinch only zooms, and queens are found by touch", async ({
    page,
  }) => {
    await openGame(page, { n: 300, given: [6 * 300 + 20] });
    const [x, y] = await point(page, 300, 150, 150);
    const session = await page.context().newCDPSession(page);
    let clock = Date.now() / 1000;
    // The taps carry their own times, so that a slow machine does not part a double tap.
    const tap = async (secondsLater: number, across = 0) => {
      clock += secondsLater;
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x: x + across, y }],
        timestamp: clock,
      });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: clock });
    };
    for (const secondsLater of [0, 0.15]) await tap(secondsLater);
    await expect(caption(page)).toContainText(/1 of 300 placedRows 14\d–15\d, columns 14\d–15\d/);
    for (const secondsLater of [1, 0.15]) await tap(secondsLater);
    await expect(button(page, "Zoom in")).toBeDisabled();
    await expect(button(page, "Undo")).toBeDisabled();
    await tap(1);
    await expect(heard(page)).toContainText("Row 151, column 151: queen placed");

    // Two quick crosses, one each side of an edge, are no double tap.
    const square = ((await point(page, 300, 0, 300))[0] - (await point(page, 300, 0, 0))[0]) / 8;
    await button(page, "Cross").tap();
    await tap(1, 1.25 * square);
    await tap(0.15, 1.75 * square);
    expect((await sharedGame(page)).crosses).toHaveLength(2);

    const apart = (gap: number) => [[x, y + 60] as const, [x + gap, y + 60] as const];
    await touchPath(page, apart(120), apart(80), apart(40));
    await expect(button(page, "Zoom in")).toBeEnabled();
    await button(page, "Next queen").tap();
    await expect(caption(page)).toContainText("2 of 300 placedRow 7, column 21: the puzzle's queen");
    const minimap = page.getByRole("img", { name: "Minimap" });
    await expectFits(page, [
      canvas(page),
      minimap,
      button(page, "Cross"),
      button(page, "Next queen"),
      button(page, "Hint"),
    ]);
  });
});
