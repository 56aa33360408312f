// Runs in the page, so that a test can prepare and run a program with limits of its own choice.
import { prepare } from "../../www/src/programs/prepare.ts";
import type { Limits, Program } from "../../www/src/programs/program.ts";
import { Sandbox } from "../../www/src/programs/sandbox.ts";

export interface Trial {
  language: Program["language"];
  /** For a WebAssembly file, its bytes. */
  source: string | number[];
  /** One run for each. */
  inputs?: string[];
  limits?: Partial<Limits>;
  showsSteps?: boolean;
  /** What to do when a run writes to standard error. */
  atStderr?: "cancel" | "log";
}

const LIMITS = { seconds: 60, megabytes: 128, outputBytes: 1_000_000 };

export async function probe({ language, source, inputs = [""], limits, showsSteps, atStderr }: Trial) {
  const program = { language, source, name: "a.wasm", bytes: language === "wasm" && Uint8Array.from(source) };
  const options = { signal: new AbortController().signal, onProgress() {}, showsSteps };
  const { runnable, diagnostics, log } = await prepare(program, options);
  const runs = [];
  for (const input of runnable ? inputs : []) {
    const cancel = new AbortController();
    const onStderr = { cancel: () => cancel.abort(), log: () => console.log("written") }[atStderr];
    const run = runnable.run(input, { ...LIMITS, ...limits }, { signal: cancel.signal, onStderr });
    const read = ({ ending, output, ...rest }) => ({
      ...rest,
      ...ending,
      output: new TextDecoder().decode(output),
    });
    runs.push(await run.then(read, (error) => ({ type: error.name })));
  }
  runnable?.close();
  return { diagnostics, log, runs };
}

/** Runs JavaScript where Pyodide would run, as a Python program could that found a way to it. */
export async function inSandbox(statements: string) {
  const script = `throw new Error(JSON.stringify(await (async () => { ${statements} })()));`;
  const files = { "pyodide.mjs": new TextEncoder().encode(script), "pyodide.asm.mjs": new Uint8Array() };
  const sandbox = await Sandbox.open();
  const loading = sandbox.call(
    (services) => services.loadPython({ files }, "", false),
    new AbortController().signal,
  );
  return loading.catch((error) => JSON.parse(error.message));
}
