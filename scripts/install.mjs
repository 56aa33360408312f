// Installs the npm packages when the lock file has changed. It runs before any are there, so it is
// plain JavaScript with its types in comments.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

/** @type {number[]} */
const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error("Gridwright needs Node 20.19, or 22.12 or later: get it from https://nodejs.org.");
  process.exit(1);
}

/** @type {string} */
const lock = readFileSync("package-lock.json", "utf8");
const installedLock = "node_modules/.installed-lock.json";
if (!existsSync(installedLock) || readFileSync(installedLock, "utf8") !== lock) {
  console.log("==> Installing the npm packages");
  const { status } = spawnSync("npm ci --ignore-scripts --include=dev --no-audit --no-fund", {
    shell: true,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(1);
  writeFileSync(installedLock, lock);
}
