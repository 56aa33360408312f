// A text that reads as contest input. Its cases stay in a worker, and are read again if that is lost.
import { WorkerFailure } from "../worker/connection.ts";
import type { Engine, Handle, RunOptions } from "../worker/engine.ts";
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
import { following, type Job } from "../worker/task.ts";

/** How a text is read. */
export type Reading = Pick<Options, "puzzle" | "goOn">;

/** An output, the case that a lone answer in it is for, and whether any solution will do. */
export type Submission = [output: string, open: number, any: boolean];

/** No board draws an answer of more numbers than this. */
const LONGEST_DRAWN = 50_000;

export interface TheirAnswer {
  values: number[] | null;
  /** Where it starts in the output, from 1. */
  line?: number;
}

/** Has `use` work with some cases in the worker `engine`. */
export type CasesIn = <T>(
  engine: Engine,
  job: Job,
  use: (cases: Handle<ContestInput>) => Promise<T>,
) => Promise<T>;

/** Workers share no memory, so each reads the text for itself. */
export function casesOf(text: string, reading: Reading): CasesIn {
  return (engine, { lifetime, signal }, use) =>
    engine.open("contestInput", [text, reading], lifetime, { signal }).then(use);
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
    // The first worker of the pool is started with the page.
    const input = new LoadedInput(job.workers.pool[0] as Engine, text, reading);
    try {
      const outcome = await input.ask((handle) => handle.invoke("reading"), following(job, "Reading…"));
      if ("refused" in outcome) return outcome.refused;
      const info = await input.reader.call("puzzleInfo", outcome.read.kind);
      return Object.assign(input, outcome.read, { info });
    } finally {
      if (input.count === 0) input.close();
    }
  }

  /** The worker that read the text still has its cases. */
  readonly cases: CasesIn = (engine, job, use) =>
    engine === this.reader ? this.ask(use) : casesOf(this.text, this.reading)(engine, job, use);

  /** One case alone. */
  async caseAlone(index: number): Promise<CasesIn> {
    return casesOf(await this.caseText(index), { puzzle: this.kind });
  }

  puzzle(index: number): Promise<AnyPuzzle> {
    return this.ask((handle) => handle.invoke("puzzle", index));
  }

  /** Whether it has as many cases as `other`, and the same first one. */
  async startsAs(other: LoadedInput): Promise<boolean> {
    return this.count === other.count && (await this.caseText(0)) === (await other.caseText(0));
  }

  /** Input that holds one case alone. */
  caseText(index: number): Promise<string> {
    return this.ask((handle) => handle.invoke("caseText", index));
  }

  titles(indices: readonly number[]): Promise<string[]> {
    return this.ask((handle) => handle.invoke("titles", Uint32Array.from(indices)));
  }

  review(job: Job, submission: Submission): Promise<ContestReview> {
    const options = following(job, "Reading…");
    return this.ask(async (input) => {
      const output = await input.open("output", submission, job.lifetime, options);
      return output.invoke("review");
    });
  }

  theirAnswer(submission: Submission, index: number): Promise<TheirAnswer> {
    return this.ask(async (input) => {
      if (this.theirs?.submission !== submission) {
        this.theirs?.lifetime.abort();
        const lifetime = new AbortController();
        this.theirs = { submission, lifetime, handle: input.open("output", submission, lifetime.signal) };
      }
      const output = await this.theirs.handle;
      const [values, line] = await Promise.all([
        output.invoke("values", index),
        output.invoke("line", index),
      ]);
      return { values: values && values.length <= LONGEST_DRAWN ? [...values] : null, line };
    });
  }

  /** Frees the worker's memory. */
  close(): void {
    this.opened?.lifetime.abort();
    this.theirs?.lifetime.abort();
  }

  private async ask<T>(
    question: (input: Handle<ContestInput>) => Promise<T>,
    options?: RunOptions,
    tries = 2,
  ): Promise<T> {
    if (!this.opened) {
      const lifetime = new AbortController();
      const handle = this.reader.open("contestInput", [this.text, this.reading], lifetime.signal, options);
      this.opened = { lifetime, handle };
    }
    const used = this.opened;
    try {
      return await question(await used.handle);
    } catch (error) {
      if (!(error instanceof WorkerFailure)) throw error;
      if (this.opened === used) {
        this.close();
        this.opened = this.theirs = null;
      }
      if (tries === 1) throw error;
      return this.ask(question, options, tries - 1);
    }
  }
}
