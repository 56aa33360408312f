// Runs what the user waits for: with progress, Cancel, errors reported and stale results dropped.
import { type Signal, signal, untracked } from "@preact/signals";
import type { Engine } from "./engine.ts";

export interface Engines {
  readonly quick: Engine;
  readonly pool: readonly Engine[];
  background(): Engine;
}

/** What one run of a task works with. */
export interface Job {
  workers: Engines;
  /** Aborts on Cancel and when the job is dropped. Pass it to `Engine.run` or `Engine.cancellable`. */
  signal: AbortSignal;
  /** Aborts when the job has ended or was dropped. Pass it to `Engine.open`; check it before a move. */
  lifetime: AbortSignal;
  /** `share` runs from 0 to 1, and is left out when the end is unknown. */
  report(text: string, share?: number): void;
}

export interface TaskProgress {
  text: string;
  share?: number;
}

/** Quicker answers come with no flash of a progress bar. */
const PROGRESS_AFTER_MS = 150;

/** Runs one job at a time: a new one drops the one before. */
export class Task {
  readonly isRunning: Signal<boolean> = signal(false);
  /** Null until a job has run long enough to be worth showing. */
  readonly progress: Signal<TaskProgress | null> = signal(null);
  private running: { stop: AbortController; end: AbortController } | null = null;

  constructor(
    private readonly workers: Engines,
    private readonly onProblem: (error: unknown) => void,
  ) {}

  /** Resolves with `undefined` if the job was dropped, or failed and the user has been told. */
  async run<Result>(text: string, work: (job: Job) => Promise<Result>): Promise<Result | undefined> {
    this.drop();
    const stop = new AbortController();
    const end = new AbortController();
    this.running = { stop, end };
    this.isRunning.value = true;

    let latest: TaskProgress = { text };
    const timer = setTimeout(() => {
      this.progress.value = latest;
    }, PROGRESS_AFTER_MS);
    end.signal.addEventListener("abort", () => clearTimeout(timer));
    const report = (text: string, share?: number): void => {
      latest = { text, share };
      if (!end.signal.aborted && this.progress.peek()) this.progress.value = latest;
    };

    try {
      const job: Job = { workers: this.workers, signal: stop.signal, lifetime: end.signal, report };
      const result = await untracked(() => work(job));
      return end.signal.aborted ? undefined : result;
    } catch (error) {
      if (!end.signal.aborted && error !== stop.signal.reason) this.onProblem(error);
      return undefined;
    } finally {
      if (!end.signal.aborted) this.drop();
    }
  }

  /** Aborts the job's signal. If the job still returns a result, that is delivered. */
  cancel(): void {
    this.running?.stop.abort();
  }

  /** Stops the job and discards its result. */
  drop(): void {
    this.running?.end.abort();
    this.running?.stop.abort();
    this.running = null;
    this.isRunning.value = false;
    this.progress.value = null;
  }
}
