// Passes a worker's requests on to the wasm.
import type { WorkerApi } from "./protocol.ts";

type Callables = Record<string, (...args: unknown[]) => unknown>;
type Constructors = Record<string, new (...args: unknown[]) => Callables>;

function member<T>(owner: Record<string, T> | undefined, name: string): T {
  const found = owner?.[name];
  if (!found) throw new TypeError(`The engine has no ${name}.`);
  return found;
}

export function createApi(loadWasm: () => Promise<object>): WorkerApi {
  const objects = new Map<number, Callables>();
  let wasm: object | undefined;
  return {
    async load(): Promise<void> {
      wasm = await loadWasm();
    },
    call(name: string, args: unknown[]): unknown {
      return member(wasm as Callables, name)(...args);
    },
    open(handle: number, name: string, args: unknown[]): void {
      objects.set(handle, new (member(wasm as Constructors, name))(...args));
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
}
