// One run of a compiled program, on WASI.
import { wasi as codes, WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import type { Executable } from "../executable.ts";
import type { Ending } from "../program.ts";
import { endingOfExit, endingOfTrap } from "./endings.ts";
import { MEGABYTE, type Reporter } from "./reporter.ts";
import { onOwnStack, supplyStacks } from "./stacks.ts";
import { streamsOf } from "./streams.ts";

const PAGE_BYTES = 65_536;
const MOST_PAGES = 65_536;
/** What Rust and libc++ print when they are refused memory. */
const REFUSED = /memory allocation of|bad_alloc/;

interface Exports {
  _start(): void;
  __stack_pointer?: WebAssembly.Global;
}

/** How many bytes below `top` have been written, judging by where a whole megabyte is still zero. */
function usedStack(memory: WebAssembly.Memory, top: number): number {
  let bottom = top;
  while (bottom >= MEGABYTE && new Int32Array(memory.buffer, bottom - MEGABYTE, MEGABYTE / 4).some(Boolean)) {
    bottom -= MEGABYTE;
  }
  return top - bottom;
}

/** The shim's calls, each of which first lets us look at the limits. */
function systemCalls(wasi: WASI, beforeEach: () => void): WASI["wasiImport"] {
  const calls: WASI["wasiImport"] = {
    ...wasi.wasiImport,
    // The shim does not say how many events there were, and Rust's sleep checks that.
    poll_oneoff(wanted: number, events: number, count: number, countAddress: number): unknown {
      new DataView(wasi.inst.exports.memory.buffer).setUint32(countAddress, 1, true);
      return wasi.wasiImport.poll_oneoff?.(wanted, events, count);
    },
  };
  return new Proxy(calls, {
    get:
      (_, name: string) =>
      (...values: unknown[]): unknown => {
        beforeEach();
        return calls[name] ? calls[name](...values) : codes.ERRNO_NOSYS;
      },
  });
}

export async function runProcess(
  executable: Executable,
  showsSteps: boolean,
  reporter: Reporter,
): Promise<void> {
  const { module, pages, bridge, lapBridge } = executable;
  const limitBytes = Math.floor(reporter.job.limits.megabytes) * MEGABYTE;
  // The room above the limit lets a program be seen to cross it.
  const maximum = Math.min(pages + (2 * limitBytes) / PAGE_BYTES, MOST_PAGES);
  const memory = new WebAssembly.Memory({ initial: pages, maximum });
  /** Set aside for the stack of a program that was compiled here. */
  let stackBytes = 0;
  const useMemory = (moreBytes: number): void => {
    reporter.useMemory(memory.buffer.byteLength - stackBytes + moreBytes);
  };

  let wasRefused = false;
  const streams = streamsOf(reporter, (bytes) => {
    wasRefused ||= bytes.length < 200 && REFUSED.test(String.fromCharCode(...bytes));
  });
  const wasi = new WASI(["main"], showsSteps ? ["SHOW_STEPS=1"] : [], streams, { debug: false });
  wasi.inst = { exports: { memory } };
  const system = systemCalls(wasi, () => {
    reporter.tick();
    useMemory(0);
  });
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: system,
    gridwright: { memory, reserve: (bytes: number): void => useMemory(bytes >>> 0) },
  });
  const { _start, __stack_pointer: stackPointer } = instance.exports as unknown as Exports;
  stackBytes = stackPointer?.value ?? 0;
  const stackTop = Math.min(stackBytes, limitBytes);
  if (stackPointer && stackTop < stackBytes) stackPointer.value = stackTop;

  if (lapBridge) {
    const { exports } = new WebAssembly.Instance(lapBridge, { page: { call: () => reporter.tick() } });
    (instance.exports.laps as WebAssembly.Table).set(0, exports[0]);
  }
  if (bridge) supplyStacks(instance, bridge);
  const start = bridge ? onOwnStack(_start) : _start;
  let ending: Ending = { type: "success" };
  reporter.start();
  try {
    useMemory(0);
    await start();
  } catch (error) {
    ending = error instanceof WASIProcExit ? endingOfExit(error.code) : endingOfTrap(error);
  }
  const { seconds } = reporter;
  const hasOverflowed = stackPointer?.value < 0;
  if (ending.type === "crash" && (wasRefused || hasOverflowed)) ending = { type: "out-of-memory" };
  reporter.notePeak(memory.buffer.byteLength - stackBytes + usedStack(memory, stackTop));
  reporter.end(ending, seconds);
}
