// One saved input with all that belongs to it: its draft, the user's output, answers and verdicts.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { isSame } from "../state/format.ts";
import type { Output, ResultType, SavedInput } from "../state/inputs.ts";
import type { ContestReview, Options, ReadError, Weights } from "../worker/protocol.ts";
import type { Task } from "../worker/task.ts";
import type { Workers } from "../worker/workers.ts";
import type { RunPlan } from "./attempt.ts";
import type { LoadedInput, Reading, Submission } from "./input.ts";
import { FAILED, isPiece, RESULTS_VERSION, type TimedPiece, UNANSWERED } from "./results.ts";
import { CaseRun } from "./run.ts";

/** What the user chose. The last two only change the score. */
export type Choices = Pick<Options, "strategy" | "seed" | "seconds" | "totalSeconds" | "any"> & {
  weights?: Partial<Weights>;
  theirSeconds?: number;
};

export interface Check {
  submission: Submission;
  review: ContestReview;
  run: CaseRun;
}

export type TextName = "input" | "theirs" | "ours";

export type Pane = "case" | "table" | "texts";

export class Workbench {
  /** The input that the record's text holds; null while there is only a draft. */
  readonly loaded: Signal<LoadedInput | null> = signal(null);
  /** Why the draft cannot be read. */
  readonly refusal: Signal<{ text: string; error: ReadError } | null> = signal(null);
  /** The input that was open when this one's text came and was refused: it may be output for that. */
  displaced: SavedInput | null = null;
  /** The key of its editors. Its successor takes the key over, and so keeps their undo history. */
  editorKey: object = {};
  readonly answers: Signal<CaseRun | null> = signal(null);
  readonly check: Signal<Check | null> = signal(null);
  readonly openCase: Signal<number> = signal(0);
  readonly shownText: Signal<TextName> = signal("input");
  /** A phone has room for one of them. */
  readonly shownPane: Signal<Pane> = signal("case");
  /** Which of the two the table and the summary show. */
  readonly shownResults: Signal<ResultType> = signal("answers");
  readonly choices: ReadonlySignal<Choices> = computed(() => this.record.fields.value.options as Choices);
  /** The input, unless it is being edited: no result is shown for a text that it is not for. */
  readonly input: ReadonlySignal<LoadedInput | null> = computed(() =>
    this.record.fields.value.draft === null ? this.loaded.value : null,
  );
  readonly shownRun: ReadonlySignal<CaseRun | null> = computed(() => {
    const verdicts = this.shownResults.value === "verdicts" ? this.check.value?.run : undefined;
    return this.input.value && (verdicts ?? this.answers.value);
  });
  /** Reads the user's output. */
  readonly reviewing: Task;

  constructor(
    private readonly workers: Workers,
    readonly record: SavedInput,
  ) {
    this.reviewing = workers.task();
  }

  get reading(): Reading {
    return this.record.fields.value.reading as Reading;
  }

  /** Takes the input that the record's text reads as, with the results that were saved for it. */
  async use(input: LoadedInput, signal: AbortSignal): Promise<void> {
    batch(() => {
      this.loaded.value = input;
      this.answers.value = this.newRun("answers", input, {});
    });
    const cancel = (): void => this.reviewing.cancel();
    signal.addEventListener("abort", cancel);
    const check = await this.review();
    signal.removeEventListener("abort", cancel);
    if (!check) return;
    this.openCase.value = check.review.loneCase ?? this.openCase.peek();
    this.openWorst();
  }

  /** Changing an option keeps the results under the options that gave them. */
  async choose(changes: Choices): Promise<void> {
    const before = this.solverOptions();
    const wasChecked = this.check.peek()?.run.isStarted.peek();
    const chosen = Object.entries({ ...this.choices.peek(), ...changes });
    this.record.update({ options: Object.fromEntries(chosen.filter(([, value]) => value !== undefined)) });
    const input = this.loaded.peek();
    const isSameSearch = isSame(before, this.solverOptions());
    if (input && !isSameSearch) {
      this.answers.peek()?.task.drop();
      this.answers.value = this.newRun("answers", input, {});
    }
    if ("any" in changes && wasChecked) await this.checkOutput();
    else if ("any" in changes || !isSameSearch) await this.review();
  }

  async solve(): Promise<void> {
    const run = this.answers.peek();
    batch(() => {
      this.shownResults.value = "answers";
      this.shownText.value = "ours";
    });
    await run?.start(this.openCase.peek());
  }

  /** A mended answer is still for the same case. */
  editOutput(output: string): void {
    const outputCase = output.trim() === "" ? null : this.record.fields.peek().outputCase;
    this.setOutput({ output, outputName: "", outputCase, isOutputUnedited: false });
  }

  setOutput(output: Output): void {
    this.forgetCheck();
    this.record.update(output);
  }

  /** Judges the user's output, and opens the first case that fails. */
  async checkOutput(): Promise<void> {
    this.shownText.value = "theirs";
    const check = await this.review();
    if (!check) return;
    this.shownResults.value = "verdicts";
    const opened = check.review.loneCase ?? check.review.firstFailure ?? this.openCase.peek();
    this.openCase.value = opened;
    await check.run.start(opened);
    // A user who has gone on to another case, or to our answers, is not pulled back.
    if (this.shownRun.peek() === check.run && this.openCase.peek() === opened) this.openWorst();
  }

  /** The next case after the open one that needs a look, going round at the end. */
  nextProblem(): number | null {
    const results = this.shownRun.value?.results;
    const problems = [...FAILED, ...UNANSWERED];
    return results?.find(problems, this.openCase.value + 1) ?? results?.find(problems) ?? null;
  }

  close(): void {
    this.forgetCheck();
    this.answers.peek()?.task.drop();
    this.loaded.peek()?.close();
  }

  private solverOptions(): Options {
    const { any, weights, theirSeconds, ...options } = this.choices.peek();
    return options;
  }

  private openWorst(): void {
    const results = this.check.peek()?.run.results;
    if (results?.done) this.shownResults.value = "verdicts";
    this.openCase.value = results?.find(FAILED) ?? this.openCase.peek();
  }

  private forgetCheck(): void {
    this.reviewing.drop();
    this.check.peek()?.run.task.drop();
    this.check.value = null;
  }

  /** Reads the user's output, and sets up its check with the verdicts that are saved. */
  private async review(): Promise<Check | undefined> {
    this.forgetCheck();
    const input = this.loaded.peek();
    const { output, outputCase } = this.record.fields.peek();
    if (!input || output.trim() === "") return undefined;
    // The input may have been edited, and have lost that case.
    const given = outputCase !== null && outputCase < input.count ? outputCase : this.openCase.peek();
    const submission: Submission = [output, given, this.choices.peek().any ?? false];
    const review = await this.reviewing.run("Reading…", (job) => input.review(job, submission));
    if (!review) return undefined;
    // An output that cannot be read may yet be mended into a single answer.
    this.record.update({ outputCase: review.loneCase ?? (review.error ? given : null) });
    const run = this.newRun("verdicts", input, { output, only: review.loneCase });
    const check = { submission, review, run };
    this.check.value = check;
    return check;
  }

  private newRun(type: ResultType, input: LoadedInput, plan: Partial<RunPlan>): CaseRun {
    const any = type === "verdicts" && (this.choices.peek().any ?? false);
    // A check has no total time to share out.
    const options = { ...this.solverOptions(), ...(type === "verdicts" && { totalSeconds: undefined }) };
    const key = { ...options, any, only: plan.only, version: RESULTS_VERSION[type] };
    const wholePlan = { cases: input.cases, count: input.count, options: { ...options, any }, ...plan };
    return new CaseRun(this.workers.task(), wholePlan, {
      pieces: this.record.results(type, key).filter(isPiece),
      add: (piece: TimedPiece, delay: number): void => this.record.addResults(type, key, piece, delay),
    });
  }
}
