// Runs every benchmark, native and in Chromium, and prints the tables of docs/benchmarks.md.
import { cpus } from "node:os";
import { chromium } from "@playwright/test";
import { benchmarkEngines } from "../benches/browser/engines.ts";
import { benchmarkPage } from "../benches/browser/page.ts";
import { benchmarkPrograms } from "../benches/browser/programs.ts";
import { CHROMIUM_FLAGS, ensureChromium } from "./browsers.ts";
import { fail, outputOf, run } from "./programs.ts";

const data =
  process.env.GRIDWRIGHT_DATA ?? fail("Set GRIDWRIGHT_DATA to the folder that holds the benchmark data.");
const asked = process.argv.slice(2);
const wants = (part: string): boolean => asked.length === 0 || asked.includes(part);

await import("./build.ts");
await import("./package.ts");
run("cargo", ["build", "--release", "--locked"]);
const browser = await chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_FLAGS });
console.log(
  `\n${cpus().length} × ${cpus()[0]?.model}; ${outputOf("rustc", ["--version"])}; Chromium ${browser.version()}`,
);
if (wants("wasm")) await benchmarkEngines(browser, data);
if (wants("page")) await benchmarkPage(browser, data);
if (wants("programs")) await benchmarkPrograms(browser);
await browser.close();
if (asked.length === 0 || asked.some((part) => !["wasm", "page", "programs"].includes(part))) {
  run("cargo", ["bench", "--locked", "--bench", "native", "--", ...asked]);
}
