// One saved input with all that belongs to it: its draft, the user's output, answers and verdicts.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { isSame } from "../state/format.ts";
import type { Output, ResultType, SavedInput } from "../state/inputs.ts";
import type { Runs } from "../state/runs.ts";
import type { RunHeader } from "../state/schema.ts";
import { counted } from "../ui/figures.ts";
import type { ContestReview, Options, ReadError, Weights } from "../worker/protocol.ts";
import type { Task } from "../worker/task.ts";
import type { Workers } from "../worker/workers.ts";
import type { RunPlan } from "./attempt.ts";
import type { LoadedInput, Reading, Submission } from "./input.ts";
import { FIRST_SORT, sortedCases } from "./order.ts";
import { FAILED, isPiece, RESULTS_VERSION, type TimedPiece, UNANSWERED } from "./results.ts";
import { CaseRun } from "./run.ts";
import { scoresOf } from "./scores.ts";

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
  /** What the headline and the cases show. */
  readonly shownResults: Signal<ResultType | "tests"> = signal("answers");
  /** The run that the user's output is kept as. */
  readonly keptRun: ReadonlySignal<RunHeader | undefined> = computed(() => {
    const kept = this.runs.all.value.find(({ id }) => id === this.record.fields.value.run);
    // An edited input takes the output along, but not its run.
    return kept?.input === null || kept?.input === this.record.fingerprint.value ? kept : undefined;
  });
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
    private readonly runs: Runs,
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
      this.record.update({ summary: counted(input.count, "case") });
      this.loaded.value = input;
      this.answers.value = this.newRun("answers", input, {});
    });
    const cancel = (): void => this.reviewing.cancel();
    signal.addEventListener("abort", cancel);
    const check = await this.review();
    signal.removeEventListener("abort", cancel);
    if (!check) return;
    this.saveScores(check);
    this.openCase.value = check.review.loneCase ?? this.openCase.peek();
    this.openWorst();
    // The output that an earlier release saved has become a run, but its verdicts were not kept.
    if (!this.keptRun.peek() || check.run.isStarted.peek()) return;
    this.shownResults.value = "verdicts";
    this.judge(check);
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
    this.shownResults.value = "answers";
    await this.answers.peek()?.start(this.openCase.peek());
  }

  /** A mended answer is still for the same case. */
  editOutput(output: string): void {
    const outputCase = output.trim() === "" ? null : this.record.fields.peek().outputCase;
    this.forgetCheck();
    this.record.update({ output, outputName: "", outputCase, run: null });
  }

  /** The output that it replaces is kept as a run, if it is not one already. */
  replaceOutput(output: Output): void {
    const before = this.record.fields.peek();
    if (before.run === null && before.output !== output.output) this.keepOutput();
    this.forgetCheck();
    this.record.update(output);
  }

  /** Keeps the user's output as a run, judges it, and opens the case that most needs a look. */
  async checkOutput(): Promise<void> {
    if (!this.keptRun.peek()) this.keepOutput();
    this.shownResults.value = "verdicts";
    const check = await this.review();
    if (check) await this.judge(check);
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

  /** A scored output is then set beside our answers, which are worked out only if they are missing. */
  private async judge(check: Check): Promise<void> {
    const opened = check.review.loneCase ?? check.review.firstFailure ?? this.openCase.peek();
    this.openCase.value = opened;
    // A user who has gone on to another case, or to our answers, is not pulled back.
    const isWaiting = (): boolean => this.shownRun.peek() === check.run && this.openCase.peek() === opened;
    await check.run.start(opened);
    this.saveScores(check);
    if (isWaiting()) this.openWorst();
    if (!check.run.isComplete || !this.loaded.peek()?.info.isScored) return;
    await this.answers.peek()?.start(opened);
    if (isWaiting()) this.openWorst();
  }

  private solverOptions(): Options {
    const { any, weights, theirSeconds, ...options } = this.choices.peek();
    return options;
  }

  private keepOutput(): void {
    const { kind, output, outputName, outputCase } = this.record.fields.peek();
    if (output.trim() === "") return;
    const facts = { kind, name: outputName, input: this.record.fingerprint.peek() ?? null };
    this.record.update({ run: this.runs.add(facts, { output, outputCase }).id });
  }

  private saveScores(check: Check): void {
    const kept = this.keptRun.peek();
    if (!kept || check !== this.check.peek() || !check.run.isComplete) return;
    const input = this.record.fingerprint.peek();
    this.runs.update(kept.id, { input }, scoresOf(check.run.results));
  }

  private openWorst(): void {
    const results = this.check.peek()?.run.results;
    if (!results?.done) return;
    this.shownResults.value = "verdicts";
    const ours = this.answers.peek();
    const scored = this.loaded.peek()?.info.isScored && ours?.isComplete;
    const weakest = scored ? sortedCases(results, FIRST_SORT, ours.results)[0] : undefined;
    this.openCase.value = results.find(FAILED) ?? weakest ?? this.openCase.peek();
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
