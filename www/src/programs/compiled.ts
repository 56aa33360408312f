// Prepares a program in C or C++, or one that comes compiled.
import type { Bytes } from "./binary.ts";
import { diagnosticsOf } from "./diagnostics.ts";
import { executableOf, NotAProgram } from "./executable.ts";
import type { Runtime } from "./packs.ts";
import type { Prepared, PrepareOptions, Runnable } from "./program.ts";
import { Runner } from "./runner.ts";
import { Sandbox } from "./sandbox.ts";
import type { Compilation, Source } from "./sandboxed/compile.ts";

/** The same program is often run again, on another input or with another limit. */
let latest: { key: string; compilation: Compilation } | undefined;

async function compile(runtime: Runtime, source: Source, signal: AbortSignal): Promise<Compilation> {
  const key = JSON.stringify(source);
  if (latest?.key === key) return latest.compilation;
  const sandbox = await Sandbox.open();
  const compilation = await sandbox.call((services) => services.compile(runtime, source), signal);
  sandbox.close();
  latest = { key, compilation };
  return compilation;
}

async function runnableOf(file: Bytes, { signal, showsSteps = false }: PrepareOptions): Promise<Runnable> {
  const executable = await executableOf(file);
  const start = async (signal: AbortSignal): Promise<Sandbox> => {
    const sandbox = await Sandbox.open();
    await sandbox.call((services) => services.loadExecutable(executable, showsSteps), signal);
    return sandbox;
  };
  return new Runner(start, await start(signal));
}

export async function prepareSource(
  runtime: Runtime,
  source: Source,
  options: PrepareOptions,
): Promise<Prepared> {
  options.onProgress({ stage: "compiling" });
  const { bytes, log } = await compile(runtime, source, options.signal);
  const diagnostics = diagnosticsOf(log, source.text);
  return bytes
    ? { runnable: await runnableOf(bytes, options), diagnostics }
    : { runnable: null, diagnostics, log };
}

export async function prepareFile(
  name: string,
  file: Uint8Array,
  options: PrepareOptions,
): Promise<Prepared> {
  options.onProgress({ stage: "starting" });
  try {
    return { runnable: await runnableOf(new Uint8Array(file), options), diagnostics: [] };
  } catch (error) {
    if (!(error instanceof NotAProgram)) throw error;
    return { runnable: null, diagnostics: [], log: `${name} ${error.message}` };
  }
}
