// What the tests of Contest share.
import type { Page } from "@playwright/test";
import { button, downloaded } from "./support.ts";

export const heading = (page: Page) => page.locator(".contest-title");
export const editor = (page: Page, name = "Contest input") =>
  page.getByRole("textbox", { name, exact: true });
export const rows = (page: Page) =>
  page.getByRole("table", { name: "Cases" }).getByRole("rowgroup").getByRole("row");
export const progress = (page: Page) => page.locator(".contest-headline .progress");
/** The figure under a label, in the headline or in `within`. */
export const tile = (page: Page, label: string, within = ".contest-headline") =>
  page.locator(`${within} dt:text-is("${label}") + dd`);
export const verdictTile = (page: Page) => page.getByRole("status", { name: "Verdict" });
export const refusal = (page: Page) => page.locator(".contest-refusal");
export const verdict = (page: Page) => page.locator(".contest-verdict");

export function openFile(page: Page, name: string, contents: string | Buffer) {
  return page
    .locator("input[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(contents) });
}

export async function solved(page: Page) {
  await button(page, "Solve").click();
  return String(await downloaded(page, "Download output"));
}
