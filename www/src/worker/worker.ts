// Runs in a web worker, and passes calls on to the wasm. Every call returns within a few
// milliseconds; the page drives long work slice by slice, and cancels it by not asking for more.
import { expose } from "comlink";
import { loadWasm } from "./load.ts";
import type { WorkerApi } from "./protocol.ts";
import * as wasm from "./wasm/gridwright.js";

type Callables = Record<string, (...args: unknown[]) => unknown>;
type Constructors = Record<string, new (...args: unknown[]) => Callables>;

const objects = new Map<number, Callables>();

function member<T>(owner: Record<string, T> | undefined, name: string): T {
  const found = owner?.[name];
  if (!found) throw new TypeError(`The engine has no ${name}.`);
  return found;
}

const api: WorkerApi = {
  async load(): Promise<void> {
    await loadWasm();
  },
  call(name: string, args: unknown[]): unknown {
    return member(wasm as unknown as Callables, name)(...args);
  },
  open(handle: number, name: string, args: unknown[]): void {
    objects.set(handle, new (member(wasm as unknown as Constructors, name))(...args));
  },
  invoke(handle: number, method: string, args: unknown[]): unknown {
    const object = objects.get(handle);
    return member(object, method).apply(object, args);
  },
  close(handle: number): void {
    objects.get(handle)?.free?.();
    objects.delete(handle);
  },
};

expose(api);
