import { execFileSync } from "node:child_process";
import { resolve } from "node:path";
import { executableSuffix } from "../scripts/programs.ts";

/** The native command line as the Rust tests build it, so that it is compiled only once. */
export function nativeProgram() {
  execFileSync("cargo", ["test", "--locked", "--no-run"], { stdio: "pipe" });
  return resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug", `gridwright${executableSuffix}`);
}
