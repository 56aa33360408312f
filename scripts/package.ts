// Writes lib/, which is what the npm package ships.
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runTool } from "./shell.ts";
import { buildWasm, wasmFolder } from "./wasm.ts";

const shipped = join(root, "lib", "worker", "wasm");

await buildWasm("release");
rmSync(join(root, "lib"), { recursive: true, force: true });
runTool("typescript", "tsc", ["--project", "www/src/library"]);
mkdirSync(shipped, { recursive: true });
copyFileSync(join(wasmFolder, "gridwright.js"), join(shipped, "gridwright.js"));
copyFileSync(join(wasmFolder, "gridwright_bg.wasm"), join(shipped, "gridwright_bg.wasm"));

// Only the data types are shipped: the glue's own would make a Node project need the DOM's types.
const declarations = readFileSync(join(wasmFolder, "gridwright.d.ts"), "utf8");
const dataTypes = declarations.match(
  /^(\/\*\*\n( \*.*\n)+)?export (interface (?!Init)[\s\S]*?^\}|type (?!Init|Sync).*)/gm,
);
writeFileSync(join(shipped, "gridwright.d.ts"), `${dataTypes?.join("\n\n")}\n`);
