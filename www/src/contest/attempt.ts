// One attempt at the cases that are left: it deals them out to the pool, and collects the results.
import type { Engine } from "../worker/engine.ts";
import { fanOut } from "../worker/fan-out.ts";
import type { ContestPiece, Options, RunReport, SharedBest } from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";
import type { CasesIn } from "./input.ts";
import { Results, type TimedPiece } from "./results.ts";

const MOST_CASES_AT_ONCE = 8192;
/** The first worker is timed for this long. Others join if the rest would take it `WORTH_SHARING_MS`. */
const SOLO_MS = 50;
const WORTH_SHARING_MS = 100;
/** Within a total time, cases are kept for the workers that are still loading, for this share of it. */
const LOADING_SHARE = 0.25;
/** How often within a total time the best answers so far are collected, and at most once a second. */
const INTERIM_REPORTS = 20;

export interface RunPlan {
  cases: CasesIn;
  options: Options;
  /** With one, the cases are checked instead of solved. */
  output?: string;
  /** The number of cases in the input. */
  count: number;
  /** `output` answers this case alone. The workers then know it as case 0. */
  only?: number;
}

/**
 * How many cases to offer a worker next: more until it cannot start them all in a slice. A worker that is
 * busy with one case is offered none every other slice, which lets an idle worker take the next.
 */
function nextOffer(offered: number, started: number): number {
  if (started < offered) return started;
  return Math.min(Math.max(1, 4 * started), MOST_CASES_AT_ONCE);
}

export class Attempt {
  private readonly startedAt = performance.now();
  private readonly secondsBefore: number;
  private readonly offset: number;
  /** 1 for each case that is settled, or that a worker has. */
  private readonly taken: Uint8Array;
  /** How many cases it has to do. */
  private readonly size: number;
  private untaken: number;
  private finished = 0;
  /** How far each worker is with its unfinished case. */
  private readonly shares = new Map<Engine, number>();
  /** The workers that wait for another to end a slice. */
  private readonly sleepers: (() => void)[] = [];
  /** The best that any worker has found for a lone scored case. */
  private best?: SharedBest;

  /** `onSlice` gets what each slice has brought. It is for the caller to add that to `results`. */
  constructor(
    private readonly job: Job,
    private readonly plan: RunPlan,
    results: Results,
    private readonly onSlice: (pieces: TimedPiece[]) => void,
  ) {
    this.secondsBefore = results.elapsed;
    this.offset = plan.only ?? 0;
    this.taken = results.settled.slice(this.offset, plan.only === undefined ? plan.count : plan.only + 1);
    this.size = this.taken.length - results.settledCount;
    this.untaken = this.size;
  }

  /** In seconds, with the attempts before it. */
  get elapsed(): number {
    return this.secondsBefore + (performance.now() - this.startedAt) / 1000;
  }

  /** The unfinished cases' shares, added up. */
  get underWay(): number {
    return [...this.shares.values()].reduce((sum, share) => sum + share, 0);
  }

  /** One worker starts alone, on case `first`, and the others join if much is left. */
  run(first: number): Promise<void> {
    const poolSize = this.job.workers.pool.length;
    const workers = Math.min(poolSize, this.size);
    const seconds = this.secondsForLoneCase();
    this.job.signal.addEventListener("abort", () => this.wake());
    return fanOut(this.job, seconds === undefined ? workers : poolSize, async (engine, place) => {
      if (place === 0) return this.work(engine, workers, first - this.offset);
      while (this.goesOn && !this.isWorthSharing()) await this.sleep();
      if (seconds !== undefined) return this.assist(engine, place, seconds);
      const casesLeft = this.size - this.finished;
      if (this.goesOn && place < casesLeft) await this.work(engine, workers, 0);
    });
  }

  private secondsForLoneCase(): number | undefined {
    const { count, output, options } = this.plan;
    return count === 1 && output === undefined ? (options.totalSeconds ?? options.seconds) : undefined;
  }

  private get goesOn(): boolean {
    return !this.job.signal.aborted && this.finished < this.size;
  }

  private isWorthSharing(): boolean {
    if (this.plan.options.totalSeconds !== undefined) return true;
    const spent = performance.now() - this.startedAt;
    const left = (spent * (this.size - this.finished)) / (this.finished + 1);
    return spent > SOLO_MS && left > WORTH_SHARING_MS;
  }

  private async work(engine: Engine, workers: number, first: number): Promise<void> {
    const { job, plan } = this;
    const size = { cases: this.size, workers };
    const run = await plan.cases(engine, job, (input) =>
      input.open("run", [this.options(), size, plan.output, plan.only], job.lifetime),
    );
    let next = first;
    let wanted = 1;
    let isIdle = true;
    let interimAt = this.secondsBefore + 1;
    while (this.goesOn) {
      if (isIdle && this.untaken === 0) {
        // Another worker may yet hand back cases that it has not started.
        await this.sleep();
        continue;
      }
      // A worker keeps each case that it starts, so an early one must not start all the hard ones.
      const isHeldBack: boolean = !isIdle && this.shares.size < workers && this.isEarlyInTotalTime();
      const { from, to } = this.take(next, isHeldBack ? 0 : wanted);
      const others: number = isHeldBack ? 0 : this.untaken;
      const total = plan.options.totalSeconds;
      const withUnfinished = total !== undefined && this.elapsed >= interimAt;
      if (withUnfinished) interimAt = this.elapsed + Math.max(1, total / INTERIM_REPORTS);
      const secondsLeft = this.secondsLeft();
      const slice = await run.advance({ from, to, others, secondsLeft, withUnfinished, best: this.best });
      const { started } = slice.value;
      this.handBack(from + started, to);
      wanted = nextOffer(to - from, started);
      next = 0;
      isIdle = slice.isDone;
      this.collect(engine, slice);
    }
    // After Cancel, the searches under way still give their best answers so far.
    if (!isIdle) this.collect(engine, await run.advance({ withUnfinished: true, best: this.best }, 0));
  }

  /** Searches a lone case from another seed. The first worker keeps the time and gives the answer. */
  private async assist(engine: Engine, place: number, seconds: number): Promise<void> {
    const { job, plan } = this;
    // Only a scored case has a best to share.
    while (this.goesOn && !this.best) await this.sleep();
    if (!this.goesOn) return;
    const seed = ((this.options().seed ?? 0) + place) >>> 0;
    const options = { ...plan.options, seed, seconds, totalSeconds: undefined };
    const run = await plan.cases(engine, job, (input) =>
      input.open("run", [options, { cases: 1, workers: 1 }, undefined, undefined], job.lifetime),
    );
    let from = 0;
    while (this.goesOn) {
      const { value, isDone } = await run.advance({ from, to: 1, best: this.best });
      from += value.started;
      const proofs = value.finished.filter((piece) => piece.outcomes[0]?.[0] === "optimal");
      this.collect(engine, { value: { ...value, finished: proofs }, share: 0 });
      if (isDone) return;
    }
  }

  private isEarlyInTotalTime(): boolean {
    const total = this.plan.options.totalSeconds;
    if (total === undefined) return false;
    return this.elapsed - this.secondsBefore < LOADING_SHARE * (total - this.secondsBefore);
  }

  private options(): Options {
    const { options } = this.plan;
    if (options.totalSeconds === undefined) return options;
    // With the same seed, Continue would only repeat the searches that were stopped.
    return { ...options, seed: ((options.seed ?? 0) + Math.ceil(1000 * this.secondsBefore)) >>> 0 };
  }

  private secondsLeft(): number | undefined {
    const total = this.plan.options.totalSeconds;
    // Collecting the answers must fit in the total time too.
    return total === undefined ? undefined : 0.995 * total - 0.03 - this.elapsed;
  }

  /** Up to `most` consecutive cases: from `first` if that is free, or else from the first that is. */
  private take(first: number, most: number): { from: number; to: number } {
    const from = this.taken[first] === 0 ? first : Math.max(0, this.taken.indexOf(0));
    let to = from;
    while (to < from + most && this.taken[to] === 0) this.taken[to++] = 1;
    this.untaken -= to - from;
    return { from, to };
  }

  private handBack(from: number, to: number): void {
    this.taken.fill(0, from, to);
    this.untaken += to - from;
  }

  private collect(engine: Engine, { value, share }: { value: RunReport; share: number }): void {
    this.job.lifetime.throwIfAborted();
    this.shares.set(engine, share);
    if (value.best && value.best.error < (this.best?.error ?? Infinity)) this.best = value.best;
    for (const piece of value.finished) this.finished += piece.count;
    const finished = value.finished.map((piece) => this.timed(piece, false));
    const unfinished = value.unfinished.map((piece) => this.timed(piece, true));
    this.onSlice([...finished, ...unfinished]);
    this.wake();
  }

  private timed(piece: ContestPiece, isInterim: boolean): TimedPiece {
    const from = piece.from + this.offset;
    const remarks = piece.remarks.map((remark) => ({ ...remark, index: remark.index + this.offset }));
    return { ...piece, from, remarks, elapsed: this.elapsed, cores: this.shares.size, isInterim };
  }

  private sleep(): Promise<void> {
    return new Promise((resolve) => this.sleepers.push(resolve));
  }

  private wake(): void {
    for (const resolve of this.sleepers.splice(0)) resolve();
  }
}

/** Solves every case of an input, or with an output in `plan` checks it. Cancel rejects. */
export async function solveAll(
  job: Job,
  cases: CasesIn,
  count: number,
  plan: Partial<RunPlan> = {},
): Promise<Results> {
  const results = new Results(count);
  const onSlice = (pieces: TimedPiece[]): void => {
    for (const piece of pieces) results.add(piece);
    job.report("Solving…", results.done / count);
  };
  await new Attempt(job, { cases, count, options: {}, ...plan }, results, onSlice).run(0);
  job.signal.throwIfAborted();
  return results;
}
