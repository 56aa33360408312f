import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { nativeProgram } from "../program.ts";

const env = { ...process.env, GRIDWRIGHT: nativeProgram() };

test.each(["solver", "runcontest"])("%s.m works under Octave", { timeout: 120_000 }, (name) => {
  const printed = execFileSync("octave-cli", [`matlab/test_${name}.m`], { env, encoding: "utf8" });
  expect(printed).toContain(`${name}.m passes`);
});
