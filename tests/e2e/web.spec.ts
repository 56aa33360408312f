// The page behaves like the web: addresses, Back and Forward, a browser's translation, a stray paste.
import { boardText, button, enterDigit, expect, open, openDialog, paste, tab, test } from "./support.ts";

async function expectShown(page, puzzle, mode) {
  await expect(page).toHaveTitle(`${puzzle}: ${mode} · Gridwright`);
  await expect(tab(page, puzzle)).toHaveAttribute("aria-selected", "true");
  await expect(tab(page, mode)).toHaveAttribute("aria-selected", "true");
}

test("each puzzle and mode has an address, and Back and Forward move between them", async ({
  page,
  context,
}) => {
  await open(page, "N-Queens", "Watch");
  await expectShown(page, "N-Queens", "Watch");
  const other = await context.newPage();
  await other.goto(page.url());
  await expectShown(other, "N-Queens", "Watch");
  await other.goto("./?puzzle=constructor&mode=contest");
  await expect(tab(other, "Contest")).toHaveAttribute("aria-selected", "true");
  await other.close();

  await openDialog(page, "Settings");
  await page.goBack();
  await expectShown(page, "N-Queens", "Play");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goBack();
  await expectShown(page, "Sumdoku", "Play");
  await page.goForward();
  await page.reload();
  await expectShown(page, "N-Queens", "Play");

  // A paste changes the mode and then the puzzle, and is one step back.
  await paste(page, JSON.stringify({ puzzle: Array(4).fill([0, 1, 1, 1]), list: [1, 2, 3, 4] }));
  await expectShown(page, "Sum-grid", "Contest");
  await page.goBack();
  await expectShown(page, "N-Queens", "Play");
});

test("Back closes Present, and leaving Present leaves no step to go back through", async ({ page }) => {
  await open(page, "Sumdoku", "Watch");
  const header = page.getByRole("banner");
  await page.getByRole("slider", { name: "Timeline" }).waitFor();
  await page.keyboard.press("p");
  await expect(header).toBeHidden();
  await page.goBack();
  await expectShown(page, "Sumdoku", "Watch");
  await page.keyboard.press("p");
  await expect(header).toBeHidden();
  await page.keyboard.press("p");
  await expect.poll(() => page.evaluate(() => history.state)).toBeNull();
  await page.goBack();
  await expectShown(page, "Sumdoku", "Play");
});

/** As Chrome does it: a <font> goes in, and then the run of text nodes that it stands for goes out. */
function translatePage() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.isConnected || node.parentElement.closest("font, svg, [translate=no]")) continue;
      const run = [node];
      while (run.at(-1).nextSibling instanceof Text) run.push(run.at(-1).nextSibling);
      const font = document.createElement("font");
      font.textContent = `«${run.map(({ data }) => data).join("")}»`;
      node.before(font);
      for (const text of run) text.remove();
    }
  };
  translate();
  setInterval(translate, 30);
}

const TRANSLATED = {
  Watch: async (page) => {
    await page.getByRole("button", { name: /Pause/ }).click();
    await page.getByRole("slider", { name: "Timeline" }).press("Home");
    for (let step = 0; step < 6; step++) await page.getByRole("button", { name: /Step forward/ }).click();
  },
  Contest: async (page) => {
    for (const input of ["2\n4\n5\n", "3\n6\n3\n8\n"]) {
      await paste(page, input);
      await expect(page.getByRole("main")).toContainText(`N = ${input.at(-2)}`);
    }
  },
};

for (const [mode, use] of Object.entries(TRANSLATED)) {
  test(`under a browser's translation, ${mode} says what it would say without`, async ({ page, browser }) => {
    const words = async (page) =>
      (await page.getByRole("main").textContent()).replace(/[«»]/g, "").replace(/[\d.]+\s[µm]?s/g, "TIME");
    const plain = await browser.newPage();
    for (const each of [plain, page]) {
      await open(each, "N-Queens", mode);
      if (each === page) await page.evaluate(translatePage);
      await use(each);
    }
    await expect(page.getByRole("main")).toContainText("«");
    await expect(async () => expect(await words(page)).toBe(await words(plain))).toPass({ timeout: 20_000 });
    await plain.close();
  });
}

test("pasted text that is no puzzle leaves the game on show, and can be taken to Contest", async ({
  page,
}) => {
  await open(page);
  await enterDigit(page, "4");
  const board = await boardText(page);
  for (const text of ["Dinner at 7?", "555-0123", "n = int(input())\nfor x in range(n):\n    print(x)"]) {
    await paste(page, text);
    await expect(page.getByText("That text is not a puzzle.")).toBeVisible();
    await expectShown(page, "Sumdoku", "Play");
    expect(await boardText(page)).toBe(board);
  }
  await button(page, "Open it in Contest").click();
  await expectShown(page, "Sumdoku", "Contest");
  await page.goBack();
  // A damaged input is no stray text.
  await paste(page, "3\n4 8");
  await expect(tab(page, "Contest")).toHaveAttribute("aria-selected", "true");
});
