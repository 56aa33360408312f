// Ways to act on the page and time its answer.
import type { Locator, Page } from "@playwright/test";
import { ms } from "./report.ts";

declare global {
  /** The lengths of the main thread's tasks over 50 ms, which is all that a browser reports. */
  var longTasks: number[];
}

export const RECORD_LONG_TASKS = `globalThis.longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
    .observe({ type: "longtask" });`;

export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });

/** The longest since the last call. */
export async function longestTask(page: Page): Promise<string> {
  const tasks = await page.evaluate(() => longTasks.splice(0));
  return tasks.length > 0 ? ms(Math.max(...tasks)) : "none over 50 ms";
}

/** Milliseconds from running `action` on an element until `condition` holds; both are JavaScript. */
export function reaction(target: Locator, action: string, condition: string): Promise<number> {
  return target.elementHandle().then(async (element) => {
    const measure = await target.page().evaluateHandle(`(element) => new Promise((resolve) => {
      const started = performance.now();
      const observer = new MutationObserver(() => {
        if (!(${condition})) return;
        observer.disconnect();
        resolve(performance.now() - started);
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
      ${action};
    })`);
    return measure.evaluate(
      (run, element) => (run as (element: unknown) => Promise<number>)(element),
      element,
    );
  });
}

export const hasButton = (name: string): string =>
  `[...document.querySelectorAll("button")].some((button) => button.textContent === "${name}")`;

export async function paste(page: Page, text: string): Promise<void> {
  await page.evaluate((text) => Object.assign(globalThis, { pasted: text }), text);
  await longestTask(page);
  await page.evaluate(`{
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }`);
}

/** Pastes a contest input, and waits for its table of cases. */
export async function load(page: Page, text: string): Promise<void> {
  await paste(page, text);
  await page.getByRole("table", { name: "Cases" }).waitFor();
  await page.waitForTimeout(500);
}
