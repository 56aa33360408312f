// Finds or installs what compiles Rust to wasm. Tools go in the user's cache folder, because an
// install from a git URL builds in a temporary clone.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { attempt, executableSuffix, fail, findOnPath, outputOf, root, run } from "./shell.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";
/** For machines where rustup cannot add a target: a version that conda-forge has a wasm library for. */
const CONDA_RUST = "1.96.0";

function cacheFolder(): string {
  const usual =
    process.platform === "darwin" ? join(homedir(), "Library", "Caches") : join(homedir(), ".cache");
  return join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? usual, "gridwright");
}

function manifestValue(key: string): string {
  const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");
  return new RegExp(`^${key} = "=?(.+)"`, "m").exec(manifest)?.[1] ?? fail(`Cargo.toml lacks ${key}.`);
}

export function requireRust(): void {
  const version = outputOf("cargo", ["--version"])?.split(" ")[1];
  if (!version) fail("Gridwright needs Rust: install it from https://rustup.rs, then run this again.");
  const needed = manifestValue("rust-version");
  if (version.localeCompare(needed, "en", { numeric: true }) < 0) {
    fail(`Gridwright needs Rust ${needed} or later: run "rustup update", then run this again.`);
  }
}

function hasWasmTarget(env: NodeJS.ProcessEnv): boolean {
  const library = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], { env });
  return library !== null && existsSync(library);
}

/** An environment in which `cargo` can build for wasm. */
export function wasmEnvironment(): NodeJS.ProcessEnv {
  requireRust();
  const usual = process.env;
  const prefix = join(cacheFolder(), `rust-${CONDA_RUST}`);
  const programs = join(prefix, process.platform === "win32" ? "Library" : "", "bin");
  const pathKey = Object.keys(usual).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  const conda = { ...usual, [pathKey]: programs + delimiter + usual.PATH };

  const ready = [usual, conda].find(hasWasmTarget);
  if (ready) return ready;
  console.log("Installing Rust's wasm target.");
  if (attempt("rustup", ["target", "add", WASM_TARGET]) && hasWasmTarget(usual)) return usual;
  const installer = findOnPath(["micromamba", "mamba", "conda"]);
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
  if (installer) attempt(installer, ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  if (hasWasmTarget(conda)) return conda;
  fail(`Gridwright needs Rust's wasm target: run "rustup target add ${WASM_TARGET}", then run this again.`);
}

/** The path of the wasm-bindgen tool whose version matches the crate's. */
export function wasmBindgen(): string {
  const version = manifestValue("wasm-bindgen");
  const folder = join(cacheFolder(), `wasm-bindgen-${version}`);
  const cached = join(folder, "bin", `wasm-bindgen${executableSuffix}`);
  const ready = [cached, "wasm-bindgen"].find(
    (program) => outputOf(program, ["--version"])?.split(" ")[1] === version,
  );
  if (ready) return ready;
  console.log(`Installing wasm-bindgen ${version}, once; this takes a minute or two.`);
  // Unoptimised, it installs five times sooner and is still quick enough.
  run(
    "cargo",
    ["install", "wasm-bindgen-cli", "--version", version, "--locked", "--debug", "--root", folder],
    {
      env: { ...process.env, CARGO_PROFILE_DEV_DEBUG: "false" },
    },
  );
  return cached;
}
