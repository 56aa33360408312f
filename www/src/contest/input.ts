// A text that reads as contest input. Its cases stay in a worker, and are read again if that is lost.
import { WorkerFailure } from "../worker/connection.ts";
import type { Engine, Handle } from "../worker/engine.ts";
import type {
  AnyPuzzle,
  ContestInput,
  ContestReview,
  Kind,
  Options,
  PuzzleInfo,
  ReadError,
} from "../worker/protocol.ts";
import type { Engines } from "../worker/task.ts";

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

export class LoadedInput {
  kind!: Kind;
  count = 0;
  notes: readonly string[] = [];
  info!: PuzzleInfo;
  private opened: {
    handle: Promise<Handle<ContestInput>>;
    lifetime: AbortController;
    holds?: Submission;
  } | null = null;

  private constructor(
    private readonly reader: Engine,
    readonly text: string,
    readonly reading: Reading,
  ) {}

  /** The caller closes what it gets. */
  static async read(workers: Engines, text: string, reading: Reading = {}): Promise<LoadedInput | ReadError> {
    // The first worker of the pool is started with the page.
    const input = new LoadedInput(workers.pool[0] as Engine, text, reading);
    try {
      const outcome = await input.ask((handle) => handle.invoke("reading"));
      if ("refused" in outcome) return outcome.refused;
      const info = await input.reader.call("puzzleInfo", outcome.read.kind);
      return Object.assign(input, outcome.read, { info });
    } finally {
      if (input.count === 0) input.close();
    }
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

  review(submission: Submission): Promise<ContestReview> {
    return this.ask((handle) => handle.invoke("review", ...submission));
  }

  theirAnswer(submission: Submission, index: number): Promise<TheirAnswer> {
    return this.ask(async (handle) => {
      const { opened } = this;
      const submitting = opened?.holds !== submission && handle.invoke("submit", ...submission);
      if (opened) opened.holds = submission;
      const asking = [
        handle.invoke("theirValues", index),
        handle.invoke("theirLine", index),
        submitting,
      ] as const;
      const [values, line] = await Promise.all(asking);
      return { values: values && values.length <= LONGEST_DRAWN ? [...values] : null, line };
    });
  }

  /** Frees the worker's memory. */
  close(): void {
    this.opened?.lifetime.abort();
  }

  private async ask<T>(question: (handle: Handle<ContestInput>) => Promise<T>, tries = 2): Promise<T> {
    if (!this.opened) {
      const lifetime = new AbortController();
      this.opened = {
        lifetime,
        handle: this.reader.open("ContestInput", [this.text, this.reading], lifetime.signal),
      };
    }
    const used = this.opened;
    try {
      return await question(await used.handle);
    } catch (error) {
      if (!(error instanceof WorkerFailure)) throw error;
      used.lifetime.abort();
      if (this.opened === used) this.opened = null;
      if (tries === 1) throw error;
      return this.ask(question, tries - 1);
    }
  }
}
