// The connection to one worker, which is ended if it traps, hangs, cannot load or is cancelled.
import { wrap } from "comlink";
import type { Channel } from "./engine.ts";
import type { WorkerApi } from "./protocol.ts";

export type FailureKind = "load" | "trap" | "hang";

/** The worker was lost, as opposed to Rust refusing a request. */
export class WorkerFailure extends Error {
  constructor(readonly kind: FailureKind | "cancelled") {
    super("The solver stopped unexpectedly.");
  }
}

/** Seconds of silence after which a worker counts as hung. Loading waits on the network. */
const SILENCE_LIMIT = { running: 10, loading: 120 };

export class Connection implements Channel {
  private failure: WorkerFailure | null = null;
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly api: WorkerApi = wrap<WorkerApi>(this.worker);
  /** How to reject each request under way. */
  private readonly waiting = new Set<(failure: WorkerFailure) => void>();
  /** How many of those may take any time. */
  private blocking = 0;
  private readonly ready: Promise<void>;
  private readonly watchdog: ReturnType<typeof setInterval>;
  private loaded = false;
  private silentSeconds = 0;

  constructor(
    private readonly onFailure: (kind: FailureKind) => void,
    onLoaded: () => void,
  ) {
    this.worker.addEventListener("error", (event: ErrorEvent) => {
      event.preventDefault();
      this.fail(this.loaded ? "trap" : "load");
    });
    this.ready = this.api.load().then(
      () => {
        this.loaded = true;
        onLoaded();
        this.silentSeconds = 0;
      },
      () => this.fail("load"),
    );
    // Counts ticks instead of reading the clock, so a laptop that slept does not look hung.
    this.watchdog = setInterval(() => {
      const isExcused = this.waiting.size === 0 || (this.loaded && this.blocking > 0);
      this.silentSeconds = isExcused ? 0 : this.silentSeconds + 1;
      if (this.silentSeconds > SILENCE_LIMIT[this.loaded ? "running" : "loading"]) {
        this.fail(this.loaded ? "hang" : "load");
      }
    }, 1000);
  }

  get isLost(): boolean {
    return this.failure !== null;
  }

  ask<T>(request: (api: WorkerApi) => T | Promise<T>, { isBlocking = false } = {}): Promise<T> {
    return new Promise<T>((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.waiting.add(reject);
      if (isBlocking) this.blocking++;
      this.ready
        .then(() => request(this.api))
        .then(resolve, (error: unknown) => {
          // Rust refuses with a plain Error. Anything else may have left its memory half-changed.
          if (error instanceof Error && error.name === "Error") return reject(error);
          console.error(error);
          this.fail("trap");
        })
        .finally(() => {
          this.waiting.delete(reject);
          if (isBlocking) this.blocking--;
          this.silentSeconds = 0;
        });
    });
  }

  terminate(): void {
    this.fail("cancelled");
  }

  private fail(kind: WorkerFailure["kind"]): void {
    if (this.failure) return;
    this.failure = new WorkerFailure(kind);
    clearInterval(this.watchdog);
    this.worker.terminate();
    for (const reject of this.waiting) reject(this.failure);
    if (kind !== "cancelled") this.onFailure(kind);
  }
}
