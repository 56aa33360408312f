// Writes the static site to dist/. With --quick the wasm is only lightly optimised.
import { build } from "vite";
import { announceStep } from "./programs.ts";
import { buildWasm } from "./wasm.ts";

await buildWasm(process.argv.includes("--quick") ? "debug" : "release");
announceStep("Building the page");
await build();
