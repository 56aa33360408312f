// The page's typed access to the Rust in one worker.
import type {
  ArgumentsOf,
  Classes,
  Functions,
  Jobs,
  Methods,
  ReportOf,
  ResultOf,
  WorkerApi,
} from "./protocol.ts";

/** How long a worker is kept busy by one request. Cancelling is not asking again. */
export const SLICE_SECONDS = 0.008;

/** The way to a worker. Once that is lost, every request rejects. */
export interface Channel {
  readonly isLost: boolean;
  /** `bytes` is the size of a text that the request has to read, which no slice can interrupt. */
  ask<T>(request: (api: WorkerApi) => T | Promise<T>, bytes?: number): Promise<T>;
}

/** A Rust object in a worker. */
export interface Handle<T> {
  invoke<Name extends keyof Methods<T> & string>(
    method: Name,
    ...args: ArgumentsOf<Methods<T>[Name]>
  ): Promise<ResultOf<Methods<T>[Name]>>;
}

export interface RunOptions<Report> {
  /** Ends the job after the slice under way; it then resolves with what it has so far. */
  signal?: AbortSignal;
  onProgress?: (report: Report) => void;
}

type Invoke = (method: string, ...args: unknown[]) => Promise<unknown>;

function sizeOf(args: readonly unknown[]): number {
  const texts = args.filter((value) => typeof value === "string" || value instanceof Uint8Array);
  return texts.reduce((sum, text) => sum + text.length, 0);
}

/** A worker that starts when first needed, and is replaced when it is lost. */
export class Engine {
  /** How many objects are open in it. */
  openObjects = 0;
  private current: Channel | null = null;
  private nextHandle = 0;

  constructor(private readonly connect: () => Channel) {}

  /** Starts the worker ahead of its first request. */
  warmUp(): Promise<void> {
    return this.channel().ask(() => {});
  }

  /** Only for functions that return within a few milliseconds. */
  call<Name extends keyof Functions>(
    name: Name,
    ...args: ArgumentsOf<Functions[Name]>
  ): Promise<ResultOf<Functions[Name]>> {
    return this.channel().ask((api) => api.call(name, args), sizeOf(args)) as Promise<
      ResultOf<Functions[Name]>
    >;
  }

  /** The object is freed when `lifetime` aborts, and calls on it then reject with the abort. */
  async open<Name extends keyof Classes>(
    name: Name,
    args: ConstructorParameters<Classes[Name]>,
    lifetime: AbortSignal,
  ): Promise<Handle<InstanceType<Classes[Name]>>> {
    return { invoke: await this.create(name, args, lifetime) } as Handle<InstanceType<Classes[Name]>>;
  }

  /** Runs a job slice by slice, and resolves with its last report. */
  async run<Name extends keyof Jobs>(
    name: Name,
    args: ConstructorParameters<Jobs[Name]>,
    { signal, onProgress }: RunOptions<ReportOf<Jobs[Name]>> = {},
  ): Promise<ReportOf<Jobs[Name]>> {
    const lifetime = new AbortController();
    try {
      const invoke = await this.create(name, args, lifetime.signal);
      for (;;) {
        const slice = [invoke("advance", SLICE_SECONDS), invoke("report")];
        const [finished, report] = (await Promise.all(slice)) as [boolean, ReportOf<Jobs[Name]>];
        if (finished || signal?.aborted) return report;
        onProgress?.(report);
      }
    } finally {
      lifetime.abort();
    }
  }

  private channel(): Channel {
    if (!this.current || this.current.isLost) this.current = this.connect();
    return this.current;
  }

  private async create(name: string, args: unknown[], lifetime: AbortSignal): Promise<Invoke> {
    lifetime.throwIfAborted();
    const [channel, handle] = [this.channel(), this.nextHandle++];
    this.openObjects++;
    lifetime.addEventListener("abort", () => {
      this.openObjects--;
      // A lost worker has nothing left to free.
      channel.ask((api) => api.close(handle)).catch(() => {});
    });
    await channel.ask((api) => api.open(handle, name, args), sizeOf(args));
    return async (method, ...values) => {
      lifetime.throwIfAborted();
      return channel.ask((api) => api.invoke(handle, method, values), sizeOf(values));
    };
  }
}
