// What becomes of a text that the user brings: loaded input, their output, or a draft to mend.

import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import pLimit from "p-limit";
import type { Page } from "../puzzles/mode.ts";
import { isSame } from "../state/format.ts";
import { type Output, outputOf } from "../state/inputs.ts";
import { counted } from "../ui/figures.ts";
import type { AnyPuzzle, ContestReview, Kind, ReadError } from "../worker/protocol.ts";
import { type Job, Task } from "../worker/task.ts";
import { type GivenText, readFile } from "./files.ts";
import { LoadedInput, type Reading, readsAsInput } from "./input.ts";
import { REPLACED_OUTPUT, refusalSentence } from "./wording.ts";
import type { Workbench } from "./workbench.ts";
import { Workbenches } from "./workbenches.ts";

export type Role = "input" | "output";

type Given = string | GivenText | readonly File[];

function textsOf(job: Job, given: Given): Promise<GivenText[]> {
  if (typeof given === "string") return Promise.resolve([{ text: given, name: "" }]);
  if ("text" in given) return Promise.resolve([given]);
  return Promise.all(given.map((file) => readFile(job, file)));
}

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
  private readonly queue = pLimit(1);
  /** The job of the queued step that is running. */
  private job!: Job;

  constructor(readonly page: Page) {
    this.reading = page.workers.task();
    this.benches = new Workbenches(page, (id) => this.openSaved(id));
    this.bench = this.benches.current;
  }

  /** Opens the last input. Every queued step does that first, so this one need do nothing else. */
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
      if (!displaced || record.fields.peek().draft === null) return;
      await this.benches.showSaved(this.job, displaced.id);
      // The user may have typed on meanwhile.
      const { draft, name, output } = record.fields.peek();
      this.page.notices.dropStale();
      this.takeOutput({ text: draft ?? "", name });
      // The user may have edited it, and its draft is about to be deleted, so it counts as typed.
      this.current.record.update({ isOutputUnedited: false });
      if (output.trim() === "") await this.page.storage.saved.remove(record);
    });
  }

  /** Takes a text, or files, as `role`, or else each as what it looks like. */
  receive(given: Given, role?: Role): Promise<void> {
    this.cancelReplacedRead(given, role);
    return this.inTurn(async () => {
      const texts = await textsOf(this.job, given);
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

  /** As `editInput`, for an edit that leaves little of the text. A draft stays in Saved games. */
  replaceInput(text: string): void {
    const bench = this.current;
    const { draft } = bench.record.fields.peek();
    if (!draft?.trim() || draft === text) this.editInput(text);
    else this.benches.show(this.benches.successor(bench, { draft: text || null }));
  }

  /** Loads a text that was pasted over all that the editor held. */
  pasteInput(text: string): Promise<void> {
    this.cancelReplacedRead(text);
    this.replaceInput(text);
    return this.loadDraft();
  }

  /** As the workbench's `editOutput`, for an edit that leaves little of the text. */
  replaceOutput(output: string): void {
    const bench = this.current;
    if (!bench.record.fields.peek().isOutputUnedited) this.setOutputAside(bench, output);
    bench.editOutput(output);
  }

  /** Checks a text that was pasted over all that the output's editor held. */
  pasteOutput(text: string): Promise<void> {
    this.putOutput({ text, name: "" });
    return this.checkOutput();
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
    this.page.temporaryGame.value = { kind, game: this.page.puzzles[kind].puzzle.gameOf(clues) };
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
    return this.queue(() => this.reading.run("Reading…", prepared));
  }

  /**
   * Cancels a long read that `given` would replace. The read of an input is cancelled only by another
   * input: any other text may be its output, and waits.
   */
  private cancelReplacedRead(given: Given, role?: Role): void {
    const reviewing = this.bench.peek()?.reviewing;
    if (reviewing?.progress.peek()) reviewing.cancel();
    if (role === "output" || !this.reading.progress.peek()) return;
    const slow = this.job;
    // Errors are ignored here: they are reported when the text itself is read.
    const probe = new Task(this.page.workers, () => {});
    slow.lifetime.addEventListener("abort", () => probe.drop());
    probe.run("", async (job) => {
      for (const { text } of await textsOf(job, given)) {
        if (await readsAsInput(job, text)) return this.reading.cancel();
      }
    });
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
    const bench = this.current;
    const open = this.current.input.peek();
    if (open && role === "output") return this.takeOutput(given);
    const keepAsDraft = (): void =>
      this.benches.show(this.benches.create({ kind: this.page.kind.peek(), name, draft: text }));
    const readBothWays = async (): Promise<[ContestReview | undefined, LoadedInput | ReadError]> => [
      role ? undefined : await open?.review(this.job, [text, bench.openCase.peek(), false]),
      await LoadedInput.read(this.job, text),
    ];
    const [review, read] = await readBothWays().catch((error: unknown) => {
      // A pasted text would be lost without a draft. A cancelled file can be opened again.
      if (!(name && this.job.signal.aborted)) keepAsDraft();
      throw error;
    });

    if (!(read instanceof LoadedInput)) {
      if (review && (review.looksLikeOutput || isOutputName(name))) return this.takeOutput(given);
      keepAsDraft();
      if (review) this.current.displaced = bench.record;
      return this.refuse(this.current, text, read);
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

  private takeOutput(given: GivenText): void {
    const { text, name } = given;
    if (text.trim() === "") throw new Error(`There is no output to check: ${name || "the text"} is empty.`);
    this.putOutput(given);
    this.current.checkOutput();
  }

  private putOutput({ text, name }: GivenText): void {
    const bench = this.current;
    const before = bench.record.fields.peek();
    // An edited output that is pasted over itself still counts as edited.
    const isOutputUnedited = text !== before.output || before.isOutputUnedited;
    this.setOutputAside(bench, text);
    bench.setOutput({ output: text, outputName: name, outputCase: bench.openCase.peek(), isOutputUnedited });
  }

  /** Offers to bring back the output that `next` replaces. An edited one is also saved as a copy. */
  private setOutputAside(bench: Workbench, next: string): void {
    const fields = bench.record.fields.peek();
    if (fields.output.trim() === "" || fields.output === next) return;
    const isTyped = !fields.isOutputUnedited;
    const { title } = this.page.puzzles[fields.kind as Kind].puzzle;
    const name = `${fields.name || `${title} input`} (earlier output)`;
    if (isTyped) this.page.storage.inputs.add({ ...fields, name });
    const sentence = isTyped
      ? "Your last output is kept in Saved games."
      : "This output took the place of your last one.";
    const output = outputOf(fields);
    const action = { label: "Bring it back", run: (): Promise<void> => this.bringBack(bench, output) };
    this.page.notices.show(sentence, { key: REPLACED_OUTPUT, action });
  }

  private bringBack({ record }: Workbench, output: Output): Promise<void> {
    return this.inTurn(async () => {
      await this.benches.showSaved(this.job, record.id);
      const bench = this.current;
      this.setOutputAside(bench, output.output);
      bench.setOutput(output);
      bench.checkOutput();
    });
  }

  private async readDraft(changes?: Reading): Promise<void> {
    const bench = this.current;
    const fields = bench.record.fields.peek();
    if (bench.input.peek() && !changes) return;
    const text = fields.draft ?? fields.text;
    const reading = { ...bench.reading, ...changes };
    if (fields.text === "") bench.record.update({ reading });
    const read = await LoadedInput.read(this.job, text, reading);
    const now = bench.record.fields.peek();
    if (!(read instanceof LoadedInput)) return this.refuse(bench, text, read);
    // The user typed on, or replaced the text, while it was read.
    if ((now.draft ?? now.text) !== text || !this.benches.isOpen(bench)) return read.close();
    const isUnread = now.text === text && isSame(reading, now.reading) && !bench.loaded.peek();
    if (now.text === "" || isUnread) return this.load(bench, read);
    // An edited input is another input: the old one keeps its answers and verdicts.
    bench.record.update({ draft: null });
    await this.load(this.benches.successor(bench, { kind: read.kind }), read);
  }

  private async load(bench: Workbench, input: LoadedInput): Promise<void> {
    const { kind, text, reading, count } = input;
    const summary = counted(count, "case");
    const isMoved = kind !== bench.record.fields.peek().kind;
    // A strategy belongs to one puzzle.
    bench.record.update({ kind, text, reading, summary, draft: null, ...(isMoved && { options: {} }) });
    bench.refusal.value = null;
    // Shown at once, so that nothing is typed into the input that it replaces.
    const checking = bench.use(input, this.job.signal);
    this.benches.show(bench);
    await checking;
    // Watch that was pressed while the text was being read is meant for this input.
    if (this.page.mode.peek() === "watch") this.offer(kind, await input.puzzle(0));
    this.page.notices.announce(`Loaded ${summary} of ${this.page.puzzles[kind].puzzle.title}.`);
  }

  private refuse(bench: Workbench, text: string, error: ReadError): void {
    batch(() => {
      bench.refusal.value = { text, error };
      bench.shownText.value = "input";
    });
    this.page.notices.announce(refusalSentence(error));
  }
}
