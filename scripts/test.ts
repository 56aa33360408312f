// Runs the Rust, state and browser tests against the optimised build.
import { ensureChromium } from "./browsers.ts";
import { announceStep, run, runTool } from "./programs.ts";

await import("./build.ts");
await import("./package.ts");
ensureChromium();
announceStep("Rust tests");
// The ignored tests are those that read the data folder.
run("cargo", ["test", "--locked", ...(process.env.GRIDWRIGHT_DATA ? ["--", "--include-ignored"] : [])]);
announceStep("Unit tests");
runTool("vitest", "vitest", ["run", "--dir", "tests/unit"]);
announceStep("Browser tests");
runTool("@playwright/test", "playwright", ["test", "--grep-invert", "@long"]);
