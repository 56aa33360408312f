// Builds the wasm, its JavaScript glue and the TypeScript types.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { announceStep, executableSuffix, fail, root, run, runAsync } from "./programs.ts";
import { environmentFor } from "./toolchain.ts";

const WASM_TARGET = "wasm32-unknown-unknown";
export const wasmFolder: string = join(root, "www", "src", "worker", "wasm");
// A folder each, so that the two builds run side by side, and apart from native builds, which may
// use another compiler version.
const wasmTarget = join(root, "target", "wasm");
const bindgenTarget = join(root, "target", "bindgen");

/** Runs a cargo subcommand on the library, for wasm with simd128. */
export function cargoForWasm(subcommand: string, args: string[]): Promise<void> {
  const library = ["--lib", "--locked", "--no-default-features"];
  const target = ["--target", WASM_TARGET, "--target-dir", wasmTarget];
  // Panic messages would otherwise publish the builder's folder names.
  const anonymous = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`;
  const flags = ["-Ctarget-feature=+simd128", anonymous].join("\x1f");
  const toolchain =
    environmentFor(WASM_TARGET) ??
    fail(`Gridwright needs Rust's wasm target: run "rustup target add ${WASM_TARGET}", then run this again.`);
  const env = { ...toolchain, CARGO_ENCODED_RUSTFLAGS: flags };
  return runAsync("cargo", [subcommand, ...library, ...target, ...args], { env });
}

function compileBindgen(): Promise<void> {
  const example = ["--package", "bindgen", "--example", "bindgen", "--target-dir", bindgenTarget];
  // It runs for a few seconds, so optimising it would cost more than it saves.
  const unoptimised = ["--config", "profile.dev.opt-level=0"];
  return runAsync("cargo", ["build", "--quiet", "--locked", ...example, ...unoptimised]);
}

function fingerprint(profile: string): string {
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" });
  const rust = sources.filter((path) => path.endsWith(".rs")).map((path) => join("src", path));
  const hash = createHash("sha256").update(profile);
  for (const path of [
    ...rust.sort(),
    "Cargo.toml",
    "Cargo.lock",
    "scripts/wasm.ts",
    "scripts/bindgen/main.rs",
  ]) {
    hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest("hex");
}

/** The "debug" profile rebuilds sooner and runs slower. Unchanged sources are not built again. */
export async function buildWasm(profile: "release" | "debug"): Promise<void> {
  const stampFile = join(wasmFolder, "source.sha256");
  const stamp = fingerprint(profile);
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  rmSync(stampFile, { force: true });

  announceStep("Compiling the solvers to WebAssembly; the first time takes about two minutes");
  const optimised = profile === "release" ? ["--release"] : [];
  await Promise.all([cargoForWasm("rustc", ["--crate-type", "cdylib", ...optimised]), compileBindgen()]);
  announceStep("Writing the JavaScript bindings");
  const bindgen = join(bindgenTarget, "debug", "examples", `bindgen${executableSuffix}`);
  run(bindgen, [join(wasmTarget, WASM_TARGET, profile, "gridwright.wasm"), wasmFolder]);
  writeFileSync(stampFile, stamp);
}
