// The page's typed access to the Rust in one worker.
import type {
  ArgumentsOf,
  Call,
  Makers,
  Plain,
  ResultOf,
  ReturnOf,
  Slice,
  Starters,
  Work,
  WorkerApi,
} from "./protocol.ts";

/** How long a worker is kept busy by one slice. To cancel, stop requesting slices. */
const SLICE_SECONDS = 0.008;
/** A cancelled read that ends this soon keeps its worker, and all else that the worker holds. */
const GRACE_MS = 250;

/** The way to a worker. Once that is lost, every request rejects. */
export interface Channel {
  readonly isLost: boolean;
  /** A blocking request, such as reading a text, may take any time without counting as a hang. */
  ask<T>(request: (api: WorkerApi) => T | Promise<T>, options?: { isBlocking: boolean }): Promise<T>;
  terminate(): void;
}

export interface RunOptions<Result = unknown> {
  /** Ends the work after the slice under way. The run then rejects, even if that slice was its last. */
  signal?: AbortSignal;
  /** Hears each result so far, and the last. */
  onProgress?: (result: Result) => void;
  /** Hears the share that is done, from 0 to 1, where the work can tell. */
  onShare?: (share: number) => void;
}

/** A Rust object in a worker. Its methods are reached as an engine's functions are. */
export interface Handle<T> {
  call<Name extends keyof Plain<T> & string>(
    name: Name,
    ...args: ArgumentsOf<Plain<T>[Name]>
  ): Promise<ReturnOf<Plain<T>[Name]>>;
  open<Name extends keyof Makers<T> & string>(
    name: Name,
    args: ArgumentsOf<Makers<T>[Name]>,
    lifetime: AbortSignal,
  ): Promise<Handle<ReturnOf<Makers<T>[Name]>>>;
  /** Does one slice of long work that takes requests, and so reports after each. */
  advance<Report, Request>(
    this: Handle<Work<Report, Request>>,
    request: Request,
    seconds?: number,
  ): Promise<Slice<Report> & { value: Report }>;
}

/** The result of `work`, or `undefined` if it was cancelled. For a job that has something to say even so. */
export function unlessCancelled<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return work.catch((error: unknown) => {
    if (error instanceof DOMException && error.name === "AbortError") return undefined;
    throw error;
  });
}

/** A worker that starts when first needed, and is replaced when it is lost. */
export class Engine {
  /** How many objects are open in it. */
  openObjects = 0;
  private current: Channel | null = null;
  private nextHandle = 0;
  private terminations = 0;

  constructor(private readonly connect: () => Channel) {}

  /** Starts the worker ahead of its first request. */
  warmUp(): Promise<void> {
    return this.channel().ask(() => {});
  }

  call<Name extends keyof Plain>(
    name: Name,
    ...args: ArgumentsOf<Plain[Name]>
  ): Promise<ReturnOf<Plain[Name]>> {
    return this.channel().ask((api) => api.call({ name, args })) as Promise<ReturnOf<Plain[Name]>>;
  }

  /** As `call`, for a function that may take any time. */
  callBlocking<Name extends keyof Plain>(
    name: Name,
    ...args: ArgumentsOf<Plain[Name]>
  ): Promise<ReturnOf<Plain[Name]>> {
    const result = this.channel().ask((api) => api.call({ name, args }), { isBlocking: true });
    return result as Promise<ReturnOf<Plain[Name]>>;
  }

  /** Makes an object in one blocking call. The object is freed when `lifetime` aborts. */
  open<Name extends keyof Makers>(
    name: Name,
    args: ArgumentsOf<Makers[Name]>,
    lifetime: AbortSignal,
  ): Promise<Handle<ReturnOf<Makers[Name]>>> {
    return this.create(this.channel(), { name, args }, lifetime, { isBlocking: true });
  }

  /**
   * Lets `signal` stop blocking calls, which only ending their worker can do. If the worker is ended
   * to stop somebody else's, they are made again.
   */
  async cancellable<T>(signal: AbortSignal | undefined, calls: () => Promise<T>): Promise<T> {
    signal?.throwIfAborted();
    const terminationsBefore = this.terminations;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const cancel = (): void => {
      timer = setTimeout(() => this.terminate(), GRACE_MS);
    };
    signal?.addEventListener("abort", cancel);
    try {
      const result = await calls();
      signal?.throwIfAborted();
      return result;
    } catch (error) {
      signal?.throwIfAborted();
      if (this.terminations === terminationsBefore) throw error;
      return this.cancellable(signal, calls);
    } finally {
      signal?.removeEventListener("abort", cancel);
      clearTimeout(timer);
    }
  }

  /** Does long work slice by slice, and resolves with its result. */
  async run<Name extends keyof Starters>(
    name: Name,
    args: ArgumentsOf<Starters[Name]>,
    { signal, onProgress, onShare }: RunOptions<ResultOf<Starters[Name]>> = {},
  ): Promise<ResultOf<Starters[Name]>> {
    type Result = ResultOf<Starters[Name]>;
    const lifetime = new AbortController();
    try {
      const work = await this.create<Work<Result>>(this.channel(), { name, args }, lifetime.signal);
      for (;;) {
        const { isDone, share, value } = await work.advance(undefined);
        if (value !== undefined) onProgress?.(value);
        signal?.throwIfAborted();
        if (isDone) return value;
        if (share > 0) onShare?.(share);
      }
    } finally {
      lifetime.abort();
    }
  }

  /** As `run`, for work that reports after each slice. After Cancel it resolves with the last report. */
  async runUntilCancelled<Name extends keyof Starters>(
    name: Name,
    args: ArgumentsOf<Starters[Name]>,
    options: RunOptions<ResultOf<Starters[Name]>>,
  ): Promise<ResultOf<Starters[Name]>> {
    type Report = ResultOf<Starters[Name]>;
    let latest: Report | undefined;
    const onProgress = (report: Report): void => {
      latest = report;
      options.onProgress?.(report);
    };
    await unlessCancelled(this.run(name, args, { ...options, onProgress }));
    return latest as Report;
  }

  private terminate(): void {
    this.terminations++;
    this.current?.terminate();
  }

  private channel(): Channel {
    if (!this.current || this.current.isLost) this.current = this.connect();
    return this.current;
  }

  private async create<T>(
    channel: Channel,
    making: Call,
    lifetime: AbortSignal,
    options?: { isBlocking: boolean },
  ): Promise<Handle<T>> {
    const owner = this.newHandle(channel, lifetime);
    await channel.ask((api) => api.open(owner, making), options);
    const call = async (name: string, ...args: unknown[]): Promise<unknown> => {
      lifetime.throwIfAborted();
      return channel.ask((api) => api.call({ owner, name, args }));
    };
    const open = async (name: string, args: unknown[], own: AbortSignal): Promise<unknown> => {
      lifetime.throwIfAborted();
      return this.create(channel, { owner, name, args }, own, { isBlocking: true });
    };
    const advance = (request: unknown, seconds = SLICE_SECONDS): Promise<unknown> =>
      call("advance", seconds, request);
    return { call, open, advance } as Handle<T>;
  }

  /** What is put under the handle is freed when `lifetime` aborts. */
  private newHandle(channel: Channel, lifetime: AbortSignal): number {
    lifetime.throwIfAborted();
    const handle = this.nextHandle++;
    this.openObjects++;
    lifetime.addEventListener("abort", () => {
      this.openObjects--;
      // A lost worker has nothing left to free.
      channel.ask((api) => api.close(handle)).catch(() => {});
    });
    return handle;
  }
}
