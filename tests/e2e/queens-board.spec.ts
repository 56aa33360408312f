import {
  answer,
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
  touchPath,
} from "./queens-support.ts";
import { button, downloaded, expect, expectAccessible, open, PHONE, test } from "./support.ts";

test.use({ reducedMotion: "reduce" });

test("a game is played to the end by keyboard, and heard", async ({ page }) => {
  await open(page, "N-Queens");
  await press(page, "Enter");
  await expect(heard(page)).toContainText("Row 1, column 1: queen placed. 1 of 8 placed.");
  await press(page, "ArrowDown");
  await expect(heard(page)).toContainText("Row 2, column 1: attacked by 1 queen");
  await press(page, "q");
  await expect(heard(page)).toContainText("queens in rows 1 and 2 share a column");
  await expectAccessible(page);
  await press(page, "m ArrowRight Escape Home m End ArrowLeft ArrowLeft ArrowLeft Enter");
  await expect(heard(page)).toContainText("Row 2, column 5: queen moved here. 2 of 8 placed.");
  await press(page, "o");
  await expect(heard(page)).toContainText("Row 3, column 2: open");
  await press(page, "Shift+N");
  await expect(heard(page)).toContainText("Row 2, column 5: your queen, safe");
  for (const column of [7, 5, 2, 6, 1, 3])
    await press(page, `ArrowDown Home ${"ArrowRight ".repeat(column)}Space`);
  await expect(heard(page)).toContainText("Solved");
  await expect(answer(page)).toContainText("Solved");
  await expectAccessible(page);
  await button(page, "Try 9×9").click();
  await expect(caption(page)).toContainText("0 of 9 placed");
});

test("the mouse places, moves, lifts and blocks, one move each", async ({ page }) => {
  await openGame(page, { n: 8, given: [63] });
  const at = (row: number, column: number) => point(page, 8, row, column);
  await page.mouse.click(...(await at(0, 1)));
  await page.mouse.click(...(await at(2, 2)));
  await page.mouse.click(...(await at(4, 5)));
  await drag(page, await at(0, 1), await at(1, 4));
  await drag(page, await at(2, 2), await at(2, -2));
  await page.mouse.click(...(await at(4, 5)));
  await page.mouse.click(...(await at(7, 7)));
  await expect(page.getByText("That queen is pinned")).toBeVisible();
  await page.mouse.click(...(await at(0, 0)), { button: "right" });
  await button(page, "Block").click();
  await drag(page, await at(1, 0), await at(1, 6));
  expect(await sharedGame(page)).toEqual({ given: [63], queens: [12], blocked: [0, 7, 0, 0, 0, 1, 0] });
  await button(page, "Undo").click();
  await button(page, "Pin queens").click();
  expect(await sharedGame(page)).toEqual({ given: [12, 50], blocked: [0] });
  await button(page, "Unpin").click();
  await page.reload();
  expect(await sharedGame(page)).toEqual({ queens: [12, 63], blocked: [0] });
});

test("the wheel zooms about the pointer, a drag pans, and the view follows the cursor", async ({ page }) => {
  await openGame(page, { n: 300 });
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
  await press(page, "Home PageUp");
  await page.mouse.move(...(await point(page, 300, 5, 5)));
  await expect(caption(page)).toContainText("Row 1, column 1:");
  await button(page, "Whole board").click();
  await expect(button(page, "Zoom out")).toBeDisabled();
  expect(await sharedGame(page)).toEqual({ n: 300, queens: [199 * 300 + 99] });
});

test("a board with half its squares blocked saves, undoes and shares", async ({ page }) => {
  let state = 1;
  const random = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const walls = [1, ...Array.from({ length: 44_000 }, () => Math.floor(-Math.log2(random())))];
  await openGame(page, { n: 300, walls });
  await press(page, "b b q");
  await button(page, "Finish it for me").click();
  await expect(caption(page)).toContainText("Solved");
  await button(page, "Undo").click();
  await page.reload();
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  expect(await sharedGame(page)).toEqual({ n: 300, walls, blocked: [0] });
});

test("above 300 the board gives way to a note", async ({ page }) => {
  await openGame(page, { n: 10_000_000, given: [5e13] });
  await expect(page.getByText("The answer to this one comes as text")).toBeVisible();
  await button(page, "Hint").click();
  await expect(page.getByText("A hint needs a board").first()).toBeVisible();
  await button(page, "Watch").click();
  await expect(page.getByText("Watch needs a board").first()).toBeVisible();
  await expectAccessible(page);
});

test("a link to an impossible game is refused", async ({ page }) => {
  for (const game of [
    { n: 0 },
    { queens: [64] },
    { queens: [3, 3] },
    { given: [3], queens: [3] },
    { walls: [60, 3] },
    { n: 301, queens: [0] },
  ]) {
    await page.goto("about:blank");
    await page.goto(linkTo(game));
    await expect(page.getByRole("alert")).toContainText("This link is damaged");
  }
});

test.describe("on a dense screen", () => {
  test.use({ deviceScaleFactor: 2, colorScheme: "dark" });

  test("the canvas has the device's pixels, follows the theme, and prints on white", async ({ page }) => {
    await openGame(page, { n: 8 });
    const density = () =>
      canvas(page).evaluate((board: HTMLCanvasElement) => board.width / board.clientWidth);
    await expect.poll(density).toBeCloseTo(2, 1);
    const corner = () => brightness(page, 0.1, 0.1);
    await expect.poll(corner).toBeLessThan(60);
    await page.emulateMedia({ media: "print" });
    await expect.poll(corner).toBe(255);
    await page.emulateMedia({ media: "screen" });
    await expect.poll(corner).toBeLessThan(60);
    await page.emulateMedia({ colorScheme: "light" });
    await expect.poll(corner).toBe(255);
    await press(page, "q");
    await expect.poll(corner).toBeLessThan(150);
    await button(page, "Share").click();
    expect((await downloaded(page, "Save image")).toString("latin1", 1, 4)).toBe("PNG");
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a game is played to the end by touch, and the page stays still", async ({ page }) => {
    await openGame(page, { n: 4 });
    const at = (row: number, column: number) => point(page, 4, row, column);
    await touchPath(page, [await at(3, 3)], [await at(0, 3)]);
    for (const [row, column] of [1, 3, 0, 0].entries())
      await page.touchscreen.tap(...(await at(row, column)));
    await expect(caption(page)).toContainText("4 of 4 placed; queens in rows 3 and 4 share a column");
    await touchPath(page, [await at(3, 0)], [await at(2, 1)], [await at(3, 2)]);
    await expect(answer(page)).toContainText("Solved");
    await expect(answer(page)).toBeInViewport();
    expect(await page.evaluate(() => [scrollY, document.documentElement.scrollWidth])).toEqual([0, 390]);
  });

  test("a tap on tiny squares zooms in, the next one places, and a pinch only zooms", async ({ page }) => {
    await openGame(page, { n: 300 });
    const [x, y] = await point(page, 300, 150, 150);
    await page.touchscreen.tap(x, y);
    await expect(button(page, "Zoom out")).toBeEnabled();
    await expect(caption(page)).toContainText("0 of 300 placed");
    await page.touchscreen.tap(x, y);
    await expect(heard(page)).toContainText("Row 151, column 151: queen placed");
    const apart = (gap: number) => [[x, y] as const, [x + gap, y] as const];
    await touchPath(page, apart(40), apart(80), apart(120));
    await expect(button(page, "Zoom in")).toBeDisabled();
    await page.getByText("Choose a square by number").click();
    await page.getByLabel("Row", { exact: true }).fill("7");
    await button(page, "Place or lift").click();
    expect(await sharedGame(page)).toEqual({ n: 300, queens: [150 * 300 + 150, 6 * 300 + 150] });
  });
});
