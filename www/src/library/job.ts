// Runs a long call in slices, so that it reports progress and can be aborted.

import { loadWasm } from "../worker/load.ts";
import type { Work } from "../worker/wasm/gridwright.js";

/** How long a call works before other tasks get a turn. */
const SLICE_SECONDS = 0.02;

export interface Abortable {
  /** An `AbortSignal`. Once it is aborted, the call rejects with its reason. */
  signal?: { throwIfAborted(): void };
  /** Hears the share that is done, from 0 to 1. It stays at 0 in a search that cannot tell. */
  onProgress?: (share: number) => void;
}

/** Unlike a timer, a message is not delayed in a hidden tab. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/**
 * `start` is given the options besides `signal` and `onProgress`.
 * @internal
 */
export async function runJob<Result>(
  options: Abortable,
  start: (wasm: Awaited<ReturnType<typeof loadWasm>>, rest: object) => Work<unknown>,
): Promise<Result> {
  if (typeof options !== "object" || !options) throw new TypeError("expected the options as an object");
  const { signal, onProgress, ...rest } = options;
  const wasm = await loadWasm();
  signal?.throwIfAborted();
  const work = start(wasm, rest);
  try {
    for (let most = 0; ; ) {
      const { isDone, share, value } = work.advance(SLICE_SECONDS);
      most = Math.max(most, share);
      onProgress?.(most);
      if (isDone) return value as Result;
      await nextTask();
      signal?.throwIfAborted();
    }
  } finally {
    work.free();
  }
}
