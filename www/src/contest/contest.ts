// What becomes of a text that the user brings: loaded input, their output or program, or a draft to mend.

import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import pLimit from "p-limit";
import { languageOfFile } from "../programs/languages.ts";
import type { Prepare } from "../programs/program.ts";
import type { Page } from "../puzzles/mode.ts";
import { isSame } from "../state/format.ts";
import { fingerprint } from "../state/ids.ts";
import type { RunHeader } from "../state/schema.ts";
import { counted } from "../ui/figures.ts";
import type { AnyPuzzle, ContestReview, Kind, ReadError } from "../worker/protocol.ts";
import { type Job, Task } from "../worker/task.ts";
import { type GivenText, readFile } from "./files.ts";
import { History, type OutputRun, type TestsRun } from "./history.ts";
import { LoadedInput, type Reading, readsAsInput } from "./input.ts";
import { Shown } from "./shown.ts";
import { refusalSentence } from "./wording.ts";
import type { Workbench } from "./workbench.ts";
import { Workbenches } from "./workbenches.ts";
import { Workspace } from "./workspace/workspace.ts";

export type Role = "input" | "output";

/** What most of the views take. */
export interface BenchProps {
  contest: Contest;
  bench: Workbench;
}

type Given = string | GivenText | readonly File[];

function textsOf(job: Job, given: Given): Promise<GivenText[]> {
  if (typeof given === "string") return Promise.resolve([{ text: given, name: "" }]);
  if ("text" in given) return Promise.resolve([given]);
  const texts = given.filter(({ name }) => !languageOfFile(name));
  return Promise.all(texts.map((file) => readFile(job, file)));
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
  readonly benches: Workbenches;
  readonly shown: Shown;
  readonly history: History;
  readonly workspace: Workspace;
  private readonly queue = pLimit(1);
  /** The job of the queued step that is running. */
  private job!: Job;

  constructor(
    readonly page: Page,
    prepare: Prepare,
  ) {
    this.reading = page.workers.task();
    this.benches = new Workbenches(page);
    this.bench = this.benches.current;
    this.shown = new Shown(this.bench);
    this.history = new History(page, this.bench);
    this.workspace = new Workspace(this, prepare);
  }

  /** Opens the last input. Every queued step does that first, so this one need do nothing else. */
  restore(): Promise<void> {
    return this.inTurn(async () => {});
  }

  openSaved(id: string): Promise<void> {
    return this.inTurn(async () => {
      await this.benches.showSaved(this.job, id);
      this.shown.showTab("input");
    });
  }

  /** Makes a run the one that is compared, and shows its output beside its input. */
  openRun(run: RunHeader): Promise<void> {
    this.page.kind.value = run.kind as Kind;
    return this.inTurn(async () => {
      const isForOpenInput = (): boolean => run.input === this.current.record.fingerprint.peek();
      const { inputs, runs } = this.page.storage;
      const saved = run.input && !isForOpenInput() && (await inputs.find(run.kind, run.input));
      if (saved) await this.benches.showSaved(this.job, saved.id);
      this.history.chosenId.value = run.id;
      const hadNoInput = run.input === null && !run.isTested;
      const content = (isForOpenInput() || hadNoInput) && (await runs.content(run.id));
      if (!content) return;
      const { output, outputCase } = content;
      this.current.replaceOutput({ output, outputName: "", outputCase, run: run.id });
      this.current.checkOutput();
    });
  }

  /** As `openRun`, for the user's own choice: a run of the tests also shows its verdicts. */
  async chooseRun(run: RunHeader): Promise<void> {
    await this.openRun(run);
    if (!run.isTested) return;
    await this.workspace.recall(run);
    if (run.input === null) this.current.shownResults.value = "tests";
  }

  /** Deletes a run, and offers to undo that. */
  async removeRun(run: RunHeader): Promise<void> {
    const { runs } = this.page.storage;
    const content = await runs.content(run.id);
    const bench = this.bench.peek();
    if (bench?.keptRun.peek()?.id === run.id) bench.editOutput("");
    await runs.remove(run.id);
    if (!content) return;
    const action = { label: "Undo", run: (): unknown => this.openRun(runs.add(run, content, run.usedAt)) };
    this.page.notices.show(`Deleted ${run.name}.`, { key: "run-deleted", action });
  }

  /** Keeps a run of the judge's tests. A scored suite opens as the input, with the program's output. */
  async keepTests(tested: TestsRun): Promise<RunHeader> {
    const run = await this.history.addTests(tested);
    if (!tested.suite || run.kind !== this.page.kind.peek()) return run;
    const displaced = this.bench.peek()?.input.peek() && this.current.record;
    await this.openRun(run);
    if (run.verdict !== "accepted") this.current.shownResults.value = "tests";
    if (displaced && displaced !== this.current.record) {
      const action = { label: "Back to mine", run: (): unknown => this.openSaved(displaced.id) };
      this.page.notices.show("The tests' suite is now the input.", { action });
    }
    return run;
  }

  /** Keeps and checks what a program printed for the open input. */
  async keepOutput(printed: OutputRun): Promise<void> {
    await this.openRun(this.history.addOutput(printed));
    this.shown.showResults("verdicts");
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
      if (output.trim() === "") await this.page.storage.saved.remove(record);
    });
  }

  /** Moves a refused text to My program, and brings back the input that it displaced. */
  useDraftAsProgram(): Promise<void> {
    return this.inTurn(async () => {
      const { record } = this.current;
      const { draft, name, text, output } = record.fields.peek();
      if (draft === null) return;
      await this.workspace.openText(draft, name);
      record.update({ draft: null });
      if (text !== "" || output.trim() !== "") return;
      await this.page.storage.saved.remove(record);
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
      // After the inputs, which choose the puzzle.
      if (Array.isArray(given)) await this.workspace.openFiles(this.job, given);
    });
  }

  /** Starts an empty input. The one that was open stays in Saved games. */
  clear(): void {
    this.benches.show(this.benches.create({ kind: this.page.kind.peek() }));
    this.shown.showTab("input");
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

  /** Checks a text that was pasted over all that the output's editor held. */
  pasteOutput(text: string): Promise<void> {
    this.putOutput({ text, name: "" });
    return this.checkOutput();
  }

  /** Loads the draft, read as `reading` says. */
  loadDraft(reading?: Reading): Promise<void> {
    return this.inTurn(() => this.readDraft(reading));
  }

  /** Answers the input as it stands in the editor. */
  async solve(): Promise<void> {
    if (!(await this.loadForWork())) return;
    this.shown.tab.value = "ours";
    this.shown.side.value = "cases";
    await this.current.solve();
  }

  async checkOutput(): Promise<void> {
    if (!(await this.loadForWork())) return;
    this.showCheck();
    await this.current.checkOutput();
  }

  /** Makes a case the one that Watch and Share take. */
  offer(kind: Kind, clues: AnyPuzzle): void {
    this.page.temporaryGame.value = { kind, game: this.page.puzzles[kind].puzzle.gameOf(clues) };
  }

  async usePuzzleOfPlay(): Promise<void> {
    const { puzzle, store } = this.page.current.peek();
    const text = await this.page.workers.quick.call("contestInputText", puzzle.puzzleOf(store.game.peek()));
    await this.receive({ text, name: "The puzzle from Play" }, "input");
  }

  /** Loads the draft, and says whether there is an input then. */
  private async loadForWork(): Promise<boolean> {
    await this.inTurn(async () => {
      const { text, draft } = this.current.record.fields.peek();
      if ((draft ?? text).trim() !== "") return this.readDraft();
      this.shown.showTab("input");
      this.page.notices.show("There is no input yet. Paste one, or take an example.");
    });
    return Boolean(this.bench.peek()?.input.peek());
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
      if (!role && !isOutputName(name) && (await this.workspace.takeSource(given))) return;
      const mayBeOutput = review !== undefined && !review.isStatement;
      if (mayBeOutput && (review.looksLikeOutput || isOutputName(name))) return this.takeOutput(given);
      keepAsDraft();
      if (mayBeOutput) this.current.displaced = bench.record;
      return this.refuse(this.current, text, read);
    }
    const couldBeOutput = review?.looksLikeOutput && (!review.error || read.kind === open?.kind);
    // A text may hold an output beside the open input, and is still that input.
    const isEither = couldBeOutput && open && !(await read.startsAs(open));
    if (isEither && open.text !== text) {
      read.close();
      this.question.value = given;
      return;
    }
    await this.openAsInput(read, name);
    this.shown.showResults(this.current.check.peek() ? "verdicts" : "answers");
    this.shown.showTab("input");
  }

  /** A text that was brought before opens as it was left, so its answers are not worked out again. */
  private async openAsInput(read: LoadedInput, name: string): Promise<void> {
    const saved = await this.page.storage.inputs.find(read.kind, fingerprint(read.text));
    if (!saved || saved.hasDraft) return this.load(this.benches.create({ kind: read.kind, name }), read);
    read.close();
    await this.benches.showSaved(this.job, saved.id);
    if (name) this.current.record.update({ name });
    // Its reading may have been cancelled before.
    await this.readDraft();
  }

  private takeOutput(given: GivenText): void {
    const { text, name } = given;
    if (text.trim() === "") throw new Error(`There is no output to check: ${name || "the text"} is empty.`);
    this.putOutput(given);
    this.showCheck();
    this.current.checkOutput();
  }

  private putOutput({ text, name }: GivenText): void {
    const outputCase = this.current.openCase.peek();
    this.current.replaceOutput({ output: text, outputName: name, outputCase, run: null });
  }

  private showCheck(): void {
    this.history.chosenId.value = null;
    this.shown.tab.value = "theirs";
    this.shown.showResults("verdicts", "board");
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
    bench.record.update({ kind, text, reading, draft: null, ...(isMoved && { options: {} }) });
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
      this.shown.showTab("input");
    });
    this.page.notices.announce(refusalSentence(error));
  }
}
