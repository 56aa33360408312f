// Prepares a program in C or C++, or one that comes compiled.
import type { Bytes } from "./binary.ts";
import { diagnosticsOf } from "./diagnostics.ts";
import { deepExecutableOf, type Executable, executableOf, NotAProgram } from "./executable.ts";
import type { Runtime } from "./packs.ts";
import type { Prepared, PrepareOptions, Runnable } from "./program.ts";
import { withDeepRecursion } from "./recursion.ts";
import { Runner } from "./runner.ts";
import { abortable, Sandbox } from "./sandbox.ts";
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

function runnerOf(executable: Executable, showsSteps: boolean): Runner {
  return new Runner(executable.module, async (signal) => {
    const sandbox = await Sandbox.open();
    await sandbox.call((services) => services.loadExecutable(executable, showsSteps), signal);
    return sandbox;
  });
}

async function runnableOf(file: Bytes, { signal, showsSteps = false }: PrepareOptions): Promise<Runnable> {
  const executable = await abortable(executableOf(file), signal);
  const deepRunner = async (): Promise<Runner> =>
    runnerOf(await deepExecutableOf(file, executable), showsSteps);
  return withDeepRecursion(runnerOf(executable, showsSteps), deepRunner);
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
