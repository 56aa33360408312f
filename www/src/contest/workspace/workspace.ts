// The user's programs in Contest: opening, testing and watching them.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { LANGUAGES, languageOfFile } from "../../programs/languages.ts";
import type { Prepare, Program } from "../../programs/program.ts";
import type { Page } from "../../puzzles/mode.ts";
import type { TestOptions } from "../../state/programs.ts";
import type { RunHeader } from "../../state/schema.ts";
import { chooseFile } from "../../ui/transfer.ts";
import type { AnyPuzzle, Kind } from "../../worker/protocol.ts";
import type { Job, Task } from "../../worker/task.ts";
import { bytesOf, type GivenText, readFile } from "../files.ts";
import type { OutputRun, TestsRun } from "../history.ts";
import type { Shown } from "../shown.ts";
import type { Workbench } from "../workbench.ts";
import { checkSize, OpenPrograms, programOf } from "./open-programs.ts";
import { cannotRun, guessLanguage } from "./recognise.ts";
import { failingCase, sampleCase } from "./shown-case.ts";
import { type TestPlan, TestRun } from "./test-run.ts";

/** What it needs of Contest. */
interface Host {
  page: Page;
  bench: ReadonlySignal<Workbench | undefined>;
  shown: Shown;
  receive(files: readonly File[]): Promise<void>;
  loadDraft(): Promise<void>;
  keepTests(run: TestsRun): Promise<RunHeader>;
  keepOutput(run: OutputRun): Promise<void>;
}

export class Workspace {
  readonly programs: OpenPrograms;
  /** One run at a time, for all puzzles, so that none slows another down. */
  readonly testing: Task;
  private readonly recalling: Task;
  private readonly runs: Signal<Partial<Record<Kind, TestRun>>> = signal({});
  private readonly recalled: Signal<TestRun | undefined> = signal();
  /** The current puzzle's latest, unless one that is kept in Runs is on show. */
  readonly run: ReadonlySignal<TestRun | undefined> = computed(() => {
    const kind = this.page.kind.value;
    const recalled = this.recalled.value;
    const isKept = this.page.storage.runs.all.value.some(({ id }) => id === recalled?.keptId);
    return isKept && recalled?.plan.kind === kind ? recalled : this.runs.value[kind];
  });
  /** Whether the dialog of test settings is open. */
  readonly isSetting: Signal<boolean> = signal(false);
  private readonly page: Page;

  constructor(
    private readonly contest: Host,
    private readonly prepare: Prepare,
  ) {
    this.page = contest.page;
    this.programs = new OpenPrograms(this.page);
    this.testing = this.page.workers.task();
    this.recalling = this.page.workers.task();
  }

  async open(kind: Kind, program: Program, name?: string, options?: TestOptions): Promise<void> {
    await this.reportErrors(this.programs.open(kind, program, name, options));
    this.contest.shown.showTab("program");
  }

  async openSaved(id: string): Promise<void> {
    await this.reportErrors(this.programs.openSaved(id));
    this.contest.shown.showTab("program");
  }

  async openText(source: string, name?: string): Promise<void> {
    await this.programs.openText(this.page.kind.peek(), source, name);
    this.contest.shown.showTab("program");
  }

  /** Opens a text that looks like a program, and says whether it does. Throws for another language. */
  async takeSource({ text, name }: GivenText): Promise<boolean> {
    const guess = guessLanguage(text);
    if (!guess) return false;
    if ("other" in guess) throw new Error(cannotRun(guess.other));
    await this.openText(text, name);
    return true;
  }

  /** Opens those of the files that have a program's ending. The last stays in the editor. */
  async openFiles(job: Job, files: readonly File[]): Promise<void> {
    const kind = this.page.kind.peek();
    for (const file of files) {
      const { name, size } = file;
      const language = languageOfFile(name);
      if (!language) continue;
      checkSize(language, size);
      if (language === "wasm") await this.open(kind, { language, name, bytes: await bytesOf(file) });
      else await this.open(kind, { language, source: (await readFile(job, file)).text }, name);
    }
  }

  async runTests(): Promise<void> {
    const run = await this.start();
    if (run) await this.keepTests(run);
  }

  async runOnInput(): Promise<void> {
    await this.contest.loadDraft();
    const input = this.contest.bench.peek()?.input.peek();
    if (!input) return;
    const run = await this.start({ text: input.text, goOn: input.reading.goOn });
    if (!run) return;
    const { transcript, status, failure } = run.judgement ?? {};
    // The user may have loaded another input meanwhile.
    const isStillOpen = this.contest.bench.peek()?.input.peek() === input;
    if (!status || !transcript || !isStillOpen) return this.keepTests(run);
    const { seconds, output } = transcript;
    const { program } = run.plan;
    await this.contest.keepOutput({ program, options: run.options, verdict: status, seconds, output });
    if (failure) this.contest.shown.showResults("tests");
  }

  /** Shows the verdicts of a kept run of the tests, unless tests are running. */
  async recall(kept: RunHeader): Promise<void> {
    const latest = this.runs.peek()[kept.kind as Kind];
    if (latest?.end.peek() === null) return;
    await this.recalling.run("", async (job) => {
      const content = kept.id !== latest?.keptId && (await this.page.storage.runs.content(kept.id));
      const run = content ? await TestRun.recall(job, kept, content) : undefined;
      if (!job.signal.aborted) this.recalled.value = run;
    });
  }

  /** Shows how the puzzle's tests last went, if they have not been run in this visit. */
  async recallLast(): Promise<void> {
    const kind = this.page.kind.peek();
    const last = this.page.storage.runs.all.peek().findLast((run) => run.kind === kind && run.isTested);
    if (last && !this.run.peek()) await this.recall(last);
  }

  async watch(): Promise<void> {
    const fields = this.programs.current.peek()?.fields.peek();
    const program = fields && programOf(fields);
    if (!program) return;
    const puzzle = await this.page.workers.task().run("", (job) => this.openCase(job));
    if (puzzle)
      await this.page.withWatch((watch) => watch.watchProgram(program, puzzle, fields.options.kattis));
  }

  showSettings(isShown: boolean): void {
    this.isSetting.value = isShown;
  }

  chooseFile(): void {
    const endings = Object.values(LANGUAGES).flatMap(({ endings }) => endings);
    chooseFile((file) => this.contest.receive([file]), endings.join());
  }

  /** Tells the user if `work` fails. */
  async reportErrors(work: Promise<unknown>): Promise<void> {
    await work.catch((error: unknown) => this.page.notices.showError(error));
  }

  private async keepTests(run: TestRun): Promise<void> {
    const { verdict, judgement, options } = run;
    if (!verdict) return;
    const { kind, program, input } = run.plan;
    // The test of an input is none of the judge's, so there is nothing to compare it with.
    const facts = input
      ? { tests: [], name: "On one input" }
      : { tests: run.tests, suite: judgement?.transcript };
    const kept = await this.contest.keepTests({ kind, program, options, verdict, ...facts });
    run.keptId = kept.id;
  }

  /** The failure on show, or else the input's open case, or else the sample's first. */
  private async openCase(job: Job): Promise<AnyPuzzle> {
    const kind = this.page.kind.peek();
    const failure = this.run.peek()?.judgement?.failure;
    const bench = this.contest.bench.peek();
    const input = bench?.input.peek();
    if (failure && this.contest.shown.isTests) return (await failingCase(job, kind, failure, true)).puzzle;
    if (bench && input) return input.puzzle(bench.openCase.peek());
    return (await sampleCase(job, kind)).puzzle;
  }

  private async start(input?: TestPlan["input"]): Promise<TestRun | undefined> {
    const fields = this.programs.current.peek()?.fields.peek();
    const program = fields && programOf(fields);
    if (!program) return undefined;
    const kind = fields.kind as Kind;
    const { seconds, kattis = false } = fields.options;
    const any = this.contest.bench.peek()?.choices.peek().any ?? false;
    const run = new TestRun({ kind, program, seconds, any, kattis, input });
    this.recalling.drop();
    this.recalled.value = undefined;
    this.runs.value = { ...this.runs.peek(), [kind]: run };
    this.page.notices.dropStale();
    this.contest.shown.showResults("tests");
    await this.testing.run("Starting…", (job) => run.run(job, this.prepare));
    return run;
  }
}
