// Prepares a Python program.
import { PACKS_OF } from "./languages.ts";
import { type Files, loadPacks } from "./packs.ts";
import type { Prepared, PrepareOptions } from "./program.ts";
import { Runner } from "./runner.ts";
import { abortable, Sandbox } from "./sandbox.ts";

interface Interpreter {
  files: Files;
  /** All runs share it, and with it the machine code that the browser has optimised. */
  module: WebAssembly.Module;
}

let interpreter: Interpreter | undefined;

async function loadInterpreter(options: PrepareOptions): Promise<Interpreter> {
  const { "pyodide.asm.wasm": wasm, ...files } = await loadPacks(PACKS_OF.python, "Python", options);
  options.onProgress({ stage: "starting" });
  const module = await WebAssembly.compile(wasm as ArrayBuffer);
  return { files, module };
}

export async function preparePython(source: string, options: PrepareOptions): Promise<Prepared> {
  const { signal, showsSteps = false } = options;
  interpreter ??= await abortable(loadInterpreter(options), signal);
  const { files, module } = interpreter;
  options.onProgress({ stage: "starting" });
  const start = async (signal: AbortSignal): Promise<Sandbox> => {
    const sandbox = await Sandbox.open();
    await sandbox.call((services) => services.loadPython(files, module, source, showsSteps), signal);
    return sandbox;
  };
  const first = await start(signal);
  const { diagnostics, log } = await first.call((services) => services.checkPython(), signal);
  if (!log) return { runnable: new Runner(start, first), diagnostics };
  first.close();
  return { runnable: null, diagnostics, log };
}
