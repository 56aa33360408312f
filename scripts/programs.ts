// Running other programs, the same way on Linux, macOS and Windows.
import { type SpawnOptions, type SpawnSyncOptions, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root: string = fileURLToPath(new URL("..", import.meta.url));
export const executableSuffix: string = process.platform === "win32" ? ".exe" : "";

export function fail(sentence: string): never {
  console.error(sentence);
  process.exit(1);
}

/** Runs a program with its output shown, and says whether it succeeded. */
export function tryRun(program: string, args: string[], options: SpawnSyncOptions = {}): boolean {
  return spawnSync(program, args, { cwd: root, stdio: "inherit", ...options }).status === 0;
}

/** Ends the script if the program fails. */
export function run(program: string, args: string[], options: SpawnSyncOptions = {}): void {
  if (!tryRun(program, args, options)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** As `run`, without blocking. */
export async function runAsync(program: string, args: string[], options: SpawnOptions = {}): Promise<void> {
  const [status] = await once(spawn(program, args, { cwd: root, stdio: "inherit", ...options }), "exit");
  if (status !== 0) fail(`Failed: ${program} ${args.join(" ")}`);
}

export function announceStep(text: string): void {
  console.log(`\n==> ${text}`);
}

/** What a program prints, or null if it is missing or fails. */
export function outputOf(program: string, args: string[], options: SpawnSyncOptions = {}): string | null {
  const { status, stdout } = spawnSync(program, args, { cwd: root, ...options });
  return status === 0 ? stdout.toString().trim() : null;
}

/** Runs an npm package's command through Node, which needs no shell on Windows. */
export function runTool(packageName: string, command: string, args: string[]): void {
  const folder = join(root, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as {
    bin: Record<string, string>;
  };
  run(process.execPath, [join(folder, bin[command] ?? command), ...args]);
}

export function findOnPath(names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name + executableSuffix)))
    .find((path) => existsSync(path));
}

/** Installs Debian packages where that needs no password, and says whether it did. */
export function installWithApt(packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !findOnPath(["apt-get"])) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  tryRun("apt-get", ["update", "-qq"], { env });
  return tryRun("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...packages], { env });
}
