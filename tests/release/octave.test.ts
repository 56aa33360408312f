import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { nativeProgram } from "../program.ts";

const env = { ...process.env, GRIDWRIGHT: nativeProgram() };

test("solver.m works under Octave", () => {
  const printed = execFileSync("octave-cli", ["matlab/test_solver.m"], { env, encoding: "utf8" });
  expect(printed).toContain("solver.m passes");
});
