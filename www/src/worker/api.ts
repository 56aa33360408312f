// Passes a worker's requests on to the wasm.
import type { Call, Slice, Work, WorkerApi } from "./protocol.ts";

interface RustObject {
  free(): void;
}

function isRustObject(value: unknown): value is RustObject {
  return value instanceof Object && "free" in value;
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
    advance(handle: number, seconds: number, start?: Call): Slice<unknown> {
      if (start) objects.set(handle, call(start) as RustObject);
      const work = objects.get(handle) as Work<unknown>;
      const slice = work.advance(seconds);
      if (!isRustObject(slice.value)) return slice;
      work.free();
      objects.set(handle, slice.value);
      return { ...slice, value: undefined };
    },
    close(handle: number): void {
      objects.get(handle)?.free();
      objects.delete(handle);
    },
  };
}
