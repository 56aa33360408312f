// The workbench that is open for each puzzle.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Page } from "../puzzles/mode.ts";
import { type InputFields, outputOf, type SavedInput } from "../state/inputs.ts";
import { WorkerFailure } from "../worker/connection.ts";
import type { Kind } from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";
import { LoadedInput, type Reading } from "./input.ts";
import { Workbench } from "./workbench.ts";

export class Workbenches {
  private readonly open: Signal<Partial<Record<Kind, Workbench>>> = signal({});

  readonly current: ReadonlySignal<Workbench | undefined> = computed(() => {
    const bench = this.open.value[this.page.kind.value];
    return bench?.record.removed.value ? undefined : bench;
  });

  /** The input that was open before the current one, in this visit. */
  readonly previous: Signal<SavedInput | null> = signal(null);

  constructor(private readonly page: Page) {}

  async showSaved(job: Job, id: string): Promise<void> {
    const record = await this.page.storage.inputs.open(id);
    if (!record) throw new Error("That input is no longer saved.");
    const found = Object.values(this.open.peek()).find((bench) => bench.record === record);
    this.show(found ?? (await this.reopen(job, record)));
  }

  /** Opens the current puzzle's last input, or an empty one, unless one is open. */
  async restore(job: Job): Promise<void> {
    // The user may choose another puzzle meanwhile.
    while (!this.current.peek()) {
      const kind = this.page.kind.peek();
      const record = await this.page.storage.inputs.last(kind);
      const bench = record ? await this.reopen(job, record) : this.create({ kind });
      this.open.peek()[kind]?.close();
      this.open.value = { ...this.open.peek(), [kind]: bench };
    }
  }

  private async reopen(job: Job, record: SavedInput): Promise<Workbench> {
    const bench = new Workbench(this.page.workers, this.page.storage.runs, record);
    const { text, draft, kind } = record.fields.peek();
    // Without a worker, or after Cancel, the text is still shown, and Solve reads it again.
    const read = (given: string, reading: Reading): ReturnType<typeof LoadedInput.read> =>
      LoadedInput.read(job, given, reading);
    try {
      const input = text === "" ? null : await read(text, { puzzle: kind as Kind, ...bench.reading });
      if (input instanceof LoadedInput) await bench.use(input, job.signal);
      else if (input) bench.refusal.value = { text, error: input };
      const drafted = draft ? await read(draft, bench.reading) : null;
      if (drafted instanceof LoadedInput) drafted.close();
      else if (draft && drafted) bench.refusal.value = { text: draft, error: drafted };
    } catch (error) {
      if (!(error instanceof WorkerFailure || job.signal.aborted)) throw error;
    }
    return bench;
  }

  /** A new input starts with the options of the one before it. */
  create(fields: Pick<InputFields, "kind"> & Partial<InputFields>): Workbench {
    const options = this.open.peek()[fields.kind as Kind]?.choices.peek() ?? {};
    const { inputs, runs } = this.page.storage;
    return new Workbench(this.page.workers, runs, inputs.create({ options, ...fields }));
  }

  /** Another input for the editor of `bench` to go on with. It has the same name and output. */
  successor(bench: Workbench, fields: Partial<InputFields>): Workbench {
    const before = bench.record.fields.peek();
    const next = this.create({ kind: before.kind, name: before.name, ...outputOf(before), ...fields });
    next.editorKey = bench.editorKey;
    // If the next is of another puzzle, this one stays open, and needs an editor of its own.
    bench.editorKey = {};
    return next;
  }

  isOpen(bench: Workbench): boolean {
    return Object.values(this.open.peek()).includes(bench);
  }

  show(bench: Workbench): void {
    const kind = bench.record.fields.peek().kind as Kind;
    const others = Object.entries(this.open.peek()).filter(([, other]) => other !== bench);
    const left = this.open.peek()[kind];
    batch(() => {
      this.open.value = { ...Object.fromEntries(others), [kind]: bench };
      this.page.kind.value = kind;
    });
    if (!left || left === bench) return;
    left.close();
    const { text, draft, output } = left.record.fields.peek();
    if (text || draft || output) this.previous.value = left.record;
  }
}
