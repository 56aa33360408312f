// How quickly the page starts, and opens its list, with 1,000 saved games.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { row, sample, spread } from "./report.ts";

const GAMES = 1000;

interface ExportFile {
  records: { header: { type: string } }[];
}

/** The games of the stored fixture, many times over. */
function manyGames(): Buffer {
  const file: ExportFile = JSON.parse(
    JSON.parse(readFileSync("tests/fixtures/stored/v2.json", "utf8")).export,
  );
  const games = file.records.filter(({ header }) => header.type === "game");
  const records = Array.from({ length: GAMES }, (_, at) => {
    const game = games[at % games.length];
    return { ...game, header: { ...game?.header, id: `game ${at}`, revision: `revision ${at}` } };
  });
  return Buffer.from(JSON.stringify({ ...file, records }));
}

/** Milliseconds from a click until the frame after `selector` first matches. */
function timeUntilShown(page: Page, button: string, selector: string): Promise<number> {
  return page.getByRole("button", { name: button, exact: true }).evaluate(async (element, wanted) => {
    const started = performance.now();
    (element as HTMLElement).click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(wanted));
    return performance.now() - started;
  }, selector);
}

/** `page` is a first visit. */
export async function savedGames(page: Page): Promise<void> {
  await page
    .locator("#files")
    .setInputFiles({ name: "games.json", mimeType: "application/json", buffer: manyGames() });
  await page.getByText("Imported 1,000 items.").waitFor();
  const starts = await sample(9, async () => {
    await page.reload({ waitUntil: "commit" });
    return (
      await page.waitForFunction(() => document.querySelector(".play-board") && performance.now())
    ).jsonValue() as Promise<number>;
  });
  row("starting with 1,000 saved games, until the board shows", spread(starts));
  const lists = await sample(9, async () => {
    const time = await timeUntilShown(page, "Saved games", ".saved-picture > *");
    await page.keyboard.press("Escape");
    return time;
  });
  row("opening the list of 1,000 saved games, until its first picture", spread(lists));
}
