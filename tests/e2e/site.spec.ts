// The built site as a whole: its size, what it may contact, and working offline.
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/serve.ts";
import { SAMPLES } from "../samples.ts";
import { solved } from "./contest-support.ts";
import { builtFiles, host, isInstalled } from "./host.ts";
import { enterDigit, expect, open, paste, tab, test } from "./support.ts";

async function expectSolves(page, { title, input, isAnswer }) {
  await paste(page, input);
  await expect(tab(page, title)).toHaveAttribute("aria-selected", "true");
  expect(isAnswer(await solved(page))).toBe(true);
}

test("the first board needs at most 100 KB of scripts", async ({ page, context, baseURL }) => {
  const asked = new Set();
  context.on("request", (request) => asked.add(request.url().replace(baseURL, "")));
  await page.goto("./");
  await enterDigit(page, "7");
  const gzipped = (isCounted) =>
    [...builtFiles()].reduce((sum, [path, body]) => sum + (isCounted(path) ? gzipSync(body).length : 0), 0);
  const beforeFirstBoard = gzipped((path) => path.endsWith(".js") && asked.has(path));
  expect(beforeFirstBoard).toBeGreaterThan(10_000);
  expect(beforeFirstBoard).toBeLessThanOrEqual(100_000);
});

test("it asks only for its own files, and its policy stops injected script", async ({
  page,
  context,
  baseURL,
  pageErrors,
}) => {
  const asked = [];
  context.on("request", (request) => asked.push(request.url()));
  await open(page);
  for (const sample of SAMPLES) await expectSolves(page, sample);
  expect(asked.filter((url) => !url.startsWith(baseURL))).toEqual([]);

  await page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
  });
  await expect.poll(() => pageErrors.splice(0).join()).toContain("Content Security Policy");
  expect(await page.title()).not.toBe("ran");
});

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("it works offline after one visit", async ({ page }) => {
    const site = await host(builtFiles());
    await page.goto(site.url);
    await page.waitForFunction(isInstalled);
    site.stop();
    await page.reload();
    for (const sample of SAMPLES) await expectSolves(page, sample);
  });

  test("npm start removes the worker from its port, and says when that is busy", async ({ page }) => {
    const earlier = await host(builtFiles());
    const port = Number(new URL(earlier.url).port);
    const address = `http://localhost:${port}/`;
    await page.goto(address);
    await page.waitForFunction(isInstalled);
    earlier.stop();

    const first = await serve(port);
    const second = await serve(port);
    try {
      expect(first.greeting).toBe(`Gridwright is at ${address} (Ctrl+C stops it)`);
      expect(second.greeting).toContain(`Saved games belong to the usual address, ${address}`);
      const workers = () =>
        page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);
      for (const _ of ["served by the old worker", "served by npm start"]) {
        await page.reload();
        await enterDigit(page, "7");
        await expect.poll(workers).toBe(0);
      }
    } finally {
      await Promise.all([first, second].map(({ server }) => server.close()));
    }
  });
});
