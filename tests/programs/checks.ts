// What must hold of running programs, in every browser.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { ASKS_FOR_A_DOM, DOES_NOTHING, ECHO, GRABS_MEMORY, LOOPS, NO_MAIN } from "./modules.ts";
import type { Trial } from "./probe.ts";
import { calling } from "./site.ts";

/** Evaluates an expression in the page, and awaits it. */
type Evaluate = (expression: string) => Promise<unknown>;
type Checks = Record<string, (evaluate: Evaluate) => Promise<void>>;

const probe = (evaluate: Evaluate, trial: Trial) => evaluate(calling("probe", trial));
const source = (name: string) => readFileSync(`tests/programs/sources/${name}`, "utf8");
const hasManyStacks = (evaluate: Evaluate) => evaluate(`"promising" in WebAssembly`);
const printing = (output: string) => ({ type: "success", output });
const crashing = (how: string) => ({ type: "crash", how: expect.stringContaining(how) });

/** The program does what its input names. Each input is paired with what its run must give. */
async function expectRuns(evaluate: Evaluate, trial: Trial, expected: [input: string, run: object][]) {
  const { runs, log } = await probe(evaluate, { ...trial, inputs: expected.map(([input]) => input) });
  expect(log).toBeFalsy();
  expect(runs).toMatchObject(expected.map(([, run]) => run));
}

async function expectLimits(evaluate: Evaluate, trial: Trial) {
  await expectRuns(evaluate, trial, [
    ["flood", { type: "too-much-output" }],
    ["grab", { type: "out-of-memory" }],
    ["nibble", { type: "out-of-memory" }],
    ["remember", printing("1\n")],
    ["remember", printing("1\n")],
  ]);
  await expectRuns(evaluate, { ...trial, limits: { seconds: 0.3 } }, [["loop", { type: "out-of-time" }]]);
  await expectRuns(evaluate, { ...trial, atStderr: "cancel", limits: { seconds: 1e6 } }, [
    ["loop", { type: "AbortError" }],
    ["remember", printing("1\n")],
  ]);
}

/** A second host, on loopback, that notes every connection. */
async function listener() {
  const server = createServer((_, response) => response.end());
  const heard = { connections: 0, port: 0, stop: () => server.close().closeAllConnections() };
  server.on("connection", () => heard.connections++);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  heard.port = server.address().port;
  return heard;
}

export const QUICK_CHECKS: Checks = {
  async "Python reads, recurses, and has its errors placed"(evaluate) {
    await expectRuns(evaluate, { language: "python", source: source("habits.py") }, [
      ["sum\n1 2 39", printing("42 é\n")],
      ["recurse", printing("100000\n")],
      ...((await hasManyStacks(evaluate)) ? [["cache", printing("3000\n")]] : []),
      ["divide", { ...crashing("ZeroDivisionError"), diagnostic: { line: 28 } }],
      ["numpy", crashing("only the standard library")],
      ["exit", { ...crashing("exit code 3"), output: "so far\n" }],
    ]);
    const broken = await probe(evaluate, { language: "python", source: "n = 1\nif n\n  pass" });
    expect(broken).toMatchObject({ diagnostics: [{ severity: "error", line: 2 }], runs: [] });
  },

  async "Python is held to its limits, can be cancelled, and starts clean"(evaluate) {
    await expectLimits(evaluate, { language: "python", source: source("greedy.py") });
  },

  async "a program reaches neither saved games nor a host"(evaluate) {
    const other = await listener();
    const url = `http://127.0.0.1:${other.port}/`;
    try {
      const reached = await evaluate(calling("inSandbox", source("reach.txt").replaceAll("OTHER_HOST", url)));
      expect(reached).toEqual(["nothing but its own memory"]);
      const asking = `import urllib.request\nprint(urllib.request.urlopen("${url}", timeout=1).status)`;
      await expectRuns(evaluate, { language: "python", source: asking }, [
        ["", { type: "crash", output: "" }],
      ]);
      expect(other.connections).toBe(0);
    } finally {
      other.stop();
    }
  },

  async "a WebAssembly file runs within the limits, and a bad one is explained"(evaluate) {
    const file = (source: number[], limits = {}): Trial => ({ language: "wasm", source, limits });
    await expectRuns(evaluate, file(ECHO), [
      ["8 queens\n", { ...printing("8 queens\n"), ignoredInput: false }],
    ]);
    await expectRuns(evaluate, file(DOES_NOTHING), [["8", { ...printing(""), ignoredInput: true }]]);
    await expectRuns(evaluate, file(GRABS_MEMORY), [["", { type: "out-of-memory" }]]);
    await expectRuns(evaluate, file(LOOPS, { seconds: 0.3 }), [["", { type: "out-of-time" }]]);
    for (const [bytes, reason] of [
      [[], "is not a WebAssembly file"],
      [[...Buffer.from("\x7fELF and so on")], "is not a WebAssembly file"],
      [ECHO.slice(0, -5), "is damaged"],
      [[0, 0x61, 0x73, 0x6d, 13, 0, 1, 0], "is a WebAssembly component"],
      [NO_MAIN, "has no main function"],
      [ASKS_FOR_A_DOM, "needs env.alert"],
    ]) {
      expect((await probe(evaluate, file(bytes))).log).toContain(`a.wasm ${reason}`);
    }
  },
};

export const COMPILING_CHECKS: Checks = {
  async "C is held to its limits, can be cancelled, and starts clean"(evaluate) {
    await expectLimits(evaluate, { language: "c", source: source("greedy.c") });
  },

  async "C++ runs as contestants write it"(evaluate) {
    await expectRuns(evaluate, { language: "cpp", source: source("habits.cpp") }, [
      ["library 12 18", printing("6 4 1.50 judged\n")],
      ["mix 30 -1 2 여왕 left\n", printing("-1 é 2  30, 여왕 left1")],
      ["clock", printing("waited\n")],
      ["local 20", printing("20\n")],
      ["local 200", { type: "out-of-memory" }],
      ["recurse 2000", printing("2000\n")],
      [
        "recurse 1000000",
        (await hasManyStacks(evaluate)) ? printing("1000000\n") : crashing("stack overflow"),
      ],
      ["recurse 100000000", crashing("stack overflow")],
      ["divide 0", crashing("division by zero")],
      ["point 2000000000", crashing("out of bounds")],
      ["at 5", { ...crashing("abort"), stderr: expect.stringContaining("out_of_range") }],
      ["file", { ...crashing("exit code 2"), stderr: expect.stringContaining("in.txt: no such file") }],
    ]);
  },

  async "the compiler's errors and warnings are placed at their lines"(evaluate) {
    const placed = async (language, ...lines) => {
      const { diagnostics, runs } = await probe(evaluate, { language, source: lines.join("\r\n") });
      return [runs.length, ...diagnostics.map((it) => `${it.severity} ${it.line}:${it.column ?? ""}`)];
    };
    expect(await placed("c", "int main() {", "  int unused;", "}")).toEqual([1, "warning 2:7"]);
    expect(await placed("c", "int main() {", "  /* 여왕 */ return n;", "}")).toEqual([0, "error 2:19"]);
    expect(await placed("c", "int solve(void);", "int main() { return solve(); }")).toEqual([0, "error 2:"]);
    expect(await placed("c", "int solve(void) { return 0; }")).toEqual([0, "error 1:"]);
    // The precompiled header has a y1 of its own.
    expect(await placed("cpp", "#include <cstdio>", "int y1;", "int main() { return y1; }")).toEqual([1]);
    const unordered = [
      "#include <bits/stdc++.h>",
      "struct P {};",
      "int main() {",
      "std::max(P{}, P{});",
      "}",
    ];
    expect(await placed("cpp", ...unordered)).toContain("error 4:6");
  },
};
