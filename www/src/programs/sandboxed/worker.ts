// The sandbox's worker. It loads one program and runs it once.
import { expose } from "comlink";
import type { Files } from "../packs.ts";
import { type Check, Python } from "./python.ts";
import { type Job, Reporter } from "./reporter.ts";

const python = new Python();
let program: { run(reporter: Reporter): void | Promise<void> };

const services = {
  async loadPython(
    files: Files,
    module: WebAssembly.Module,
    source: string,
    showsSteps: boolean,
  ): Promise<void> {
    await python.load(files, module, source, showsSteps);
    program = python;
  },
  checkPython: (): Check => python.check,
  async run(job: Job): Promise<void> {
    await program.run(new Reporter(job, (report) => postMessage({ report })));
  },
};

export type Services = typeof services;

// A worker of its own would be as confined as this one, but outside its limits.
Reflect.deleteProperty(globalThis, "Worker");
// Pyodide logs each error that stops a program, and the page shows those itself.
console.error = (): void => {};
expose(services);
