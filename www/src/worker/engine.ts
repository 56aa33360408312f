// The page's typed access to the Rust in one worker.
import type { ArgumentsOf, Call, Quick, ResultOf, Slice, Starters, WorkerApi } from "./protocol.ts";

/** How long a worker is kept busy by one request. Cancelling is not asking again. */
export const SLICE_SECONDS = 0.008;

/** The way to a worker. Once that is lost, every request rejects. */
export interface Channel {
  readonly isLost: boolean;
  ask<T>(request: (api: WorkerApi) => T | Promise<T>): Promise<T>;
}

export interface RunOptions<Result = unknown> {
  /** Ends the work after the slice under way. With a result so far it resolves, or else rejects. */
  signal?: AbortSignal;
  /** Hears each result so far, from work that has one. */
  onProgress?: (result: Result) => void;
  /** Hears the share that is done, from 0 to 1, where the work can tell. */
  onShare?: (share: number) => void;
}

/** A Rust object in a worker. Its methods are reached as an engine's functions are. */
export interface Handle<T> {
  invoke<Name extends keyof Quick<T> & string>(
    name: Name,
    ...args: ArgumentsOf<Quick<T>[Name]>
  ): Promise<ResultOf<Quick<T>[Name]>>;
  open<Name extends keyof Starters<T> & string>(
    name: Name,
    args: ArgumentsOf<Starters<T>[Name]>,
    lifetime: AbortSignal,
    options?: RunOptions,
  ): Promise<Handle<ResultOf<Starters<T>[Name]>>>;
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

  call<Name extends keyof Quick>(
    name: Name,
    ...args: ArgumentsOf<Quick[Name]>
  ): Promise<ResultOf<Quick[Name]>> {
    return this.channel().ask((api) => api.call({ name, args })) as Promise<ResultOf<Quick[Name]>>;
  }

  /** Does long work slice by slice, and resolves with its result. */
  async run<Name extends keyof Starters>(
    name: Name,
    args: ArgumentsOf<Starters[Name]>,
    options: RunOptions<ResultOf<Starters[Name]>> = {},
  ): Promise<ResultOf<Starters[Name]>> {
    const lifetime = new AbortController();
    try {
      return await this.work(this.channel(), this.nextHandle++, { name, args }, lifetime.signal, options);
    } finally {
      lifetime.abort();
    }
  }

  /** As `run`, for work that makes an object. That is freed when `lifetime` aborts. */
  open<Name extends keyof Starters>(
    name: Name,
    args: ArgumentsOf<Starters[Name]>,
    lifetime: AbortSignal,
    options?: RunOptions,
  ): Promise<Handle<ResultOf<Starters[Name]>>> {
    return this.create(this.channel(), { name, args }, lifetime, options);
  }

  private channel(): Channel {
    if (!this.current || this.current.isLost) this.current = this.connect();
    return this.current;
  }

  private async create<T>(
    channel: Channel,
    start: Call,
    lifetime: AbortSignal,
    options: RunOptions = {},
  ): Promise<Handle<T>> {
    const owner = this.nextHandle++;
    await this.work(channel, owner, start, lifetime, options);
    return {
      invoke: async (name: string, ...args: unknown[]): Promise<unknown> => {
        lifetime.throwIfAborted();
        return channel.ask((api) => api.call({ owner, name, args }));
      },
      open: async (name: string, args: unknown[], own: AbortSignal, how?: RunOptions): Promise<unknown> => {
        lifetime.throwIfAborted();
        return this.create(channel, { owner, name, args }, own, how);
      },
    } as Handle<T>;
  }

  private async work<Result>(
    channel: Channel,
    handle: number,
    start: Call,
    lifetime: AbortSignal,
    { signal, onProgress, onShare }: RunOptions<Result>,
  ): Promise<Result> {
    lifetime.throwIfAborted();
    this.openObjects++;
    lifetime.addEventListener("abort", () => {
      this.openObjects--;
      // A lost worker has nothing left to free.
      channel.ask((api) => api.close(handle)).catch(() => {});
    });
    for (let first: Call | undefined = start; ; first = undefined) {
      const slice = await channel.ask((api) => api.advance(handle, SLICE_SECONDS, first));
      const { isDone, share, value } = slice as Slice<Result>;
      if (isDone || (signal?.aborted && value !== undefined)) return value as Result;
      signal?.throwIfAborted();
      lifetime.throwIfAborted();
      if (value !== undefined) onProgress?.(value);
      if (share > 0) onShare?.(share);
    }
  }
}
