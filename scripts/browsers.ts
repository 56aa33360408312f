// Finds or installs the browsers that tests and benchmarks drive.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { fail, findOnPath, installWithApt, outputOf, root, tryRun } from "./programs.ts";

/** Keep Chromium from calling home while it is under test. */
export const CHROMIUM_FLAGS: string[] = ["--disable-quic", "--disable-background-networking"];

/** The headless shell opens no window for each test, which takes a third off the browser tests. */
const DEBIAN_CHROMIUMS = ["chromium-headless-shell", "chromium"];

export function findChromium(): string | undefined {
  const onPath = findOnPath([
    ...DEBIAN_CHROMIUMS,
    "google-chrome",
    "google-chrome-stable",
    "chromium-browser",
  ]);
  const elsewhere = [
    chromium.executablePath(),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    join(process.env.PROGRAMFILES ?? "", "Google", "Chrome", "Application", "chrome.exe"),
  ];
  // Some systems put a stub on the path that only says how to install the browser.
  const working = onPath && outputOf(onPath, ["--version"]) !== null ? onPath : undefined;
  return process.env.CHROMIUM_PATH ?? working ?? elsewhere.find((path) => existsSync(path));
}

export function ensureChromium(): string {
  for (const name of DEBIAN_CHROMIUMS) {
    if (!findChromium()) installWithApt([name, "fonts-dejavu-core"]);
  }
  if (!findChromium()) {
    tryRun(process.execPath, [join(root, "node_modules", "playwright", "cli.js"), "install", "chromium"]);
  }
  return (
    findChromium() ?? fail("The tests need Chrome or Chromium: install one, or set CHROMIUM_PATH to it.")
  );
}

export function ensureFirefox(): string {
  const find = (): string | undefined => process.env.FIREFOX_PATH ?? findOnPath(["firefox-esr", "firefox"]);
  if (!find()) installWithApt(["firefox-esr"]);
  return find() ?? fail("This check needs Firefox: install it, or set FIREFOX_PATH to it.");
}

/** WebKitGTK's WebDriver, with `xvfb-run` to give it a display. Undefined where they cannot be had. */
export function ensureWebKit(): string | undefined {
  const find = (): string | undefined => findOnPath(["xvfb-run"]) && findOnPath(["WebKitWebDriver"]);
  if (!find()) installWithApt(["webkit2gtk-driver", "xvfb", "xauth"]);
  return find();
}
