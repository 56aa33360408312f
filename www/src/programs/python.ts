// Prepares a Python program.
import type { Runtime } from "./packs.ts";
import type { Prepared, PrepareOptions } from "./program.ts";
import { Runner } from "./runner.ts";
import { Sandbox } from "./sandbox.ts";

export async function preparePython(
  runtime: Runtime,
  source: string,
  options: PrepareOptions,
): Promise<Prepared> {
  const { signal, showsSteps = false } = options;
  const start = async (signal: AbortSignal): Promise<Sandbox> => {
    const sandbox = await Sandbox.open();
    await sandbox.call((services) => services.loadPython(runtime, source, showsSteps), signal);
    return sandbox;
  };
  const first = await start(signal);
  const { diagnostics, log } = await first.call((services) => services.checkPython(), signal);
  if (!log) return { runnable: new Runner(runtime.module, start, Promise.resolve(first)), diagnostics };
  first.close();
  return { runnable: null, diagnostics, log };
}
