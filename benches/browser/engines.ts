// The solvers in one Chromium worker, beside the native program on one thread.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { preview } from "vite";
import { executableSuffix, root } from "../../scripts/shell.ts";
import { header, median, megabytes, ms, row, sample } from "./report.ts";

interface Timed {
  times: number[];
  memory: number;
  output: string;
}

const WORKER = `
  import { solve } from "ORIGIN/library/index.js";
  import init from "ORIGIN/worker/wasm/gridwright.js";
  onmessage = async ({ data: { input, strategy, runs } }) => {
    await solve("1");
    const times = [];
    let output;
    for (let run = 0; run < runs; run++) {
      const started = performance.now();
      ({ output } = await solve(input, { strategy }));
      times.push(performance.now() - started);
    }
    postMessage({ times, output, memory: (await init()).memory.buffer.byteLength });
  };`;

function inFreshWorker(page: Page, job: { input: string; strategy: string; runs: number }): Promise<Timed> {
  return page.evaluate(
    ({ code, job }) => {
      const script = new Blob([code.replaceAll("ORIGIN", location.origin)], { type: "text/javascript" });
      const worker = new Worker(URL.createObjectURL(script), { type: "module" });
      worker.postMessage(job);
      return new Promise<Timed>((resolve) =>
        worker.addEventListener("message", (event) => resolve(event.data)),
      );
    },
    { code: WORKER, job },
  );
}

export async function benchmarkEngines(browser: Browser, data: string): Promise<void> {
  const server = await preview({ configFile: false, root, build: { outDir: "lib" } });
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls?.local[0]}library/index.js`);
  const read = (path: string): string => readFileSync(join(data, path), "utf8");
  const firstOfEachFamily = read("sumgrid/suite.jsonl")
    .split("\n")
    .filter((line) => /-1"/.test(line));
  const jobs = [
    { name: "Sumdoku, `random.in`", input: read("sumdoku/random.in"), strategy: "fast", runs: 21 },
    {
      name: "Sum-grid, the first of each family",
      input: firstOfEachFamily.join("\n"),
      strategy: "optimiser",
      runs: 3,
    },
    { name: "N = 300 by repair", input: "300", strategy: "repair", runs: 21 },
  ];

  header("Chromium, one worker", "work", "native process", "wasm", "ratio", "wasm, first run", "wasm memory");
  for (const job of jobs) {
    const { times, memory, output } = await inFreshWorker(page, job);
    const native = await sample(job.runs, async () => {
      const program = join(root, "target", "release", `gridwright${executableSuffix}`);
      const started = performance.now();
      const printed = execFileSync(program, ["solve", "--threads", "1", "--strategy", job.strategy], {
        input: job.input,
        maxBuffer: 2 ** 26,
        stdio: "pipe",
      });
      const time = performance.now() - started;
      if (printed.toString() !== output) throw new Error(`${job.name}: wasm and native disagree.`);
      return time;
    });
    const wasm = median(times.toSorted((a, b) => a - b));
    const ratio = `${(wasm / median(native)).toFixed(2)}×`;
    row(job.name, ms(median(native)), ms(wasm), ratio, ms(times[0] ?? 0), megabytes(memory));
  }
  await page.close();
  await server.close();
}
