// The solvers in one Chromium worker, beside the native program on one thread. Both read, solve and
// print. They take turns and keep their best, since a shared machine's speed drifts.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { preview } from "vite";
import { executableSuffix, root } from "../../scripts/programs.ts";
import { header, megabytes, ms, row } from "./report.ts";

interface Workload {
  name: string;
  input: string;
  strategy: string;
  runs: number;
}

interface Timed {
  time: number;
  memory: number;
}

const WORKER = `
  import { solve } from "ORIGIN/library/index.js";
  import init from "ORIGIN/worker/wasm/gridwright.js";
  let workload;
  onmessage = async ({ data }) => {
    workload ??= data;
    await solve("1");
    const started = performance.now();
    await solve(workload.input, { strategy: workload.strategy });
    postMessage({ time: performance.now() - started, memory: (await init()).memory.buffer.byteLength });
  };`;

/** Starts a worker; each call of the result runs `workload` in it once. */
async function freshWorker(page: Page, workload: Workload): Promise<() => Promise<Timed>> {
  const handle = await page.evaluateHandle(
    ({ code, workload }) => {
      const script = new Blob([code.replaceAll("ORIGIN", location.origin)], { type: "text/javascript" });
      // The input is sent once, so that copying it does not disturb the later runs.
      return { worker: new Worker(URL.createObjectURL(script), { type: "module" }), unsent: [workload] };
    },
    { code: WORKER, workload },
  );
  return () =>
    handle.evaluate(({ worker, unsent }) => {
      worker.postMessage(unsent.pop());
      return new Promise<Timed>((resolve) =>
        worker.addEventListener("message", (event) => resolve(event.data), { once: true }),
      );
    });
}

function nativeTime(input: string, strategy: string): number {
  const program = join(root, "target", "release", `gridwright${executableSuffix}`);
  const file = join(root, "target", "bench-input.txt");
  writeFileSync(file, input);
  const started = performance.now();
  execFileSync(program, ["solve", file, "--threads", "1", "--strategy", strategy], { stdio: "ignore" });
  return performance.now() - started;
}

export async function benchmarkEngines(browser: Browser, data: string): Promise<void> {
  const server = await preview({ configFile: false, root, build: { outDir: "lib" } });
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls?.local[0]}library/index.js`);
  // Lets the browser's own start-up work finish.
  await page.waitForTimeout(3000);
  const read = (path: string): string => readFileSync(join(data, path), "utf8");
  const grids = read("sumgrid/suite.jsonl")
    .split("\n")
    .filter((line) => /-1"/.test(line));
  const workloads: Workload[] = [
    { name: "Sumdoku, `random.in`", input: read("sumdoku/random.in"), strategy: "fast", runs: 200 },
    { name: "Sum-grid, the first of each family", input: grids.join("\n"), strategy: "optimiser", runs: 4 },
    { name: "N = 300 by repair", input: "300", strategy: "repair", runs: 20 },
  ];

  header("Chromium, one worker", "work", "native", "wasm", "ratio", "wasm, first run", "wasm memory");
  for (const workload of workloads) {
    const inWasm = await freshWorker(page, workload);
    const first = await inWasm();
    let wasm = first.time;
    let whole = Number.POSITIVE_INFINITY;
    let startUp = Number.POSITIVE_INFINITY;
    for (let run = 0; run < workload.runs; run++) {
      wasm = Math.min(wasm, (await inWasm()).time);
      whole = Math.min(whole, nativeTime(workload.input, workload.strategy));
      startUp = Math.min(startUp, nativeTime("1", "formula"));
    }
    // Starting a process from Node takes milliseconds, which would flatter the wasm.
    const native = whole - startUp;
    const shown = native < 1 ? "under 1 ms" : ms(native);
    const ratio = native < 1 ? "" : `${(wasm / native).toFixed(2)}×`;
    row(workload.name, shown, ms(wasm), ratio, ms(first.time), megabytes(first.memory));
  }
  await page.close();
  await server.close();
}
