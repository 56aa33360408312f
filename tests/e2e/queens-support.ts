// Reaching the N-Queens canvas as a user does: by where a square is drawn, and by what is said.
import { deflateSync, inflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { rulerWidth } from "../../www/src/puzzles/queens/canvas/layout.ts";
import { expect, shareLink } from "./support.ts";

export const canvas = (page: Page) => page.locator(".board-box .queens-board").first();
export const caption = (page: Page) => page.locator(".queens-caption");
export const heard = (page: Page) => page.locator(".visually-hidden[aria-live]");

export function linkTo(game: object) {
  return `./#v1.${deflateSync(JSON.stringify(["queens", game])).toString("base64url")}`;
}

export async function openGame(page: Page, game: { n: number; [field: string]: unknown }) {
  await page.goto(linkTo(game));
  await expect(caption(page)).toContainText(`of ${game.n} placed`);
}

/** The game's fields, read from its share link. */
export async function sharedGame(page: Page) {
  const packed = (await shareLink(page, { withMoves: true })).split("#v1.")[1] ?? "";
  return JSON.parse(inflateSync(Buffer.from(packed, "base64url")).toString())[1];
}

/** Where the middle of a square is while the whole board shows, counting from 0. */
export async function point(page: Page, n: number, row: number, column: number) {
  const box = await canvas(page).boundingBox();
  if (!box) throw new Error("There is no board.");
  const ruler = rulerWidth(n, box.width);
  const along = (place: number) => ruler + ((place + 0.5) / n) * (box.width - ruler);
  return [box.x + along(column), box.y + along(row)] as const;
}

/** The brightness of the canvas at a share of its width and height, from 0 to 255. */
export function brightness(page: Page, x: number, y: number) {
  return canvas(page).evaluate(
    (board: HTMLCanvasElement, { x, y }) => {
      const copy = new OffscreenCanvas(1, 1).getContext("2d");
      copy?.drawImage(board, -Math.round(x * board.width), -Math.round(y * board.height));
      const [red = 0, green = 0, blue = 0] = copy?.getImageData(0, 0, 1, 1).data ?? [];
      return (red + green + blue) / 3;
    },
    { x, y },
  );
}

export async function press(page: Page, keys: string) {
  await canvas(page).focus();
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

export async function drag(page: Page, from: readonly [number, number], to: readonly [number, number]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 2 });
  await page.mouse.up();
}
