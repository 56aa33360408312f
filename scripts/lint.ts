// Checks formatting, lints and types.
import { run, runTool } from "./programs.ts";
import { buildWasm, cargoForWasm } from "./wasm.ts";

// The TypeScript checker reads the types that this generates.
await buildWasm("release");
run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
await cargoForWasm("clippy", ["--", "-D", "warnings"]);
runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings"]);
runTool("typescript", "tsc", []);
