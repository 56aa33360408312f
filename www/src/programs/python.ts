// Prepares a Python program.
import { deepened } from "./deep.ts";
import { type Runtime, wasmOf } from "./packs.ts";
import type { Prepared, PrepareOptions } from "./program.ts";
import { withDeepRecursion } from "./recursion.ts";
import { Runner } from "./runner.ts";
import { Sandbox } from "./sandbox.ts";
import type { Interpreter } from "./sandboxed/python.ts";

/** The optimised interpreter lasts for the visit. */
let isWarm = false;
let deepInterpreter: Interpreter | undefined;

/** Plain calls need none of the browser's stack, but those through a generator or functools.cache do. */
async function deepen(runtime: Runtime): Promise<Interpreter> {
  const { file, bridge } = deepened(await wasmOf("python"), runtime.module);
  return { ...runtime, module: await WebAssembly.compile(file), bridge: await WebAssembly.compile(bridge) };
}

export async function preparePython(
  runtime: Runtime,
  source: string,
  options: PrepareOptions,
): Promise<Prepared> {
  const { signal, showsSteps = false } = options;
  const start = async (interpreter: Interpreter, signal: AbortSignal): Promise<Sandbox> => {
    const sandbox = await Sandbox.open();
    await sandbox.call((services) => services.loadPython(interpreter, source, showsSteps), signal);
    return sandbox;
  };
  const runnerOf = (interpreter: Interpreter, spare?: Promise<Sandbox>): Runner =>
    new Runner(interpreter.module, (signal) => start(interpreter, signal), spare);

  const first = await start(runtime, signal);
  const { diagnostics, log } = await first.call((services) => services.checkPython(), signal);
  if (log) {
    first.close();
    return { runnable: null, diagnostics, log };
  }
  if (!isWarm) await first.call((services) => services.warmUpPython(), signal);
  isWarm = true;
  const runnable = withDeepRecursion(runnerOf(runtime, Promise.resolve(first)), async () => {
    deepInterpreter ??= await deepen(runtime);
    return runnerOf(deepInterpreter);
  });
  return { runnable, diagnostics };
}
