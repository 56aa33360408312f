// The page's typed access to Rust: one worker for quick questions, and a pool for long work.
import { type Signal, signal } from "@preact/signals";
import { Connection, type FailureKind } from "./connection.ts";
import type { ArgumentsOf, Classes, Functions, Jobs, Methods, ReportOf, ResultOf } from "./protocol.ts";

export const SLICE_SECONDS = 0.008;
const MAX_POOL_SIZE = 8;

/** The latest loss of a worker; a new object each time. */
export const lastFailure: Signal<{ kind: FailureKind } | null> = signal(null);

/** A Rust object in a worker. It is lost with the worker, after which every call rejects. */
export interface Handle<T> {
  invoke<Name extends keyof Methods<T> & string>(
    method: Name,
    ...args: ArgumentsOf<Methods<T>[Name]>
  ): Promise<ResultOf<Methods<T>[Name]>>;
  close(): void;
}

export interface JobOptions<Report> {
  /** Ends the job after the slice under way; it then resolves with what it has so far. */
  signal?: AbortSignal;
  onProgress?: (report: Report) => void;
}

let nextHandle = 0;

/** A worker that starts when first needed, and is replaced when it is lost. */
export class Engine {
  /** How many objects are open in it. */
  load = 0;
  private current: Connection | null = null;

  private connection(): Connection {
    if (!this.current || this.current.failure) {
      this.current = new Connection((kind) => {
        lastFailure.value = { kind };
      });
    }
    return this.current;
  }

  /** Starts the worker ahead of its first request. */
  warmUp(): Promise<void> {
    return this.connection().ask(async () => {});
  }

  call<Name extends keyof Functions>(
    name: Name,
    ...args: ArgumentsOf<Functions[Name]>
  ): Promise<ResultOf<Functions[Name]>> {
    return this.connection().ask((api) => api.call(name, args)) as Promise<ResultOf<Functions[Name]>>;
  }

  open<Name extends keyof Classes>(
    name: Name,
    ...args: ConstructorParameters<Classes[Name]>
  ): Promise<Handle<InstanceType<Classes[Name]>>> {
    return this.openUntyped(name, args) as Promise<Handle<InstanceType<Classes[Name]>>>;
  }

  /** Runs a job slice by slice, and resolves with its last report. */
  async run<Name extends keyof Jobs>(
    name: Name,
    args: ConstructorParameters<Jobs[Name]>,
    { signal, onProgress }: JobOptions<ReportOf<Jobs[Name]>> = {},
  ): Promise<ReportOf<Jobs[Name]>> {
    const job = await this.openUntyped(name, args);
    try {
      for (;;) {
        const slice = [job.invoke("advance", SLICE_SECONDS), job.invoke("report")];
        const [finished, report] = (await Promise.all(slice)) as [boolean, ReportOf<Jobs[Name]>];
        if (finished || signal?.aborted) return report;
        onProgress?.(report);
      }
    } finally {
      job.close();
    }
  }

  private async openUntyped(
    name: string,
    args: unknown[],
  ): Promise<{ invoke(method: string, ...args: unknown[]): Promise<unknown>; close(): void }> {
    const connection = this.connection();
    const handle = nextHandle++;
    const close = (): void => {
      this.load--;
      // A lost worker has nothing left to free.
      connection.ask((api) => api.close(handle)).catch(() => {});
    };
    this.load++;
    try {
      await connection.ask((api) => api.open(handle, name, args));
    } catch (error) {
      close();
      throw error;
    }
    return {
      invoke: (method, ...values) => connection.ask(async (api) => api.invoke(handle, method, values)),
      close,
    };
  }
}

/** For answers within a frame. Long work never runs here, so moves get feedback at once. */
export const quick: Engine = new Engine();

export const pool: readonly Engine[] = Array.from(
  { length: Math.min(MAX_POOL_SIZE, Math.max(2, navigator.hardwareConcurrency || 2)) },
  () => new Engine(),
);

/** The least busy worker of the pool. */
export function background(): Engine {
  return pool.reduce((best, engine) => (engine.load < best.load ? engine : best));
}
