// Runs a prepared program, each time in a sandbox of its own, and stops it at its time limit.
import { joined } from "./binary.ts";
import type { Ending, Execution, Limits, Runnable, RunOptions } from "./program.ts";
import { abortable, type Sandbox } from "./sandbox.ts";
import { STDERR_TAIL } from "./sandboxed/reporter.ts";

/** A program is timed in its worker. The page waits this much longer, for the last message to arrive. */
const GRACE_MS = 100;
const LONGEST_TIMER_MS = 2 ** 31 - 1;
const MOST_MEGABYTES = 2048;
const REHEARSAL_SECONDS = 0.1;

/** Runs the program that the sandbox has loaded, and closes the sandbox. */
function execute(sandbox: Sandbox, input: string, limits: Limits, options: RunOptions): Promise<Execution> {
  const output: Uint8Array[] = [];
  let stderr: Uint8Array = new Uint8Array();
  let peakBytes = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const execution = new Promise<Execution>((resolve, reject) => {
    const end = (ending: Ending, seconds: number, ignoredInput = false): void => {
      resolve({
        ending: seconds > limits.seconds ? { type: "out-of-time" } : ending,
        seconds: Math.min(seconds, limits.seconds),
        peakBytes,
        output: joined(output),
        stderr: new TextDecoder().decode(stderr),
        ignoredInput,
      });
    };
    sandbox.onReport = (report): void => {
      peakBytes = report.peakBytes;
      if (report.type === "started") {
        const wait = Math.min(limits.seconds * 1000 + GRACE_MS, LONGEST_TIMER_MS);
        timer ??= setTimeout(() => end({ type: "out-of-time" }, limits.seconds), wait);
      } else if (report.type === "ended") {
        end(report.ending, report.seconds, report.ignoredInput);
      } else if (report.type === "stdout") {
        output.push(report.bytes);
      } else {
        stderr = joined([stderr, report.bytes.subarray(-STDERR_TAIL)]).subarray(-STDERR_TAIL);
        options.onStderr?.(report.bytes);
      }
    };
    const job = {
      input,
      limits: { ...limits, megabytes: Math.min(limits.megabytes, MOST_MEGABYTES) },
      wantsAllStderr: options.onStderr !== undefined,
    };
    sandbox.call((services) => services.run(job), options.signal).catch(reject);
  });
  return execution.finally(() => {
    clearTimeout(timer);
    sandbox.close();
  });
}

/** The code that has run for REHEARSAL_SECONDS at a stretch. */
const rehearsed = new WeakSet<WebAssembly.Module>();

export class Runner implements Runnable {
  private readonly closed = new AbortController();

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly start: (signal: AbortSignal) => Promise<Sandbox>,
    private spare?: Promise<Sandbox>,
  ) {}

  /**
   * A browser optimises a function once it is busy, but a call that is under way keeps the slow code.
   * So the first long run is stopped early and begun again.
   */
  async run(input: string, limits: Limits, options: RunOptions): Promise<Execution> {
    if (!rehearsed.has(this.module) && !options.onStderr && limits.seconds > REHEARSAL_SECONDS) {
      const rehearsal = await this.runOnce(input, { ...limits, seconds: REHEARSAL_SECONDS }, options);
      if (rehearsal.ending.type !== "out-of-time") return rehearsal;
      rehearsed.add(this.module);
    }
    return this.runOnce(input, limits, options);
  }

  close(): void {
    this.closed.abort();
    this.spare?.then((sandbox) => sandbox.close()).catch(() => {});
  }

  /** Starts the next run's sandbox ahead of time, since a judge asks for many runs in a row. */
  private async runOnce(input: string, limits: Limits, options: RunOptions): Promise<Execution> {
    const signal = AbortSignal.any([options.signal, this.closed.signal]);
    this.spare ??= this.start(this.closed.signal);
    const sandbox = await abortable(
      this.spare.catch(() => this.start(signal)),
      signal,
    );
    this.spare = this.start(this.closed.signal);
    this.spare.catch(() => {});
    return execute(sandbox, input, limits, { ...options, signal });
  }
}
