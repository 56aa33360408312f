// A text that reads as contest input. Its cases stay in a worker, and are read again if that is lost.
import { WorkerFailure } from "../worker/connection.ts";
import type { Engine, Handle } from "../worker/engine.ts";
import type {
  AnyPuzzle,
  ContestInput,
  ContestOutput,
  ContestReview,
  Kind,
  Options,
  PuzzleInfo,
  ReadError,
} from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";

/** How a text is read. */
export type Reading = Pick<Options, "puzzle" | "goOn">;

/** An output, the case for a lone answer that names none, and whether any solution will do. */
export type Submission = [output: string, open: number, any: boolean];

/** No board draws an answer of more numbers than this. */
const LONGEST_DRAWN = 50_000;

export interface TheirAnswer {
  values: number[] | null;
  /** Where it starts in the output, from 1. */
  line?: number;
}

/** Has `use` open something from some cases in the worker `engine`. Cancelling the job stops both. */
export type CasesIn = <T>(
  engine: Engine,
  job: Job,
  use: (cases: Handle<ContestInput>) => Promise<T>,
) => Promise<T>;

/** Workers share no memory, so each reads the text for itself. */
export function casesOf(text: string, reading: Reading): CasesIn {
  return (engine, { lifetime, signal }, use) =>
    engine.cancellable(signal, () => engine.open("contestInput", [text, reading], lifetime).then(use));
}

/** The worker that reads what the user brings. It is started with the page. */
export function readerOf(job: Job): Engine {
  return job.workers.pool[0] as Engine;
}

/** Asks another worker than the reader, which may be busy. */
export function readsAsInput(job: Job, text: string): Promise<boolean> {
  const isRead = async (input: Handle<ContestInput>): Promise<boolean> =>
    "read" in (await input.call("reading"));
  return casesOf(text, {})(job.workers.pool.at(-1) as Engine, job, isRead);
}

interface Opened<T> {
  handle: Promise<Handle<T>>;
  lifetime: AbortController;
}

export class LoadedInput {
  kind!: Kind;
  count = 0;
  notes: readonly string[] = [];
  info!: PuzzleInfo;
  private isClosed = false;
  private opened: Opened<ContestInput> | null = null;
  /** The output whose answers were last asked for. */
  private theirs: (Opened<ContestOutput> & { submission: Submission }) | null = null;

  private constructor(
    private readonly reader: Engine,
    readonly text: string,
    readonly reading: Reading,
  ) {}

  /** The caller closes what it gets. */
  static async read(job: Job, text: string, reading: Reading = {}): Promise<LoadedInput | ReadError> {
    const input = new LoadedInput(readerOf(job), text, reading);
    try {
      const outcome = await input.ask((handle) => handle.call("reading"), job.signal);
      if ("refused" in outcome) return outcome.refused;
      const info = await input.reader.call("puzzleInfo", outcome.read.kind);
      return Object.assign(input, outcome.read, { info });
    } finally {
      if (input.count === 0) input.close();
    }
  }

  /** The worker that read the text still has its cases. */
  readonly cases: CasesIn = (engine, job, use) =>
    engine === this.reader ? this.ask(use, job.signal) : casesOf(this.text, this.reading)(engine, job, use);

  /** One case alone. */
  async caseAlone(index: number): Promise<CasesIn> {
    return casesOf(await this.caseText(index), { puzzle: this.kind });
  }

  puzzle(index: number): Promise<AnyPuzzle> {
    return this.ask((handle) => handle.call("puzzle", index));
  }

  /** Whether it has as many cases as `other`, and the same first one. */
  async startsAs(other: LoadedInput): Promise<boolean> {
    return this.count === other.count && (await this.caseText(0)) === (await other.caseText(0));
  }

  /** Input that holds one case alone. */
  caseText(index: number): Promise<string> {
    return this.ask((handle) => handle.call("caseText", index));
  }

  titles(indices: readonly number[]): Promise<string[]> {
    return this.ask((handle) => handle.call("titles", Uint32Array.from(indices)));
  }

  review(job: Job, submission: Submission): Promise<ContestReview> {
    return this.ask(async (input) => {
      const output = await input.open("output", submission, job.lifetime);
      return output.call("review");
    }, job.signal);
  }

  theirAnswer(submission: Submission, index: number): Promise<TheirAnswer> {
    return this.ask(async (input) => {
      if (this.theirs?.submission !== submission) {
        this.theirs?.lifetime.abort();
        const lifetime = new AbortController();
        const read = (): Promise<Handle<ContestOutput>> => input.open("output", submission, lifetime.signal);
        this.theirs = { submission, lifetime, handle: this.reader.cancellable(lifetime.signal, read) };
      }
      const output = await this.theirs.handle;
      const [values, line] = await Promise.all([output.call("values", index), output.call("line", index)]);
      return { values: values && values.length <= LONGEST_DRAWN ? [...values] : null, line };
    });
  }

  /** Frees the worker's memory. */
  close(): void {
    this.isClosed = true;
    this.release();
  }

  private release(): void {
    this.opened?.lifetime.abort();
    this.theirs?.lifetime.abort();
  }

  private open(): Opened<ContestInput> {
    const lifetime = new AbortController();
    return { lifetime, handle: this.reader.open("contestInput", [this.text, this.reading], lifetime.signal) };
  }

  private async ask<T>(
    question: (input: Handle<ContestInput>) => Promise<T>,
    signal?: AbortSignal,
    tries = 2,
  ): Promise<T> {
    const attempt = async (): Promise<T> => {
      this.opened ??= this.open();
      const used = this.opened;
      try {
        return await question(await used.handle);
      } catch (error) {
        if (error instanceof WorkerFailure && this.opened === used && !this.isClosed) {
          this.release();
          this.opened = this.theirs = null;
        }
        throw error;
      }
    };
    try {
      return await this.reader.cancellable(signal, attempt);
    } catch (error) {
      if (!(error instanceof WorkerFailure) || tries === 1) throw error;
      return this.ask(question, signal, tries - 1);
    }
  }
}
