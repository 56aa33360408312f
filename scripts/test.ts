// Runs the Rust, state and browser tests against the optimised build.
import "./build.ts";
import "./package.ts";
import { ensureChromium } from "./browsers.ts";
import { run, runTool } from "./shell.ts";

ensureChromium();
run("cargo", ["test", "--locked"]);
runTool("vitest", "vitest", ["run", "--dir", "tests/unit"]);
runTool("@playwright/test", "playwright", ["test"]);
