// Solves or checks the cases of an input on the pool of workers. It can be stopped, and go on later.
import { type Signal, signal } from "@preact/signals";
import { counted, figure } from "../ui/figures.ts";
import { type Engine, SLICE_SECONDS } from "../worker/engine.ts";
import type { ContestPiece, Options } from "../worker/protocol.ts";
import type { Job, Task } from "../worker/task.ts";
import { solveWithin } from "./budget.ts";
import type { CasesIn } from "./input.ts";
import { type PlacedPiece, Results } from "./results.ts";

const MOST_CASES_AT_ONCE = 8192;
const REDRAW_MS = 100;
/** Saving competes with solving for the cores, so a short run is saved at its end. */
const SAVE_AFTER_MS = 300;
/** Starting more workers costs more than it saves on work that ends sooner than this. */
const SOLO_MS = 200;

export interface RunPlan {
  cases: CasesIn;
  options: Options;
  /** With one, the cases are checked instead of solved. */
  output?: string;
  /** The number of cases in the input. */
  count: number;
  /** `output` answers this case alone. */
  only?: number;
  saved?: readonly PlacedPiece[];
  save?(piece: PlacedPiece, delay?: number): void;
}

/** The state of one go at the cases that are left. */
interface Attempt {
  job: Job;
  startedAt: number;
  before: { done: number; elapsed: number };
  /** Not 0 for the cases that are done or that a worker has. */
  taken: Uint8Array;
  /** How far each worker is with its unfinished case. */
  shares: Map<Engine, number>;
  /** Settles when a worker next ends a slice. */
  waiting: (() => void)[];
}

export class CaseRun {
  /** Whether it was ever started, here or before a reload. */
  readonly isStarted: Signal<boolean>;
  /** The best arrangements of the cases that a cancel cut short. */
  readonly interrupted = new Map<number, number[]>();
  private readonly known: Results;
  private readonly revision = signal(0);
  private redrawnAt = 0;

  constructor(
    readonly task: Task,
    private readonly plan: RunPlan,
  ) {
    this.known = new Results(plan.count);
    for (const piece of plan.saved ?? []) this.known.add(piece);
    this.isStarted = signal(this.known.done > 0 || this.known.elapsed > 0);
  }

  /** Reading it subscribes to news. */
  get results(): Results {
    this.revision.value;
    return this.known;
  }

  /** How many cases it has to do. */
  get size(): number {
    return this.plan.only === undefined ? this.plan.count : 1;
  }

  /** The seconds for all cases together, if it has such a budget. */
  get budget(): number | undefined {
    return this.plan.options.totalSeconds;
  }

  get isComplete(): boolean {
    return this.results.done === this.size && !this.results.isInterim;
  }

  /** Works on the cases that are not done, `first` before the others. */
  async start(first = 0): Promise<void> {
    if (this.task.isRunning.peek() || this.isComplete) return;
    this.isStarted.value = true;
    const { budget } = this;
    if (budget === undefined) await this.task.run(this.progressText(), (job) => this.share(job, first));
    else await this.task.run("Solving…", (job) => this.spend(job, budget));
    this.revision.value++;
  }

  private spend(job: Job, seconds: number): Promise<void> {
    return solveWithin({ ...this.plan, seconds, spent: this.known.elapsed }, job, (pieces, isLast) => {
      for (const piece of pieces) if (this.known.add(piece) || isLast) this.plan.save?.(piece);
      this.revision.value++;
    });
  }

  private get offset(): number {
    return this.plan.only ?? 0;
  }

  private progressText(): string {
    const verb = this.plan.output === undefined ? "Solving" : "Checking";
    return `${verb}: ${figure(this.known.done)} of ${counted(this.size, "case")}`;
  }

  /** One worker starts alone, and the others join if much is left. */
  private async share(job: Job, first: number): Promise<void> {
    const startedAt = performance.now();
    const before = { done: this.known.done, elapsed: this.known.elapsed };
    const taken = new Uint8Array(this.size).map((_, index) =>
      Number(this.known.outcome(index + this.offset) !== "waiting"),
    );
    const attempt: Attempt = { job, startedAt, before, taken, shares: new Map(), waiting: [] };
    const [reader, ...others] = job.workers.pool as [Engine, ...Engine[]];
    const isWorthSharing = (): boolean => {
      const spent = performance.now() - startedAt;
      const left = (spent * (this.size - this.known.done)) / (this.known.done - before.done + 1);
      return spent > SOLO_MS / 4 && left > SOLO_MS / 2;
    };
    const join = async (): Promise<void> => {
      while (this.goesOn(attempt) && !isWorthSharing()) await nextSlice(attempt);
      const helpers = this.goesOn(attempt) ? others.slice(0, this.size - this.known.done - 1) : [];
      await Promise.all(helpers.map((engine) => this.work(engine, attempt, -1)));
    };
    job.signal.addEventListener("abort", () => endSlice(attempt));
    await Promise.all([this.work(reader, attempt, first - this.offset), join()]);
  }

  private goesOn({ job }: Attempt): boolean {
    return !job.signal.aborted && this.known.done < this.size;
  }

  private async work(engine: Engine, attempt: Attempt, first: number): Promise<void> {
    const { job, taken, shares } = attempt;
    const { cases, options, output, only } = this.plan;
    const worker = await cases(engine, job, (input) =>
      input.open("run", [options, output, only], job.lifetime),
    );
    let next = first;
    let size = 1;
    while (this.goesOn(attempt)) {
      const from = taken[next] === 0 ? next : taken.indexOf(0);
      if (from < 0) {
        // Another worker may yet hand back what it finds too slow.
        await nextSlice(attempt);
        continue;
      }
      let to = from;
      while (to < from + size && taken[to] === 0) taken[to++] = 1;
      const piece = await worker.invoke("work", from, to, SLICE_SECONDS);
      job.lifetime.throwIfAborted();
      const reached = from + piece.count;
      taken.fill(0, reached, to);
      // This worker holds the search of an unfinished case, so it takes that one next.
      next = reached < to ? reached : -1;
      size = Math.min(MOST_CASES_AT_ONCE, Math.max(1, reached < to ? piece.count : size * 4));
      shares.set(engine, piece.share);
      this.take(attempt, from, piece);
    }
    const best = next >= 0 && job.signal.aborted && (await worker.invoke("bestSoFar"));
    if (best) this.interrupted.set(next + this.offset, [...best]);
  }

  private take(attempt: Attempt, from: number, piece: ContestPiece): void {
    const now = performance.now();
    if (piece.count > 0) {
      const remarks = piece.remarks.map((remark) => ({ ...remark, index: remark.index + this.offset }));
      const elapsed = attempt.before.elapsed + (now - attempt.startedAt) / 1000;
      const placed = { ...piece, remarks, from: from + this.offset, elapsed, cores: attempt.shares.size };
      this.known.add(placed);
      this.plan.save?.(placed, this.known.done < this.size ? SAVE_AFTER_MS : 0);
    }
    if (now - this.redrawnAt > REDRAW_MS) {
      const underWay = [...attempt.shares.values()].reduce((sum, share) => sum + share, 0);
      attempt.job.report(this.progressText(), (this.known.done + underWay) / this.size);
      this.redrawnAt = now;
      this.revision.value++;
    }
    endSlice(attempt);
  }
}

function nextSlice({ waiting }: Attempt): Promise<void> {
  return new Promise((resolve) => waiting.push(resolve));
}

function endSlice({ waiting }: Attempt): void {
  for (const resolve of waiting.splice(0)) resolve();
}
