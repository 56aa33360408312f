// The runs beside the open input: adding them, and comparing one with another.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Program } from "../programs/program.ts";
import type { Page } from "../puzzles/mode.ts";
import { fingerprint } from "../state/ids.ts";
import type { TestOptions } from "../state/programs.ts";
import type { RunScores, Runs } from "../state/runs.ts";
import type { RunHeader } from "../state/schema.ts";
import type { Baseline, Kind, RunColumns, ScoreboardReport } from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";
import { Attempt } from "./attempt.ts";
import { Results, type TimedPiece } from "./results.ts";
import { caseColumns, scoresOf, testColumns } from "./scores.ts";
import type { Workbench } from "./workbench.ts";

interface ProgramRun {
  /** Without one, it is numbered. */
  name?: string;
  program: Program;
  options?: TestOptions;
  /** In the judge's words. */
  verdict: string;
}

export interface TestsRun extends ProgramRun {
  kind: Kind;
  tests: RunScores["tests"];
  /** The test that is scored, with what the program printed for it. */
  suite?: { input: string; output: string; seconds: number };
}

/** A run on the open input. */
export interface OutputRun extends ProgramRun {
  output: string;
  seconds: number;
}

/** Runs that can be compared: those on the open input's cases, or those on the judge's tests. */
export interface Group extends ScoreboardReport {
  isTests: boolean;
  /** The oldest first. `scores` and `standings` follow them, and end with ours if we have answers. */
  runs: RunHeader[];
  scores: RunScores[];
  seconds: (number | undefined)[];
  /** The place of the run that is compared, or -1. */
  chosen: number;
  baseline: Baseline;
  /** What it can be compared with. */
  baselines: Baseline[];
  caseCount: number;
  /** The names of the tests, or of scored cases. */
  titles: string[];
}

export interface Report {
  cases: Group;
  tests: Group;
}

type GroupFacts = Pick<Group, "isTests" | "runs" | "scores" | "caseCount" | "titles">;

export class History {
  readonly chosenId: Signal<string | null> = signal(null);
  readonly baseline: Signal<Baseline> = signal("before");
  /** The oldest first. */
  readonly listed: ReadonlySignal<RunHeader[]> = computed(() =>
    this.runs.beside(this.page.kind.value, this.bench.value?.record.fingerprint.value),
  );
  readonly chosen: ReadonlySignal<RunHeader | undefined> = computed(() => {
    const listed = this.listed.value;
    return (
      listed.find(({ id }) => id === this.chosenId.value) ?? this.bench.value?.keptRun.value ?? listed.at(-1)
    );
  });

  constructor(
    private readonly page: Page,
    private readonly bench: ReadonlySignal<Workbench | undefined>,
  ) {}

  private get runs(): Runs {
    return this.page.storage.runs;
  }

  async addTests({ kind, name, program, options, verdict, tests, suite }: TestsRun): Promise<RunHeader> {
    const input = suite ? fingerprint(suite.input) : null;
    const total = tests.reduce((sum, test) => sum + (test.seconds ?? 0), 0);
    const seconds = suite?.seconds ?? (tests.length > 0 ? total : null);
    const facts = { kind, name, input, isTested: true, verdict, seconds, language: program.language };
    const scores = { tests, outcomes: [], errors: [] };
    const run = this.runs.add(facts, { program, options, output: suite?.output ?? "", scores });
    this.chosenId.value = run.id;
    const { inputs } = this.page.storage;
    if (suite && input && !(await inputs.find(kind, input))) {
      inputs.add({ kind, name: "The tests' suite", text: suite.input });
    }
    return run;
  }

  addOutput({ name, program, options, verdict, seconds, output }: OutputRun): RunHeader {
    const input = this.bench.peek()?.record.fingerprint.peek() ?? null;
    const facts = { kind: this.page.kind.peek(), name, input, verdict, seconds, language: program.language };
    return this.runs.add(facts, { program, options, output });
  }

  /** Every listed run's totals, and the chosen one beside its baseline. */
  async report(job: Job): Promise<Report> {
    const open = this.bench.peek()?.record.fingerprint.peek();
    const isOnTests = (run: RunHeader): boolean => run.isTested && run.input !== open;
    const listed = this.listed.peek();
    const [cases, tests] = await Promise.all([
      this.onCases(
        job,
        listed.filter((run) => !isOnTests(run)),
      ),
      this.onTests(job, listed.filter(isOnTests)),
    ]);
    return { cases, tests };
  }

  /** Checks one run that another output replaced before its own check had ended. */
  async checkNext(job: Job, { runs, scores }: Group): Promise<void> {
    const bench = this.bench.peek();
    const input = bench?.loaded.peek();
    if (!bench || !input) return;
    const isOwed = (run: RunHeader, place: number): boolean =>
      run.input === bench.record.fingerprint.peek() &&
      run.id !== bench.keptRun.peek()?.id &&
      scores[place]?.outcomes.length === 0;
    const run = runs.find(isOwed);
    const content = run && (await this.runs.content(run.id));
    if (!content) return;
    const { output, outputCase } = content;
    const any = bench.choices.peek().any ?? false;
    const given = outputCase !== null && outputCase < input.count ? outputCase : 0;
    const { loneCase } = await input.review(job, [output, given, any]);
    const results = new Results(input.count);
    const collect = (pieces: TimedPiece[]): void => {
      for (const piece of pieces) results.add(piece);
    };
    const plan = { cases: input.cases, count: input.count, options: { any }, output, only: loneCase };
    await new Attempt(job, plan, results, collect).run(loneCase ?? 0);
    job.signal.throwIfAborted();
    await this.runs.update(run.id, {}, scoresOf(results));
  }

  private async onCases(job: Job, runs: RunHeader[]): Promise<Group> {
    const bench = this.bench.peek();
    const input = bench?.loaded.peek();
    const answers = bench?.answers.peek();
    const caseCount = input?.count ?? 0;
    const indices = Array.from({ length: input?.info.isScored ? caseCount : 0 }, (_, index) => index);
    const titles = (await input?.titles(indices)) ?? [];
    const scores = await Promise.all(runs.map(({ id }) => this.runs.scores(id)));
    const columns = scores.map((own, place) => caseColumns(own, caseCount, runs[place]?.seconds ?? null));
    let ours: RunColumns | undefined;
    if (answers?.isComplete) {
      const ourScores = { tests: [], ...scoresOf(answers.results) };
      scores.push(ourScores);
      ours = caseColumns(ourScores, caseCount, answers.results.elapsed);
    }
    return this.compared(job, { isTests: false, runs, scores, caseCount, titles }, columns, ours);
  }

  private async onTests(job: Job, runs: RunHeader[]): Promise<Group> {
    const scores = await Promise.all(runs.map(({ id }) => this.runs.scores(id)));
    const titles = [...new Set(scores.flatMap(({ tests }) => tests.map(({ name }) => name)))];
    const columns = scores.map((own, place) => testColumns(own, titles, runs[place]?.seconds ?? null));
    return this.compared(job, { isTests: true, runs, scores, caseCount: titles.length, titles }, columns);
  }

  private async compared(job: Job, facts: GroupFacts, runs: RunColumns[], ours?: RunColumns): Promise<Group> {
    const placeOf = (run?: RunHeader): number => facts.runs.findIndex(({ id }) => id === run?.id);
    const own = placeOf(this.chosen.peek());
    const chosen = own >= 0 ? own : placeOf(this.bench.peek()?.keptRun.peek());
    const offered = { before: chosen > 0, best: runs.length > 1, ours: !facts.isTests };
    const baselines = (["before", "best", "ours"] as const).filter((name) => offered[name]);
    const baseline = offered[this.baseline.peek()] ? this.baseline.peek() : (baselines.at(-1) ?? "before");
    const request = { runs, ours, chosen: chosen < 0 ? undefined : chosen, baseline, titles: facts.titles };
    const report = await job.workers.quick.call("contestScoreboard", request);
    const seconds = [...runs, ours].map((columns) => columns?.totalSeconds);
    return { ...facts, ...report, seconds, chosen, baseline, baselines };
  }
}
