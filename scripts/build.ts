// Writes the static site to dist/. With --quick the wasm is only lightly optimised.
import { build } from "vite";
import { buildWasm } from "./wasm.ts";

buildWasm(process.argv.includes("--quick") ? "debug" : "release");
await build();
