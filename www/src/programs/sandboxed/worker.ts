// The sandbox's worker. It compiles one program, or loads one and runs it once.
import { expose } from "comlink";
import type { Executable } from "../executable.ts";
import { compile } from "./compile.ts";
import { runProcess } from "./process.ts";
import { type Check, type Interpreter, Python } from "./python.ts";
import { type Job, Reporter } from "./reporter.ts";

const python = new Python();
let run: (reporter: Reporter) => void | Promise<void>;

const services = {
  async loadPython(interpreter: Interpreter, source: string, showsSteps: boolean): Promise<void> {
    await python.load(interpreter, source, showsSteps);
    run = (reporter) => python.run(reporter);
  },
  checkPython: (): Check => python.check,
  warmUpPython: (): void => python.warmUp(),
  compile,
  loadExecutable(executable: Executable, showsSteps: boolean): void {
    run = (reporter) => runProcess(executable, showsSteps, reporter);
  },
  async run(job: Job): Promise<void> {
    await run(new Reporter(job, (report) => postMessage({ report })));
  },
};

export type Services = typeof services;

// A worker of its own would be as confined as this one, but outside its limits.
Reflect.deleteProperty(globalThis, "Worker");
// WebKit gives even a worker without an origin a cache, which would be storage outside the limits.
for (let scope = globalThis; scope; scope = Object.getPrototypeOf(scope))
  Reflect.deleteProperty(scope, "caches");
// Pyodide logs each error that stops a program, and the page shows those itself.
console.error = (): void => {};
expose(services);
