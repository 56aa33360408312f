// Checks formatting, lints and types.
import { run, runTool } from "./shell.ts";
import { buildWasm, cargoForWasm } from "./wasm.ts";

// The TypeScript checker reads the wire types that this generates.
buildWasm("release");
run("cargo", ["fmt", "--check"]);
run("cargo", ["clippy", "--locked", "--all-targets", "--", "-D", "warnings"]);
cargoForWasm("clippy", ["--", "-D", "warnings"]);
runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
runTool("typescript", "tsc", []);
