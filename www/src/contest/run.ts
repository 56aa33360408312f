// Solving or checking the cases of an input. A run can be stopped, and go on later.
import { type Signal, signal } from "@preact/signals";
import { counted, figure } from "../ui/figures.ts";
import type { Job, Task } from "../worker/task.ts";
import { Attempt, type RunPlan } from "./attempt.ts";
import { Results, type TimedPiece } from "./results.ts";

const REDRAW_MS = 100;
/** Saving competes with solving for the cores, so a short run is saved at its end. */
const SAVE_AFTER_MS = 300;

/** Where a run's results are kept between visits. */
export interface SavedResults {
  pieces: readonly TimedPiece[];
  add(piece: TimedPiece, delay: number): void;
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
    private readonly saved: SavedResults,
  ) {
    this.known = new Results(plan.count);
    for (const piece of saved.pieces) this.known.add(piece);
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

  /** The seconds for all cases together, if it has such a limit. */
  get totalSeconds(): number | undefined {
    return this.plan.options.totalSeconds;
  }

  get isComplete(): boolean {
    return this.results.settledCount === this.size;
  }

  /** Works on the cases that are not settled, `first` before the others. */
  async start(first = 0): Promise<void> {
    if (this.task.isRunning.peek() || this.isComplete) return;
    this.isStarted.value = true;
    await this.task.run(this.totalSeconds === undefined ? this.doneText() : "Solving…", (job) => {
      const attempt: Attempt = new Attempt(job, this.plan, this.known, (pieces) => {
        for (const piece of pieces) this.add(piece, job.signal.aborted);
        if (performance.now() - this.redrawnAt > REDRAW_MS) this.redraw(job, attempt);
      });
      return attempt.run(first);
    });
    this.revision.value++;
  }

  private add(piece: TimedPiece, isCancelled: boolean): void {
    // Without a total time, only a search that has ended gives an answer.
    if (piece.isInterim && this.totalSeconds === undefined) {
      if (piece.values.length > 0) this.interrupted.set(piece.from, [...piece.values]);
      return;
    }
    const hasGained = this.known.add(piece);
    const isEnding = isCancelled || this.known.settledCount === this.size;
    if (hasGained || isEnding || !piece.isInterim) this.saved.add(piece, isEnding ? 0 : SAVE_AFTER_MS);
  }

  private redraw(job: Job, { elapsed, underWay }: Attempt): void {
    const total = this.totalSeconds;
    if (total === undefined) job.report(this.doneText(), (this.known.done + underWay) / this.size);
    else job.report(`Solving: ${Math.floor(elapsed)} s of ${figure(total)} s`, elapsed / total);
    this.redrawnAt = performance.now();
    this.revision.value++;
  }

  private doneText(): string {
    const verb = this.plan.output === undefined ? "Solving" : "Checking";
    return `${verb}: ${figure(this.known.done)} of ${counted(this.size, "case")}`;
  }
}
