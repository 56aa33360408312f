// Passes a worker's requests on to the wasm.
import type { Call, WorkerApi } from "./protocol.ts";

interface RustObject {
  free(): void;
}

export function createApi(loadWasm: () => Promise<object>): WorkerApi {
  const objects = new Map<number, RustObject>();
  let wasm: object = {};

  function call({ owner, name, args }: Call): unknown {
    const target = (owner === undefined ? wasm : objects.get(owner)) as object;
    return Reflect.apply(Reflect.get(target, name), target, args);
  }

  return {
    async load(): Promise<void> {
      wasm = await loadWasm();
    },
    call,
    open(handle: number, making: Call): void {
      objects.set(handle, call(making) as RustObject);
    },
    close(handle: number): void {
      objects.get(handle)?.free();
      objects.delete(handle);
    },
  };
}
