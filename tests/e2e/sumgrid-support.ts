// Finding one's way about the sum-grid board.
import { deflateSync } from "node:zlib";
import type { Locator, Page } from "@playwright/test";
import { button, expect } from "./support.ts";

/** The sample's empty cells, and two ways to fill them. */
export const EMPTY = [0, 1, 3, 5, 6, 8, 9, 10, 11, 13, 15];
export const PUBLISHED = [4, 1.2, 3, 3, 1, 3, 2, 4, 1, 4, 2];
export const OPTIMAL = [4.3, 1, 3, 3, 1.2, 3, 2, 4, 1, 4, 2];

export const cell = (page: Page, index: number) => page.getByRole("gridcell").nth(index);
export const numbers = (page: Page) => page.locator(".sg-cell .sg-number");
export const chips = (page: Page) => page.getByRole("listbox", { name: "Tray" }).getByRole("option");
export const caption = (page: Page) => page.locator(".sg-caption");
export const gauge = (page: Page, unit: string) => page.locator(`[data-unit="${unit}"]`);

export function chip(page: Page, value: number) {
  return chips(page).and(page.getByTitle(String(value), { exact: true }));
}

export function fact(page: Page, label: string) {
  return caption(page).locator(`dt:text-matches("^${label}") + dd`);
}

export async function centre(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error("not on screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export async function fill(page: Page, values: number[], press: "click" | "tap" = "click") {
  for (const [index, value] of values.entries()) {
    await chip(page, value)[press]();
    await cell(page, EMPTY[index])[press]();
  }
}

export async function newPuzzle(page: Page, order: number, family: string) {
  await page.getByLabel("Order").selectOption(String(order));
  await page.getByLabel("Family").selectOption(family);
  await button(page, "New").click();
  await expect(page.getByRole("gridcell")).toHaveCount(order ** 4);
}

export function linkTo(game: object) {
  return `./#v1.${deflateSync(JSON.stringify(["sumgrid", game])).toString("base64url")}`;
}
