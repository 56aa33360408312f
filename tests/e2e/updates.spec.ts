// Taking a new version of the site.
import { builtFiles, host, isInstalled } from "./host.ts";
import { boardText, button, enterDigit, expect, newGame, openDialog, test } from "./support.ts";

test.use({ serviceWorkers: "allow" });

/** Every asset has a new name, and the old ones are gone from the host. */
function nextRelease(files: Map<string, Buffer>) {
  const renamed = (text: string) => text.replace(/(-[\w-]{8})\.(js|css|wasm)\b/g, "$1next.$2");
  return new Map(
    [...files].map(([path, body]) => {
      if (!/\.(js|html)$/.test(path)) return [renamed(path), body];
      return [
        renamed(path),
        Buffer.from(renamed(body.toString()).replace(/("index.html",revision:")/, "$1next")),
      ];
    }),
  );
}

test("an update is taken by the tab that asks for it, and another works on with the old version", async ({
  page,
  context,
}) => {
  const script = (tab) => tab.locator("script[type=module]");
  const site = await host(builtFiles());
  await page.goto(site.url);
  await page.waitForFunction(isInstalled);
  await enterDigit(page, "7");
  const position = await boardText(page);

  site.files = nextRelease(site.files);
  const other = await context.newPage();
  await other.goto(site.url);
  await expect(button(other, "Update")).toBeVisible();
  await button(page, "Update").click();
  await expect(script(page)).toHaveAttribute("src", /next/);
  await expect.poll(() => boardText(page)).toBe(position);
  await newGame(page, "Easy");

  // A dialog's code is loaded only now, and the host no longer has it.
  await openDialog(other, "Saved games");
  await button(other, "Close").click();
  await expect(script(other)).not.toHaveAttribute("src", /next/);
  await button(other, "Update").click();
  await expect(script(other)).toHaveAttribute("src", /next/);

  await other.close();
  await expect(async () => {
    await page.reload();
    await expect.poll(() => page.evaluate(() => caches.keys()), { timeout: 2000 }).toHaveLength(1);
  }).toPass();
  site.stop();
});
