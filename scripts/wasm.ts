// Builds the wasm, its JavaScript glue and the wire types.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, root, run, runTool } from "./shell.ts";
import { WASM_TARGET, wasmBindgen, wasmEnvironment } from "./toolchain.ts";

export const wasmFolder: string = join(root, "www", "src", "worker", "wasm");
// Apart from native builds, which may use another compiler version.
const targetFolder = join(root, "target", "wasm");

/** Modules and functions that are compiled for speed. All else is compiled for size. */
const INNER_LOOPS: readonly string[] = [
  "fearless_simd",
  ...["lanes", "node", "smallest_of_each", "read_tidy_glyphs", "Sets", "print_answer"],
  ...["anneal", "expand", "finder", "rating", "shortlist", "layer", "relaxation", "optimiser", "Rng"],
  ...["bitboards", "endgame", "backtracking"],
];

function cargoCall(subcommand: string, args: string[]): [string, string[], { env: NodeJS.ProcessEnv }] {
  const library = ["--lib", "--locked", "--no-default-features"];
  const target = ["--target", WASM_TARGET, "--target-dir", targetFolder];
  // Panic messages would otherwise publish the builder's folder names.
  const anonymous = `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=`;
  const flags = ["-Ctarget-feature=+simd128", anonymous].join("\x1f");
  const env = { ...wasmEnvironment(), CARGO_ENCODED_RUSTFLAGS: flags };
  return ["cargo", [subcommand, ...library, ...target, ...args], { env }];
}

/** Runs a cargo subcommand on the library, for wasm with simd128. */
export function cargoForWasm(subcommand: string, args: string[]): void {
  run(...cargoCall(subcommand, args));
}

/**
 * All for speed, the wasm is a third too large; all for size, the solvers are three times slower.
 * Stable Rust cannot choose per function, but LLVM can: a first pass lists the functions, and the
 * second is told which of them to keep small.
 */
function compileForSpeedAndSize(): void {
  const [listing, attributes] = [join(targetFolder, "functions.ll"), join(targetFolder, "small.csv")];
  const release = ["--crate-type", "cdylib", "--release", "--", "-Csymbol-mangling-version=v0"];
  cargoForWasm("rustc", [...release, "-Cno-prepopulate-passes", "-Clto=off", `--emit=llvm-ir=${listing}`]);

  // A mangled name spells each part of its path with the length in front.
  const isHot = (symbol: string): boolean => INNER_LOOPS.some((name) => symbol.includes(name.length + name));
  const symbols = readFileSync(listing, "utf8").match(/(?<=^define [^@\n]*@"?)[^("]+/gm) ?? [];
  const cold = symbols.filter((symbol) => !isHot(symbol));
  writeFileSync(attributes, cold.map((symbol) => `${symbol},minsize\n${symbol},optsize\n`).join(""));

  const [cargo, args, options] = cargoCall("rustc", [
    ...release,
    `-Cllvm-args=-forceattrs-csv-path=${attributes}`,
  ]);
  // Silent, because LLVM reports each name that a helper module lacks. A failure is rerun aloud.
  if (!attempt(cargo, args, { ...options, stdio: "ignore" })) run(cargo, args, options);
}

function fingerprint(profile: string): string {
  const sources = readdirSync(join(root, "src"), { recursive: true, encoding: "utf8" });
  const rust = sources.filter((path) => path.endsWith(".rs")).map((path) => join("src", path));
  const hash = createHash("sha256").update(profile);
  for (const path of [...rust.sort(), "Cargo.toml", "Cargo.lock", "scripts/wasm.ts"]) {
    hash.update(path).update(readFileSync(join(root, path)));
  }
  return hash.digest("hex");
}

/** The "debug" profile rebuilds sooner and runs slower. Unchanged sources are not built again. */
export function buildWasm(profile: "release" | "debug"): void {
  const [stampFile, stamp] = [join(wasmFolder, "source.sha256"), fingerprint(profile)];
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;
  rmSync(stampFile, { force: true });

  if (profile === "release") compileForSpeedAndSize();
  else cargoForWasm("rustc", ["--crate-type", "cdylib"]);
  const compiled = join(targetFolder, WASM_TARGET, profile, "gridwright.wasm");
  run(wasmBindgen(), [compiled, "--target", "web", "--omit-default-module-path", "--out-dir", wasmFolder]);
  if (profile === "release") {
    console.log("Shrinking the wasm.");
    const wasm = join(wasmFolder, "gridwright_bg.wasm");
    runTool("binaryen", "wasm-opt", [wasm, "-Os", "--strip-debug", "--strip-producers", "-o", wasm]);
  }
  writeFileSync(stampFile, stamp);
}
