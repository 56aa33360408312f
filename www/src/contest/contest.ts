// What becomes of a text that the user brings: loaded input, their output, or a draft to mend.
import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Page } from "../puzzles/mode.ts";
import { isSame } from "../state/format.ts";
import { counted } from "../ui/figures.ts";
import type { AnyPuzzle, ContestReview, Kind, ReadError } from "../worker/protocol.ts";
import type { Job, Task } from "../worker/task.ts";
import { type GivenText, readFile } from "./files.ts";
import { LoadedInput, type Reading } from "./input.ts";
import { REPLACED_OUTPUT, refusalSentence } from "./wording.ts";
import type { Workbench } from "./workbench.ts";
import { Workbenches } from "./workbenches.ts";

export type Role = "input" | "output";

function isOutputName(name: string): boolean {
  return /(^|[^a-z])(out|output|ans|answers?)([^a-z]|$)/i.test(name) && !/\.in$/i.test(name);
}

export class Contest {
  /** A text that reads both as input and as output, until the user says which it is. */
  readonly question: Signal<GivenText | null> = signal(null);
  /** Reads texts, one at a time. */
  readonly reading: Task;
  /** The current puzzle's, once `restore` has found it. */
  readonly bench: ReadonlySignal<Workbench | undefined>;
  private readonly benches: Workbenches;
  private turn: Promise<unknown> = Promise.resolve();
  /** That of the turn under way. */
  private job!: Job;

  constructor(readonly page: Page) {
    this.reading = page.workers.task();
    this.benches = new Workbenches(page, (id) => this.openSaved(id));
    this.bench = this.benches.current;
  }

  /** Every turn begins by restoring the last input. */
  restore(): Promise<void> {
    return this.inTurn(async () => {});
  }

  openSaved(id: string): Promise<void> {
    return this.inTurn(() => this.benches.showSaved(this.job, id));
  }

  /** Checks a refused text as output for the input that it displaced. */
  checkDraftAsOutput(): Promise<void> {
    return this.inTurn(async () => {
      const { record, displaced } = this.current;
      const { draft, name } = record.fields.peek();
      if (!displaced || draft === null) return;
      await this.benches.showSaved(this.job, displaced.id);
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
    this.benches.show(this.benches.create({ kind: this.page.kind.peek() }));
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
    this.page.standIn.value = { kind, game: this.page.puzzles[kind].puzzle.gameOf(clues) };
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
      await this.benches.restore(job);
      await work();
    };
    const turn = this.turn.then(() => this.reading.run("Reading…", prepared));
    this.turn = turn;
    return turn;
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
      this.benches.show(this.benches.create({ kind: this.page.kind.peek(), name, draft: text }));
    const readBothWays = async (): Promise<[ContestReview | undefined, LoadedInput | ReadError]> => [
      role ? undefined : await open?.review(this.job, [text, bench.openCase.peek(), false]),
      await LoadedInput.read(this.job, text),
    ];
    const [review, read] = await readBothWays().catch((error: unknown) => {
      // A file whose reading was cancelled is still where it was.
      if (!(name && this.job.signal.aborted)) keepAsDraft();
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
    await this.load(this.benches.create({ kind: read.kind, name }), read);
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
        await this.benches.showSaved(this.job, bench.record.id);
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
      this.benches.create({
        kind: read.kind,
        name: now.name,
        output: now.output,
        outputName: now.outputName,
      }),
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
    this.benches.show(bench);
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
