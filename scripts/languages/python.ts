// The files of the Python pack.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";
import type { Files } from "../../www/src/programs/packs.ts";
import { root } from "../programs.ts";

const folder = join(root, "node_modules", "pyodide");
const COPIED = ["pyodide.mjs", "pyodide.asm.mjs", "python_stdlib.zip"];

/** Starting CPython takes seconds. Restoring its memory takes a few hundredths, so each run can start clean. */
async function snapshot(): Promise<Uint8Array> {
  const pyodide = await loadPyodide({ _makeSnapshot: true, jsglobals: {}, env: { PYTHONHASHSEED: "0" } });
  pyodide.FS.writeFile("_harness.py", readFileSync(join(root, "scripts", "languages", "harness.py")));
  pyodide.runPython("import _harness; _harness.before_snapshot()");
  return pyodide.makeMemorySnapshot();
}

export async function pythonFiles(): Promise<Files> {
  const { info } = JSON.parse(readFileSync(join(folder, "pyodide-lock.json"), "utf8")) as { info: unknown };
  return {
    ...Object.fromEntries(COPIED.map((name) => [name, readFileSync(join(folder, name))])),
    "pyodide-lock.json": Buffer.from(JSON.stringify({ info, packages: {} })),
    snapshot: new Uint8Array(await snapshot()),
    "python.wasm": readFileSync(join(folder, "pyodide.asm.wasm")),
  };
}
