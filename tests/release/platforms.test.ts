// The crate and its command line compile for Windows and macOS. `cargo check` needs no linker.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { environmentFor } from "../../scripts/toolchain.ts";

const TARGETS = ["x86_64-pc-windows-msvc", "aarch64-apple-darwin"];

test.for(TARGETS)("cargo check has no complaint for %s", { timeout: 20 * 60_000 }, (target, { skip }) => {
  const env = environmentFor(target);
  skip(!env, `neither rustup nor conda-forge could supply ${target}`);
  const args = ["check", "--quiet", "--locked", "--target", target];
  const { status, stderr } = spawnSync("cargo", args, { env, encoding: "utf8" });
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
});
