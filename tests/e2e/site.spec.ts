// The built site as a whole: its size, what it may contact, working offline, and updates.
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { gzipSync } from "node:zlib";
import { SAMPLES } from "../samples.ts";
import { boardText, button, downloaded, enterDigit, expect, open, paste, tab, test } from "./support.ts";

function builtFiles() {
  const paths = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) => extname(path));
  return new Map(paths.map((path) => [path.replaceAll("\\", "/"), readFileSync(`dist/${path}`)]));
}

/** A bare static host, whose files a test can swap. */
async function host(files: Map<string, Buffer>) {
  const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
  };
  const site = { files, url: "", stop: () => server.close().closeAllConnections() };
  const server = createServer((request, response) => {
    const path = new URL(request.url, site.url).pathname.replace("/games/", "") || "index.html";
    const body = site.files.get(path);
    response.writeHead(body ? 200 : 404, { "content-type": types[extname(path)] ?? "text/plain" }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  site.url = `http://127.0.0.1:${server.address().port}/games/`;
  return site;
}

const isInstalled = () => navigator.serviceWorker.controller !== null;

async function expectSolves(page, { title, input, isAnswer }) {
  await paste(page, input);
  await expect(tab(page, title)).toHaveAttribute("aria-selected", "true");
  await button(page, "Solve").click();
  expect(isAnswer((await downloaded(page, "Download output")).toString())).toBe(true);
}

test("the site stays within its size", () => {
  const gzipped = (pattern: RegExp) =>
    [...builtFiles()].reduce(
      (sum, [path, body]) => sum + (pattern.test(path) ? gzipSync(body).length : 0),
      0,
    );
  expect(gzipped(/\.js$/)).toBeLessThanOrEqual(100_000);
  expect(gzipped(/\.(js|css|wasm)$/)).toBeLessThanOrEqual(450_000);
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

  test("an update waits to be taken, comes whole, and keeps the game", async ({ page }) => {
    const site = await host(builtFiles());
    await page.goto(site.url);
    await page.waitForFunction(isInstalled);
    await enterDigit(page, "7");
    const position = await boardText(page);

    // The next release: every asset has a new name, and the old ones are gone from the host.
    const renamed = (text: string) => text.replace(/(-[\w-]{8})\.(js|css|wasm)\b/g, "$1next.$2");
    site.files = new Map(
      [...site.files].map(([path, body]) => {
        const text = renamed(body.toString()).replace(/("index.html",revision:")/, "$1next");
        return [renamed(path), /\.(js|html)$/.test(path) ? Buffer.from(text) : body];
      }),
    );
    const script = page.locator("script[type=module]");
    await page.reload();
    await expect(button(page, "Update")).toBeVisible();
    await expect(script).not.toHaveAttribute("src", /next/);
    await button(page, "Solve").click();
    await expect.poll(() => boardText(page)).not.toBe(position);
    await button(page, "Undo").click();

    await button(page, "Update").click();
    await expect(script).toHaveAttribute("src", /next/);
    await expect.poll(() => boardText(page)).toBe(position);
    await expectSolves(page, SAMPLES[0]);
    site.stop();
  });
});
