// The languages that run in the page: what programs can and cannot do, and how a language is fetched.
import { CHROMIUM_FLAGS, findChromium } from "../../scripts/browsers.ts";
import { COMPILING_CHECKS, QUICK_CHECKS } from "../programs/checks.ts";
import { calling, hostWithProbe } from "../programs/site.ts";
import { builtFiles, isInstalled } from "./host.ts";
import { test as base, enterDigit, expect } from "./support.ts";

const test = base.extend({
  async site({ page }, use) {
    const site = await hostWithProbe();
    await page.goto(site.url);
    await use(site);
    site.stop();
  },
});

// The headless shell lacks the signal handler that turns a bad memory access into an error, and would crash.
test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: [...CHROMIUM_FLAGS, "--js-flags=--wasm-enforce-bounds-checks"],
  },
});

for (const [checks, tag] of [
  [QUICK_CHECKS, ""],
  [COMPILING_CHECKS, " @long"],
]) {
  for (const [title, check] of Object.entries(checks)) {
    test(title + tag, async ({ page, site: _, pageErrors }) => {
      test.slow();
      await check((expression) => page.evaluate(expression));
      // The browser logs what the sandbox's policy has stopped.
      expect(pageErrors.splice(0).filter((error) => !error.includes("Content Security Policy"))).toEqual([]);
    });
  }
}

test("the page can be played while a program loops", async ({ page, site: _ }) => {
  const source = "import sys\nprint(file=sys.stderr)\nwhile True: pass";
  const endless = { language: "python", source, limits: { seconds: 1e6 }, atStderr: "log" };
  const begun = page.waitForEvent("console", (message) => message.text() === "written");
  await page.evaluate(`void ${calling("probe", endless)}`);
  await begun;
  await enterDigit(page, "7");
});

test("no file is too large for a host, and the runtimes' licences are there", () => {
  const files = builtFiles();
  expect([...files].filter(([, body]) => body.length > 25_000_000).map(([path]) => path)).toEqual([]);
  const named = String(files.get("licences/README.txt")).match(/[\w-]+\.txt/g);
  expect(named).toEqual(expect.arrayContaining(["pyodide.txt", "python.txt", "llvm.txt"]));
  expect(named.filter((name) => !files.has(`licences/${name}`))).toEqual([]);
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a language is fetched when first used, again after a failure, and then never", async ({
    page,
    site,
    pageErrors,
  }) => {
    test.slow();
    const run = () => page.evaluate(calling("probe", { language: "python", source: "print(6 * 7)" }));
    const worked = { runs: [{ output: "42\n" }] };
    await page.waitForFunction(isInstalled);
    expect(site.asked.filter((url) => url.includes("languages/"))).toEqual([]);

    const [path, whole] = [...site.files].find(([path]) => path.startsWith("languages/python"));
    for (const served of [undefined, whole.subarray(0, 100_000), Buffer.from("<html>Sign in</html>")]) {
      site.files.set(path, served);
      await expect(run()).rejects.toThrow("Python could not be downloaded");
    }
    expect(pageErrors.splice(0).join()).toContain("404");
    site.files.set(path, whole);
    expect(await run()).toMatchObject(worked);

    // Only the probe is left, which is no part of the site.
    site.files = new Map([["probe.js", site.files.get("probe.js")]]);
    await page.reload();
    expect(await run()).toMatchObject(worked);
  });
});
