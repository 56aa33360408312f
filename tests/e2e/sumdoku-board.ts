// Reading and driving the Sumdoku board.
import type { Page } from "@playwright/test";

/** The solution of the puzzle that a first visit opens on. */
export const FIRST_SOLUTION =
  "861725943294163587753948162947532816186479235325816479419657328638294751572381694";

export function cell(page: Page, index: number) {
  return page.getByRole("gridcell").nth(index);
}

/** The digits on the boards, row by row; 0 is an empty cell. */
export function digits(page: Page) {
  return page
    .locator("[role=gridcell]")
    .evaluateAll((cells) => cells.map((cell) => cell.querySelector(".sd-digit")?.textContent ?? 0).join(""));
}
