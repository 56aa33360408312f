// The workbench that is open for each puzzle, and what becomes of a text that the user brings:
// loaded input, their output, or a draft to mend.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Page } from "../puzzles/mode.ts";
import { isSame } from "../state/format.ts";
import type { InputFields, SavedInput } from "../state/inputs.ts";
import { counted } from "../ui/figures.ts";
import { WorkerFailure } from "../worker/connection.ts";
import type { AnyPuzzle, ContestReview, Kind, ReadError } from "../worker/protocol.ts";
import type { Job, Task } from "../worker/task.ts";
import { type GivenText, readFile } from "./files.ts";
import { LoadedInput, type Reading } from "./input.ts";
import { refusalSentence } from "./wording.ts";
import { Workbench } from "./workbench.ts";

export type Role = "input" | "output";

const REPLACED_OUTPUT = "This output took the place of your last one.";

function isOutputName(name: string): boolean {
  return /(^|[^a-z])(out|output|ans|answers?)([^a-z]|$)/i.test(name) && !/\.in$/i.test(name);
}

export class Contest {
  /** A text that reads both as input and as output, until the user says which it is. */
  readonly question: Signal<GivenText | null> = signal(null);
  /** Reads texts, one at a time. */
  readonly reading: Task;
  private readonly benches: Signal<Partial<Record<Kind, Workbench>>> = signal({});
  private turn: Promise<unknown> = Promise.resolve();
  /** That of the turn under way. */
  private job!: Job;

  /** The current puzzle's, once `restore` has found it. */
  readonly bench: ReadonlySignal<Workbench | undefined> = computed(() => {
    const bench = this.benches.value[this.page.kind.value];
    return bench?.record.removed.value ? undefined : bench;
  });

  constructor(readonly page: Page) {
    this.reading = page.workers.task();
  }

  /** Opens the current puzzle's last input, or an empty one, unless one is open. */
  restore(): Promise<void> {
    return this.inTurn(async () => {});
  }

  openSaved(id: string): Promise<void> {
    return this.inTurn(() => this.showSaved(id));
  }

  /** Checks a refused text as output for the input that it displaced. */
  checkDraftAsOutput(): Promise<void> {
    return this.inTurn(async () => {
      const { record, displaced } = this.current;
      const { draft, name } = record.fields.peek();
      if (!displaced || draft === null) return;
      await this.showSaved(displaced.id);
      this.page.notices.dropStale();
      this.takeOutput({ text: draft, name });
      await this.page.storage.saved.remove(record);
    });
  }

  /** Takes a text, or files, as `role`, or else each as what it looks like. */
  receive(given: string | GivenText | readonly File[], role?: Role): Promise<void> {
    return this.inTurn(async () => {
      if (typeof given === "string") return this.take({ text: given, name: "" }, role);
      if ("text" in given) return this.take(given, role);
      const texts = await Promise.all(given.map((file) => readFile(this.job, file)));
      for (const [place, text] of (await this.inputsFirst(texts)).entries()) {
        await this.take(text, role ?? (place > 0 && isOutputName(text.name) ? "output" : undefined));
      }
    });
  }

  /** Starts an empty input. The one that was open stays in Saved games. */
  clear(): void {
    this.show(this.newBench({ kind: this.page.kind.peek() }));
  }

  editInput(text: string): void {
    const record = this.bench.peek()?.record;
    record?.update({ draft: text === record.fields.peek().text ? null : text });
  }

  /** Loads the draft, read as `reading` says. */
  loadDraft(reading?: Reading): Promise<void> {
    return this.inTurn(() => this.readDraft(reading));
  }

  /** Answers the input as it stands in the editor or, with none, the puzzle of Play. */
  async solve(): Promise<void> {
    await this.inTurn(async () => {
      const { text, draft } = this.current.record.fields.peek();
      if ((draft ?? text).trim() === "") await this.takePuzzleOfPlay();
      else await this.readDraft();
    });
    if (this.bench.peek()?.input.peek()) await this.current.solve();
  }

  async checkOutput(): Promise<void> {
    await this.loadDraft();
    if (this.bench.peek()?.input.peek()) await this.current.checkOutput();
  }

  /** Makes a case the one that Watch and Share take. */
  offer(kind: Kind, clues: AnyPuzzle): void {
    this.page.contestCase.value = { kind, game: this.page.puzzles[kind].puzzle.gameOf(clues) };
  }

  usePuzzleOfPlay(): Promise<void> {
    return this.inTurn(() => this.takePuzzleOfPlay());
  }

  private async takePuzzleOfPlay(): Promise<void> {
    const { puzzle, store } = this.page.current.peek();
    const text = await this.page.workers.quick.call("contestInputText", puzzle.puzzleOf(store.game.peek()));
    await this.take({ text, name: "The puzzle from Play" }, "input");
  }

  private get current(): Workbench {
    return this.bench.peek() as Workbench;
  }

  /** One thing at a time, in the order asked, so that an output never overtakes its input. */
  private inTurn(work: () => Promise<void>): Promise<void> {
    const prepared = async (job: Job): Promise<void> => {
      this.job = job;
      while (!this.bench.peek()) await this.restoreKind(this.page.kind.peek());
      await work();
    };
    const turn = this.turn.then(() => this.reading.run("Reading…", prepared));
    this.turn = turn;
    return turn;
  }

  private async showSaved(id: string): Promise<void> {
    const record = await this.page.storage.inputs.open(id);
    if (!record) throw new Error("That input is no longer saved.");
    const isOpen = Object.values(this.benches.peek()).find((bench) => bench.record === record);
    this.show(isOpen ?? (await this.reopen(record)));
  }

  private async restoreKind(kind: Kind): Promise<void> {
    const record = await this.page.storage.inputs.last(kind);
    const bench = record ? await this.reopen(record) : this.newBench({ kind });
    this.benches.peek()[kind]?.close();
    this.benches.value = { ...this.benches.peek(), [kind]: bench };
  }

  private async reopen(record: SavedInput): Promise<Workbench> {
    const bench = new Workbench(this.page.workers, record);
    const { text, draft, kind } = record.fields.peek();
    // Without a worker, or after Cancel, the text is still shown, and Solve reads it again.
    const read = (given: string, reading: Reading): ReturnType<typeof LoadedInput.read> =>
      LoadedInput.read(this.job, given, reading);
    try {
      const input = text === "" ? null : await read(text, { puzzle: kind as Kind, ...bench.reading });
      if (input instanceof LoadedInput) await bench.use(input);
      else if (input) bench.refusal.value = { text, error: input };
      const drafted = draft ? await read(draft, bench.reading) : null;
      if (drafted instanceof LoadedInput) drafted.close();
      else if (draft && drafted) bench.refusal.value = { text: draft, error: drafted };
    } catch (error) {
      if (!(error instanceof WorkerFailure || this.job.signal.aborted)) throw error;
    }
    return bench;
  }

  /** A new input starts with the options of the one before it. */
  private newBench(fields: Pick<InputFields, "kind"> & Partial<InputFields>): Workbench {
    const options = this.benches.peek()[fields.kind as Kind]?.choices.peek() ?? {};
    return new Workbench(this.page.workers, this.page.storage.inputs.create({ options, ...fields }));
  }

  private show(bench: Workbench): void {
    const kind = bench.record.fields.peek().kind as Kind;
    const others = Object.entries(this.benches.peek()).filter(([, other]) => other !== bench);
    const left = this.benches.peek()[kind];
    if (bench !== this.bench.peek()) this.page.notices.dismiss(REPLACED_OUTPUT);
    batch(() => {
      this.benches.value = { ...Object.fromEntries(others), [kind]: bench };
      this.page.kind.value = kind;
    });
    if (!left || left === bench) return;
    left.close();
    const { text, draft } = left.record.fields.peek();
    if (!(text || draft) || left.record.removed.peek()) return;
    const action = { label: "Go back", run: (): Promise<void> => this.openSaved(left.record.id) };
    this.page.notices.show("Your last input is kept in Saved games.", { action });
  }

  /** Files that come together may come in any order. */
  private async inputsFirst(texts: GivenText[]): Promise<GivenText[]> {
    if (texts.length < 2) return texts;
    const weights = new Map(texts.map((given) => [given, isOutputName(given.name) ? 1 : 0]));
    const weigh = (given: GivenText, by: number): unknown =>
      weights.set(given, (weights.get(given) ?? 0) + by);
    for (const given of texts) {
      const input = await LoadedInput.read(this.job, given.text);
      if (!(input instanceof LoadedInput)) {
        weigh(given, 4);
        continue;
      }
      try {
        for (const other of texts.filter((other) => other !== given)) {
          if ((await input.review(this.job, [other.text, 0, false])).looksLikeOutput) weigh(other, 2);
        }
      } finally {
        input.close();
      }
    }
    return texts.toSorted((a, b) => (weights.get(a) ?? 0) - (weights.get(b) ?? 0));
  }

  private async take(given: GivenText, role?: Role): Promise<void> {
    const { text, name } = given;
    const [bench, open] = [this.current, this.current.input.peek()];
    if (open && role === "output") return this.takeOutput(given);
    const keepAsDraft = (): void =>
      this.show(this.newBench({ kind: this.page.kind.peek(), name, draft: text }));
    const readBothWays = async (): Promise<[ContestReview | undefined, LoadedInput | ReadError]> => [
      role ? undefined : await open?.review(this.job, [text, bench.openCase.peek(), false]),
      await LoadedInput.read(this.job, text),
    ];
    const [review, read] = await readBothWays().catch((error: unknown) => {
      keepAsDraft();
      throw error;
    });

    if (!(read instanceof LoadedInput)) {
      if (review && (review.looksLikeOutput || isOutputName(name))) return this.takeOutput(given);
      keepAsDraft();
      if (review) this.current.displaced = bench.record;
      return this.refuse(text, read);
    }
    const isOpen = open?.text === text && bench.record.fields.peek().name === name;
    const couldBeOutput = review?.looksLikeOutput && (!review.error || read.kind === open?.kind);
    // A statement's page holds the sample's output beside its input, and is still that input.
    const isEither = couldBeOutput && open && !(await read.startsAs(open));
    if (isOpen || isEither) {
      read.close();
      if (!isOpen) this.question.value = given;
      return;
    }
    await this.load(this.newBench({ kind: read.kind, name }), read);
  }

  private takeOutput({ text, name }: GivenText): void {
    if (text.trim() === "") throw new Error(`There is no output to check: ${name || "the text"} is empty.`);
    const bench = this.current;
    const { output, outputName } = bench.record.fields.peek();
    bench.editOutput(text, name);
    bench.checkOutput();
    if (output.trim() === "" || output === text) return;
    const run = (): Promise<void> =>
      this.inTurn(async () => {
        await this.showSaved(bench.record.id);
        this.takeOutput({ text: output, name: outputName });
      });
    this.page.notices.show(REPLACED_OUTPUT, { action: { label: "Bring it back", run } });
  }

  private async readDraft(changes?: Reading): Promise<void> {
    const bench = this.current;
    const fields = bench.record.fields.peek();
    if (bench.input.peek() && !changes) return;
    const [text, reading] = [fields.draft ?? fields.text, { ...bench.reading, ...changes }];
    if (fields.text === "") bench.record.update({ reading });
    const read = await LoadedInput.read(this.job, text, reading);
    const now = bench.record.fields.peek();
    if (!(read instanceof LoadedInput)) return this.refuse(text, read);
    // The user typed on while it was read.
    if ((now.draft ?? now.text) !== text) return read.close();
    const isUnread = now.text === text && isSame(reading, now.reading) && !bench.loaded.peek();
    if (now.text === "" || isUnread) return this.load(bench, read);
    // An edited input is another input: the old one keeps its answers and verdicts.
    bench.record.update({ draft: null });
    await this.load(
      this.newBench({ kind: read.kind, name: now.name, output: now.output, outputName: now.outputName }),
      read,
    );
  }

  private async load(bench: Workbench, input: LoadedInput): Promise<void> {
    const { kind, text, reading, count } = input;
    const summary = counted(count, "case");
    const isMoved = kind !== bench.record.fields.peek().kind;
    // A strategy belongs to one puzzle.
    bench.record.update({ kind, text, reading, summary, draft: null, ...(isMoved && { options: {} }) });
    bench.refusal.value = null;
    await bench.use(input);
    this.show(bench);
    // Watch that was pressed while the text was being read is meant for this input.
    if (this.page.mode.peek() === "watch") this.offer(kind, await input.puzzle(0));
    this.page.notices.announce(`Loaded ${summary} of ${this.page.puzzles[kind].puzzle.title}.`);
  }

  private refuse(text: string, error: ReadError): void {
    batch(() => {
      this.current.refusal.value = { text, error };
      this.current.shownText.value = "input";
    });
    this.page.notices.announce(refusalSentence(error));
  }
}
