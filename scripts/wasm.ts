// Builds the wasm, its JavaScript glue and the wire types.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { attempt, root, run, runTool } from "./shell.ts";
import { WASM_TARGET, wasmBindgen, wasmEnvironment } from "./toolchain.ts";

export const wasmFolder: string = join(root, "www", "src", "worker", "wasm");
export const wasmWithLibrary: string = join(wasmFolder, "with-library.wasm");
// Apart from native builds, which may use another compiler version.
const targetFolder = join(root, "target", "wasm");

/** Modules and types that are compiled for speed. All else is compiled for size. */
const FAST_MODULES: readonly string[] = [
  ...["fearless_simd", "Rng", "lanes", "node", "smallest_of_each", "Sets", "backtracking"],
  ...["anneal", "expand", "finder", "rating", "shortlist", "layer", "relaxation"],
  ...["bitboards", "endgame"],
];
/** Functions that are compiled for speed, and kept out of their small callers. */
const FAST_FUNCTIONS: readonly string[] = [
  ...["clean::clean", "frame::unframe", "input::read_set", "print::print_answer", "Sets::puzzle"],
  ...["Sweep::advance", "optimiser::anneal", "Tree::follow_verdicts", "Endgame::step"],
];

/** As it stands in a symbol, where each part of a path has its length in front. */
function mangled(path: string): string {
  return path.replace(/(\w+)(?:::)?/g, (_, part: string) => part.length + part);
}

function attributesOf(symbol: string): string[] {
  if (FAST_FUNCTIONS.some((path) => symbol.endsWith(mangled(path)))) return ["noinline"];
  return FAST_MODULES.some((path) => symbol.includes(mangled(path))) ? [] : ["minsize", "optsize"];
}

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
  // Relative, because rustc splits these arguments at spaces and commas, which a folder's name may hold.
  const [listing, attributes] = ["target/wasm/functions.ll", "target/wasm/attributes.csv"];
  const release = ["--crate-type", "cdylib", "--release", "--", "-Csymbol-mangling-version=v0"];
  cargoForWasm("rustc", [...release, "-Cno-prepopulate-passes", "-Clto=off", `--emit=llvm-ir=${listing}`]);

  const symbols: string[] =
    readFileSync(join(root, listing), "utf8").match(/(?<=^define [^@\n]*@"?)[^("]+/gm) ?? [];
  const lines = symbols.flatMap((symbol) => attributesOf(symbol).map((name) => `${symbol},${name}\n`));
  writeFileSync(join(root, attributes), lines.join(""));

  const [cargo, args, options] = cargoCall("rustc", [
    ...release,
    `-Cllvm-args=-forceattrs-csv-path=${attributes}`,
  ]);
  console.log("Optimising the wasm; this takes a minute.");
  // Silent, because LLVM reports each name that one of its modules lacks.
  if (attempt(cargo, args, { ...options, stdio: "ignore" })) return;
  console.warn("This compiler cannot choose per function, so the wasm will be larger.");
  cargoForWasm("rustc", release);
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
    // The page never calls the npm package's functions, so its copy goes without them.
    const wasm = join(wasmFolder, "gridwright_bg.wasm");
    copyFileSync(wasm, wasmWithLibrary);
    console.log("Shrinking the wasm.");
    shrink(wasm, wasm, ["--remove-exports=library*"]);
  }
  writeFileSync(stampFile, stamp);
}

export function shrink(from: string, to: string, first: string[] = []): void {
  runTool("binaryen", "wasm-opt", [from, ...first, "-Os", "--strip-debug", "--strip-producers", "-o", to]);
}
