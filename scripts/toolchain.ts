// Finds or installs what compiles Rust for another target. A toolchain goes in the user's cache folder,
// because an install from a git URL builds in a temporary clone.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fail, findOnPath, outputOf, root, tryRun } from "./programs.ts";

/** For machines where rustup cannot add a target: a version that conda-forge has those libraries for. */
const CONDA_RUST = "1.96.0";

function cacheFolder(): string {
  const usual =
    process.platform === "darwin" ? join(homedir(), "Library", "Caches") : join(homedir(), ".cache");
  return join(process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA ?? usual, "gridwright");
}

function requireRust(): void {
  const version = outputOf("cargo", ["--version"])?.split(" ")[1];
  if (!version) fail("Gridwright needs Rust: install it from https://rustup.rs, then run this again.");
  const needed = /^rust-version = "(.+)"/m.exec(readFileSync(join(root, "Cargo.toml"), "utf8"))?.[1] ?? "";
  if (version.localeCompare(needed, "en", { numeric: true }) < 0) {
    fail(`Gridwright needs Rust ${needed} or later: run "rustup update", then run this again.`);
  }
}

function hasTarget(target: string, env: NodeJS.ProcessEnv): boolean {
  const library = outputOf("rustc", ["--print", "target-libdir", "--target", target], { env });
  return library !== null && existsSync(library);
}

/** An environment in which `cargo` can compile for `target`, which is installed if it can be. */
export function environmentFor(target: string): NodeJS.ProcessEnv | undefined {
  requireRust();
  const usual = process.env;
  const prefix = join(cacheFolder(), `rust-${CONDA_RUST}-${target}`);
  const programs = join(prefix, process.platform === "win32" ? "Library" : "", "bin");
  const pathKey = Object.keys(usual).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  const conda = { ...usual, [pathKey]: programs + delimiter + usual.PATH };

  const ready = [usual, conda].find((env) => hasTarget(target, env));
  if (ready) return ready;
  console.log(`Installing Rust's target ${target}.`);
  if (tryRun("rustup", ["target", "add", target]) && hasTarget(target, usual)) return usual;
  const installer = findOnPath(["micromamba", "mamba", "conda"]);
  const packages = [`rust=${CONDA_RUST}`, `rust-std-${target}=${CONDA_RUST}`];
  if (installer) tryRun(installer, ["create", "-y", "-q", "-p", prefix, "-c", "conda-forge", ...packages]);
  return hasTarget(target, conda) ? conda : undefined;
}
