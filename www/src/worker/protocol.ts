// What the page can ask of a worker. All of it is derived from the types that Rust generates.
import type * as wasm from "./wasm/gridwright.js";

export type * from "./wasm/gridwright.js";

type Exports = Omit<typeof wasm, "default" | "initSync" | "start">;
type AnyFunction = (...args: never[]) => unknown;
type AnyClass = new (...args: never[]) => object;
type Only<T, Wanted> = { [Name in keyof T as T[Name] extends Wanted ? Name : never]: T[Name] };

export type Functions = Only<Exports, AnyFunction>;
export type Classes = Only<Exports, AnyClass>;
export type Methods<T> = Omit<Only<T, AnyFunction>, "free" | symbol>;
export type ArgumentsOf<F> = F extends (...args: infer Arguments) => unknown ? Arguments : never;
export type ResultOf<F> = F extends (...args: never[]) => infer Result ? Result : never;

/** Long work: `advance` works for about that many seconds and says whether it is finished. */
interface Job {
  advance(seconds: number): boolean;
  report(): unknown;
}
export type Jobs = Only<Exports, new (...args: never[]) => Job>;
export type ReportOf<JobClass> = JobClass extends new (
  ...args: never[]
) => { report(): infer Report }
  ? Report
  : never;

/** A worker's own interface. Objects live in the worker, under handles that the page chooses. */
export interface WorkerApi {
  load(): Promise<void>;
  call(name: string, args: unknown[]): unknown;
  open(handle: number, name: string, args: unknown[]): unknown;
  invoke(handle: number, method: string, args: unknown[]): unknown;
  close(handle: number): unknown;
}
