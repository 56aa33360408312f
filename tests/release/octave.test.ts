import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { executableSuffix } from "../../scripts/shell.ts";

test("solver.m works under Octave", { timeout: 20 * 60_000 }, () => {
  execFileSync("cargo", ["build", "--locked"], { stdio: "pipe" });
  const env = { ...process.env, GRIDWRIGHT: resolve(`target/debug/gridwright${executableSuffix}`) };
  expect(execFileSync("octave-cli", ["matlab/test_solver.m"], { env, encoding: "utf8" })).toContain(
    "solver.m passes",
  );
});
