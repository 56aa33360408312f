// What the page can ask of a worker. All of it is derived from the types that Rust generates.
import type * as wasm from "./wasm/gridwright.js";

export type * from "./wasm/gridwright.js";

type Exports = Omit<typeof wasm, "default" | "initSync" | "start">;
type AnyFunction = (...args: never[]) => unknown;
type Starter = (...args: never[]) => wasm.Work<unknown>;
type Maker = (...args: never[]) => { free(): void };
type Only<T, Wanted> = { [Name in keyof T as T[Name] extends Wanted ? Name : never]: T[Name] };

/** The functions or methods of `T` that make an object, which stays in the worker. */
export type Makers<T = Exports> = Only<T, Maker>;
/** Those whose object is long work that needs no requests. */
export type Starters = Only<Exports, Starter>;
/** The others, which return plain data. */
export type Plain<T = Exports> = Omit<Only<T, AnyFunction>, keyof Makers<T> | "free" | symbol>;
export type ArgumentsOf<F> = F extends (...args: infer Arguments) => unknown ? Arguments : never;
export type ReturnOf<F> = F extends (...args: never[]) => infer Returned ? Returned : never;
export type ResultOf<F> = ReturnOf<F> extends wasm.Work<infer Result> ? Result : never;

/** A function of the wasm or, with an `owner`, a method of the object under that handle. */
export interface Call {
  owner?: number;
  name: string;
  args: unknown[];
}

/** A worker's own interface. Objects live in it, under handles that the page chooses. */
export interface WorkerApi {
  load(): Promise<void>;
  call(call: Call): unknown;
  /** Keeps the object that the call makes. */
  open(handle: number, call: Call): unknown;
  close(handle: number): unknown;
}
