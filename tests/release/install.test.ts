// The package and the command line work when installed outside the checkout. Installs from git see
// the last commit, not uncommitted changes.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { CHROMIUM_FLAGS, ensureChromium } from "../../scripts/browsers.ts";
import { root } from "../../scripts/programs.ts";
import { SAMPLES } from "../samples.ts";

const BUILD_TIMEOUT = 30 * 60_000;
const scratch = mkdtempSync(join(tmpdir(), "gridwright-"));
const gitUrl = pathToFileURL(root).href;
const inputs = JSON.stringify(SAMPLES.map(({ input }) => input));
const { vite } = JSON.parse(readFileSync("package.json", "utf8")).devDependencies;

// A user's shell has none of the variables that npm and the test runner set.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|VITEST|NODE_ENV)/.test(name)),
);

function run(cwd: string, program: string, args: string[], input?: string) {
  const shell = program === "npm" && process.platform === "win32";
  return execFileSync(program, args, { cwd, env, input, shell, encoding: "utf8", stdio: "pipe" });
}

function expectAnswers(outputs: string[]) {
  expect(SAMPLES.map(({ isAnswer }, index) => isAnswer(outputs[index]) || outputs[index])).toEqual([
    true,
    true,
    true,
  ]);
}

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe.each([
  [
    "npm pack",
    () => join(scratch, run(root, "npm", ["pack", "--pack-destination", scratch]).trim().split("\n").at(-1)),
  ],
  ["a git URL", () => `git+${gitUrl}`],
])("installed from %s", (name, specifier) => {
  const app = join(scratch, name.replaceAll(" ", "-"));
  const solveAll = `import { solve } from "gridwright";
    const solved = await Promise.all(${inputs}.map((text) => solve(text)));
    const outputs = JSON.stringify(solved.map(({ output }) => output));`;

  beforeAll(() => {
    mkdirSync(app);
    writeFileSync(join(app, "package.json"), '{ "type": "module", "private": true }');
    run(app, "npm", ["install", "--allow-git=root", specifier(), `vite@${vite}`]);
  }, BUILD_TIMEOUT);

  test("it solves the samples in Node", () => {
    writeFileSync(join(app, "node.js"), `${solveAll} console.log(outputs);`);
    expectAnswers(JSON.parse(run(app, process.execPath, ["node.js"])));
  });

  test("it runs the example", () => {
    writeFileSync(join(app, "example.js"), readFileSync("examples/hints.js"));
    expect(run(app, process.execPath, ["example.js"])).toContain("accepted: true");
  });

  test("its types accept right use and refuse wrong use", () => {
    writeFileSync(
      join(app, "typed.ts"),
      `import { queens, solve, sumdoku, sumgrid } from "gridwright";
      const puzzle = await sumdoku.generate({ difficulty: "easy" });
      export const row: number[] | undefined = (await sumdoku.hint(puzzle))?.position[0];
      export const { accepted } = await queens.check({ n: 8 }, (await queens.solve({ n: 8 })).solution);
      export const error: number = (await sumgrid.solve(await sumgrid.generate(), { seconds: 1 })).error;
      // @ts-expect-error
      await sumgrid.solve(puzzle);
      export const output: string = (await solve("8", { seed: 1 })).output;
      // @ts-expect-error
      await solve("8", { puzzle: "chess" });`,
    );
    const options = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "--lib", "es2022"];
    expect(
      run(app, process.execPath, [join(root, "node_modules/typescript/bin/tsc"), ...options, "typed.ts"]),
    ).toBe("");
  });

  test("it solves the samples in a fresh Vite app, served and built", async () => {
    writeFileSync(
      join(app, "index.html"),
      '<!doctype html><pre></pre><script type="module" src="/main.js"></script>',
    );
    writeFileSync(join(app, "main.js"), `${solveAll} document.querySelector("pre").textContent = outputs;`);
    const theirVite = await import(pathToFileURL(join(app, "node_modules/vite/dist/node/index.js")).href);
    const manual = readFileSync("docs/api.md", "utf8");
    writeFileSync(join(app, "vite.config.js"), /^export default \{.*optimizeDeps.*$/m.exec(manual)[0]);
    const config = { root: app, logLevel: "error" };
    await theirVite.build(config);
    const servers = [await (await theirVite.createServer(config)).listen(), await theirVite.preview(config)];
    const browser = await chromium.launch({ executablePath: ensureChromium(), args: CHROMIUM_FLAGS });
    try {
      for (const server of servers) {
        const page = await browser.newPage();
        await page.goto(server.resolvedUrls.local[0]);
        expectAnswers(JSON.parse(await page.locator("pre:not(:empty)").textContent()));
      }
    } finally {
      await browser.close();
      await Promise.all(servers.map((server) => server.close()));
    }
  });
});

describe("the command line", () => {
  const programs = join(scratch, "bin");

  beforeAll(() => {
    run(scratch, "cargo", ["install", "--git", gitUrl, "--root", scratch, "gridwright"]);
  }, BUILD_TIMEOUT);

  test("solves the samples after cargo install --git", () => {
    expectAnswers(SAMPLES.map(({ input }) => run(scratch, join(programs, "gridwright"), ["solve"], input)));
  });
});

test("cargo package builds", { timeout: BUILD_TIMEOUT }, () => {
  expect(() => run(root, "cargo", ["package", "--locked", "--allow-dirty"])).not.toThrow();
});
