// Builds the wasm, its JavaScript glue and the wire types.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, runTool } from "./shell.ts";
import { WASM_TARGET, wasmBindgen, wasmEnvironment } from "./toolchain.ts";

export const wasmFolder: string = join(root, "www", "src", "worker", "wasm");
// Apart from native builds, which may use another compiler version.
const targetFolder = join(root, "target", "wasm");

/** Runs a cargo subcommand on the library, for wasm with simd128. */
export function cargoForWasm(subcommand: string, args: string[]): void {
  const library = ["--lib", "--locked", "--no-default-features"];
  const target = ["--target", WASM_TARGET, "--target-dir", targetFolder];
  run("cargo", [subcommand, ...library, ...target, ...args], {
    env: { ...wasmEnvironment(), RUSTFLAGS: "-C target-feature=+simd128" },
  });
}

/** The "dev" profile rebuilds in seconds and runs slower. */
export function buildWasm(profile: "release" | "dev"): void {
  cargoForWasm("rustc", ["--crate-type", "cdylib", "--profile", profile]);
  const compiled = join(targetFolder, WASM_TARGET, profile === "dev" ? "debug" : profile, "gridwright.wasm");

  const stampFile = join(wasmFolder, "source.sha256");
  const recipe = readFileSync(new URL(import.meta.url));
  const stamp = createHash("sha256").update(readFileSync(compiled)).update(recipe).digest("hex");
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  rmSync(stampFile, { force: true });
  run(wasmBindgen(), [compiled, "--target", "web", "--omit-default-module-path", "--out-dir", wasmFolder]);
  if (profile === "release") {
    const wasm = join(wasmFolder, "gridwright_bg.wasm");
    runTool("binaryen", "wasm-opt", [wasm, "-O2", "--strip-debug", "--strip-producers", "-o", wasm]);
  }
  writeFileSync(stampFile, stamp);
}
