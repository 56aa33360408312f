// A text that reads as contest input. Its cases stay in a worker, and are read again if that is lost.
import { WorkerFailure } from "../worker/connection.ts";
import { type Engine, type Handle, pool, quick } from "../worker/engine.ts";
import type { AnyPuzzle, ContestInput, ContestReply, Kind, Options, ReadError } from "../worker/protocol.ts";

/** The worker that is started with the page. */
export const reader = pool[0] as Engine;

/** No board draws an answer of more numbers, or characters, than this. */
const LONGEST_DRAWN = 50_000;

function drawn(values: Float64Array | undefined): number[] | null {
  return values && values.length <= LONGEST_DRAWN ? Array.from(values) : null;
}

export class Input {
  /** The output that the worker holds. */
  private submitted: string | null = null;

  private constructor(
    readonly text: string,
    readonly options: Options,
    readonly kind: Kind,
    readonly count: number,
    readonly notes: readonly string[],
    private handle: Promise<Handle<ContestInput>> | null,
  ) {}

  static async read(text: string, options: Options): Promise<Input | ReadError> {
    const handle = await reader.open("ContestInput", text, options);
    const reading = await handle.invoke("reading").catch((error: unknown) => {
      handle.close();
      throw error;
    });
    if ("refused" in reading) {
      handle.close();
      return reading.refused;
    }
    const { kind, count, notes } = reading.read;
    return new Input(text, { ...options, puzzle: kind }, kind, count, notes, Promise.resolve(handle));
  }

  static async of(puzzle: AnyPuzzle): Promise<Input> {
    const text = await quick.call("contestInputText", puzzle);
    const input = await Input.read(text, { puzzle: Object.keys(puzzle)[0] as Kind });
    if (input instanceof Input) return input;
    throw new Error(`Expected ${input.expected}, found ${input.found}.`);
  }

  puzzle(index: number): Promise<AnyPuzzle> {
    return this.ask((handle) => handle.invoke("puzzle", index));
  }

  titles(indices: readonly number[]): Promise<string[]> {
    return this.ask((handle) => handle.invoke("titles", Uint32Array.from(indices)));
  }

  reply(output: string, open: number, any: boolean): Promise<ContestReply> {
    return this.ask((handle) => handle.invoke("reply", output, open, any));
  }

  /** What a board shows of our printed answer to a case. */
  async ourValues(index: number, printed: string): Promise<number[] | null> {
    if (printed.length > LONGEST_DRAWN) return null;
    return drawn(await this.ask((handle) => handle.invoke("printedValues", index, printed)));
  }

  theirValues(index: number, output: string): Promise<number[] | null> {
    return this.ask(async (handle) => {
      const submitting = this.submitted === output ? null : handle.invoke("submit", output);
      this.submitted = output;
      return drawn((await Promise.all([submitting, handle.invoke("theirValues", index)]))[1]);
    });
  }

  /** Frees the worker's memory. A later question reads the text again. */
  close(): void {
    this.handle?.then(
      (handle) => handle.close(),
      () => {},
    );
    this.handle = this.submitted = null;
  }

  private async ask<T>(question: (handle: Handle<ContestInput>) => Promise<T>, tries = 2): Promise<T> {
    this.handle ??= reader.open("ContestInput", this.text, this.options);
    const used = this.handle;
    try {
      return await question(await used);
    } catch (error) {
      if (!(error instanceof WorkerFailure)) throw error;
      if (this.handle === used) this.close();
      if (tries === 1) throw error;
      return this.ask(question, tries - 1);
    }
  }
}
