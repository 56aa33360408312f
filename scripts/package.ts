// Writes lib/, which is what the npm package ships.
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, runTool } from "./programs.ts";
import { buildWasm, wasmFolder } from "./wasm.ts";

const shipped = join(root, "lib", "worker", "wasm");

await buildWasm("release");
rmSync(join(root, "lib"), { recursive: true, force: true });
runTool("typescript", "tsc", ["--project", "www/src/library"]);
mkdirSync(shipped, { recursive: true });
for (const name of ["gridwright.js", "gridwright_bg.wasm"]) {
  copyFileSync(join(wasmFolder, name), join(shipped, name));
}

// Only the data types that the package mentions are shipped: the glue's own would make a Node
// project need the DOM's types.
const generated = readFileSync(join(wasmFolder, "gridwright.d.ts"), "utf8");
const DATA_TYPE = /^(?:\/\*\*\n(?: \*.*\n)+)?export (?:interface (\w+)[\s\S]*?^\}|type (\w+)[\s\S]*?;$)/gm;
const types = new Map([...generated.matchAll(DATA_TYPE)].map((match) => [match[1] ?? match[2], match[0]]));
const library = join(root, "lib", "library");
const ownTypes = readdirSync(library).filter((name) => name.endsWith(".d.ts"));
const mentioned = new Set<string>();

function mention(declarations: string): void {
  for (const name of declarations.replace(/\/\*\*[\s\S]*?\*\//g, "").split(/\W+/)) {
    const declaration = types.get(name);
    if (declaration && !mentioned.has(declaration)) {
      mentioned.add(declaration);
      mention(declaration);
    }
  }
}

for (const name of ownTypes) mention(readFileSync(join(library, name), "utf8"));
writeFileSync(join(shipped, "gridwright.d.ts"), `${[...mentioned].join("\n\n")}\n`);
