// When a worker, the wasm or the browser lets the page down, the user is told and loses nothing.
import { SAMPLES } from "../samples.ts";
import { boardText, button, enterDigit, expect, open, paste, test } from "./support.ts";

/** Makes every worker fail inside its next wasm call that reads the clock, as all solving does. */
async function sabotage(page, failure: "trap" | "hang") {
  await expect.poll(() => page.workers().length).toBeGreaterThanOrEqual(2);
  for (const worker of page.workers()) {
    await worker.evaluate((failure) => {
      performance.now = () => {
        while (failure === "hang");
        throw new WebAssembly.RuntimeError("unreachable");
      };
    }, failure);
  }
}

for (const [failure, message] of [
  ["trap", "crashed and was restarted"],
  ["hang", "stopped answering and was restarted"],
] as const) {
  test(`a worker's ${failure} is reported, and the work goes on`, async ({ page, pageErrors }) => {
    await open(page);
    await enterDigit(page, "7");
    const position = await boardText(page);
    await sabotage(page, failure);
    await button(page, "Watch").click();
    await expect(page.getByRole("alert")).toContainText(message);
    await expect.poll(() => boardText(page)).toBe(position);

    await button(page, "Watch").click();
    await expect(page.getByText(/^Step [1-9]/)).toBeVisible();
    expect(pageErrors.splice(0).filter((error) => !error.includes("unreachable"))).toEqual([]);
  });
}

test("wasm that fails to load is reported, and moves and input wait for it", async ({
  page,
  context,
  pageErrors,
}) => {
  await context.route("**/*.wasm", (route) => route.abort());
  await open(page);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await enterDigit(page, "7");
  await page.reload();
  await expect(page.getByRole("gridcell", { name: /\b7\b/ }).first()).toBeVisible();
  await expect(button(page, "Undo")).toBeEnabled();
  await page.getByRole("alert").getByRole("button", { name: "Dismiss" }).click();
  await paste(page, SAMPLES[2].input);
  await expect(page.getByRole("alert").first()).toContainText("could not be loaded");

  await context.unroute("**/*.wasm");
  await button(page, "Solve").click();
  await expect(button(page, "Download output")).toBeVisible();
  await expect(page.getByRole("tab", { name: "N-Queens" })).toHaveAttribute("aria-selected", "true");
  expect(pageErrors.splice(0).filter((error) => !error.includes("Failed to load resource"))).toEqual([]);
});

for (const [feature, remove] of [
  ["WebAssembly", "delete globalThis.WebAssembly"],
  ["WebAssembly SIMD", "WebAssembly.validate = () => false"],
]) {
  test(`a browser without ${feature} gets a plain message`, async ({ page }) => {
    await page.addInitScript(remove);
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText(`It needs ${feature},`);
  });
}

for (const [state, breakIt] of [
  ["full", "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"],
  [
    "disabled",
    `for (const name of ["localStorage", "sessionStorage", "indexedDB"])
       Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })`,
  ],
]) {
  test(`${state} storage gets a notice, and the page still works`, async ({ page }) => {
    await page.addInitScript(breakIt);
    await open(page);
    await enterDigit(page, "7");
    await expect(page.getByRole("alert").first()).toContainText("cannot be saved");
    await paste(page, SAMPLES[0].input);
    await button(page, "Solve").click();
    await expect(button(page, "Download output")).toBeVisible();
  });
}

test("damaged storage gets a notice, and the page still works", async ({ page }) => {
  await open(page);
  await paste(page, SAMPLES[0].input);
  await expect.poll(() => boardText(page)).toBe("|".repeat(80));
  await enterDigit(page, "7");
  await page.addInitScript("for (const key of Object.keys(localStorage)) localStorage[key] = '{broken'");
  await page.reload();
  await expect(page.getByRole("alert").first()).toContainText("damaged");
  await enterDigit(page, "3");
});
