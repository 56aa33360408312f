// What the page can ask of a worker. All of it is derived from the types that Rust generates.
import type * as wasm from "./wasm/gridwright.js";

export type * from "./wasm/gridwright.js";

type Exports = Omit<typeof wasm, "default" | "initSync" | "start">;
type AnyFunction = (...args: never[]) => unknown;
type Starter = (...args: never[]) => wasm.Work<unknown>;
type Only<T, Wanted> = { [Name in keyof T as T[Name] extends Wanted ? Name : never]: T[Name] };

/** The functions or methods of `T` that start long work. */
export type Starters<T = Exports> = Only<T, Starter>;
/** The others, which return within a few milliseconds. */
export type Quick<T = Exports> = Omit<Only<T, AnyFunction>, keyof Starters<T> | "free" | symbol>;
export type ArgumentsOf<F> = F extends (...args: infer Arguments) => unknown ? Arguments : never;
export type ResultOf<F> = F extends (...args: never[]) => infer Returned
  ? Returned extends wasm.Work<infer Result>
    ? Result
    : Returned
  : never;

/** A function of the wasm or, with an `owner`, a method of the object under that handle. */
export interface Call {
  owner?: number;
  name: string;
  args: unknown[];
}

/** A worker's own interface. Work and objects live in it, under handles that the page chooses. */
export interface WorkerApi {
  load(): Promise<void>;
  call(call: Call): unknown;
  /** Does a slice of the work, which `start` begins. A resulting object takes over the handle. */
  advance(handle: number, seconds: number, start?: Call): unknown;
  close(handle: number): unknown;
}
