// The whole page's state with no browser: real puzzles, real wasm, and a stand-in for storage.
import { signal } from "@preact/signals";
import { expect, onTestFinished } from "vitest";
import { Shell } from "../../www/src/app/shell.ts";
import { PUZZLES } from "../../www/src/puzzles/registry.ts";
import { Settings } from "../../www/src/state/settings.ts";
import { Browser } from "./browser-storage.ts";
import { testWorkers } from "./workers.ts";

export function newBrowser() {
  return new Browser(PUZZLES.map(({ kind, format, firstGame }) => ({ kind, format, first: firstGame })));
}

/** `loaders` stand in for the modes. A test that expects a problem takes it out of `problems`. */
export async function openPage(browser = newBrowser(), loaders = {}) {
  const { notices, ...storage } = await browser.open();
  const problems = [];
  onTestFinished(() => expect(problems).toEqual([]));
  const empty = async () => ({});
  const page = new Shell({
    puzzles: PUZZLES,
    loaders: { play: empty, watch: empty, contest: empty, ...loaders },
    workers: testWorkers((error) => problems.push(error)),
    notices,
    settings: new Settings(),
    storage,
    dialog: signal(null),
  });
  return { page, browser, problems };
}
