// Runs a long call in slices, so that it reports progress and can be aborted.

import type { Work } from "../worker/wasm/gridwright.js";
import { callWasm, type Wasm } from "./call.ts";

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
 * `start` is given copies of the options besides `signal` and `onProgress`, and of `values`.
 * @internal
 */
export async function runWork<Result>(
  options: Abortable,
  values: readonly unknown[],
  start: (wasm: Wasm, ...copies: unknown[]) => Work<unknown>,
): Promise<Result> {
  if (typeof options !== "object" || !options) throw new TypeError("expected the options as an object");
  const { signal, onProgress, ...rest } = options;
  signal?.throwIfAborted();
  const work = await callWasm([rest, ...values], start);
  try {
    for (let most = 0; ; ) {
      const { isDone, share, value } = work.advance(SLICE_SECONDS);
      most = Math.max(most, share);
      onProgress?.(most);
      // After the last slice too, since a timeout that fell due during it has yet to fire.
      if (!isDone || signal) await nextTask();
      signal?.throwIfAborted();
      if (isDone) return value as Result;
    }
  } finally {
    work.free();
  }
}
