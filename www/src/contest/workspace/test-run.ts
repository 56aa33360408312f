// One press of Run tests: the program is prepared, and then judged.
import { type Signal, signal } from "@preact/signals";
import { reportPreparation } from "../../programs/languages.ts";
import type { Diagnostic, Preparation, Prepare, Program } from "../../programs/program.ts";
import { type Judgement, testProgram } from "../../programs/testing.ts";
import type { ProgramFields, TestOptions } from "../../state/programs.ts";
import type { RunContent, RunScores } from "../../state/runs.ts";
import type { RunHeader } from "../../state/schema.ts";
import { counted } from "../../ui/figures.ts";
import type { JudgeEvent, Kind, TestInfo, TestResult } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import { rulesOf, timeLimit } from "./rules.ts";

export interface TestPlan {
  kind: Kind;
  program: Program;
  /** The user's own time limit. */
  seconds?: number;
  any: boolean;
  kattis: boolean;
  /** A text to run on, in place of the tests. */
  input?: { text: string; goOn?: boolean };
}

export type TestEnd =
  | { type: "judged"; judgement: Judgement }
  | { type: "compile error"; log: string }
  /** Through no fault of the program, as when its language cannot be fetched. */
  | { type: "not run"; why: string }
  | { type: "cancelled" }
  /** Read back from Runs, which keeps the verdicts but not the report. */
  | { type: "kept"; run: RunHeader };

export type Result = Pick<TestResult, "seconds"> & { status: string };

export class TestRun {
  /** Known once the judge has started. */
  readonly started: Signal<{ tests: readonly TestInfo[]; seconds: number } | null> = signal(null);
  /** Of the tests that have ended, in order. */
  readonly results: Signal<readonly Result[]> = signal([]);
  readonly diagnostics: Signal<readonly Diagnostic[]> = signal([]);
  readonly end: Signal<TestEnd | null> = signal(null);

  /** Its id in Runs, once it is kept there. */
  keptId?: string;

  constructor(readonly plan: TestPlan) {}

  /** A run as Runs has kept it. */
  static async recall(job: Job, kept: RunHeader, content: RunContent): Promise<TestRun | undefined> {
    const { program, options, scores } = content;
    if (!program) return undefined;
    const kind = kept.kind as Kind;
    const { seconds, kattis = false } = options;
    const rules = await rulesOf(job, kind, kattis);
    const run = new TestRun({ kind, program, seconds, kattis, any: false });
    if (scores.tests.length === rules.tests.length) {
      run.started.value = { tests: rules.tests, seconds: timeLimit(rules, program.language, seconds) };
      run.results.value = scores.tests.flatMap(({ verdict, seconds }) =>
        seconds === null ? [] : [{ status: verdict, seconds }],
      );
    }
    run.end.value = { type: "kept", run: kept };
    run.keptId = kept.id;
    return run;
  }

  /** In the words of `gridwright test`, or "compile error". */
  get verdict(): string | undefined {
    const end = this.end.value;
    if (end?.type === "judged") return end.judgement.status;
    if (end?.type === "kept") return end.run.verdict ?? undefined;
    return end?.type === "compile error" ? end.type : undefined;
  }

  get options(): TestOptions {
    return { seconds: this.plan.seconds, kattis: this.plan.kattis };
  }

  /** As Runs keeps them. */
  get tests(): RunScores["tests"] {
    const results = this.results.value;
    return (this.started.value?.tests ?? []).map(({ name }, index) => ({
      // Tests are compared by name, and the two forms have different cases.
      name: this.plan.kattis ? `${name} (Kattis)` : name,
      verdict: results[index]?.status ?? "not run",
      seconds: results[index]?.seconds ?? null,
    }));
  }

  get judgement(): Judgement | undefined {
    const end = this.end.value;
    return end?.type === "judged" ? end.judgement : undefined;
  }

  /** Whether it ran the program as it now stands. */
  isOf({ language, source, bytes }: ProgramFields): boolean {
    const { program } = this.plan;
    if (program.language !== language) return false;
    return program.language === "wasm" ? program.bytes === bytes : program.source === source;
  }

  /** Never rejects: `end` says how it went. */
  async run(job: Job, prepare: Prepare): Promise<void> {
    job.signal.addEventListener("abort", () => {
      this.end.value ??= { type: "cancelled" };
    });
    const end = await this.prepareAndJudge(job, prepare).catch(
      (error: unknown): TestEnd => ({
        type: "not run",
        why: error instanceof Error ? error.message : String(error),
      }),
    );
    this.end.value ??= end;
  }

  private async prepareAndJudge(job: Job, prepare: Prepare): Promise<TestEnd> {
    const { kind, program, any, kattis, input } = this.plan;
    const seconds = timeLimit(await rulesOf(job, kind, kattis), program.language, this.plan.seconds);
    const onProgress = (preparation: Preparation): void =>
      reportPreparation(job, program.language, preparation);
    const prepared = await prepare(program, { signal: job.signal, onProgress });
    this.diagnostics.value = prepared.diagnostics;
    if (!prepared.runnable) return { type: "compile error", log: prepared.log };
    try {
      const onEvent = (event: JudgeEvent): void => this.follow(job, event);
      const options = { kind, any, kattis, seconds, input: input?.text, goOn: input?.goOn, onEvent };
      const judgement = await testProgram(prepared.runnable, options, job);
      if (judgement.diagnostic) this.diagnostics.value = [judgement.diagnostic, ...prepared.diagnostics];
      return { type: "judged", judgement };
    } finally {
      prepared.runnable.close();
    }
  }

  private follow(job: Job, event: JudgeEvent): void {
    if (event.type === "shrinking") {
      job.report(`Finding the smallest failure in ${counted(event.cases, "case")}…`);
      return;
    }
    if (event.type === "started") this.started.value = event;
    else this.results.value = [...this.results.peek(), event.result];
    const tests = this.started.peek()?.tests ?? [];
    const done = this.results.peek().length;
    const next = tests[done];
    if (next) job.report(`Running ${next.name}…`, done / tests.length);
  }
}
