// Paces one run, or a race. The run itself lives in a worker.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Handle } from "../worker/engine.ts";
import type {
  Goal,
  Measure,
  Moment,
  PlaybackReport,
  RaceDecision,
  ReplayChart,
  ReplayStatus,
  Scene,
  Shown,
  WatchReport,
  WatchRequest,
  Work,
} from "../worker/protocol.ts";

const START: Moment = { side: 0, step: 0 };
/** Limits the steps of one frame, so that a tab that was hidden does not jump ahead. */
const LONGEST_FRAME_SECONDS = 0.25;
const MOST_STEPS_A_FRAME = 1e12;
/** How often the figures of a run that is still being explored are refreshed. */
const REFRESH_MS = 100;

export type Jump = Exclude<Measure, "steps" | "work">;
export type Way = "previous" | "next";

export type WatchedRun = Handle<Work<WatchReport, WatchRequest>>;

/** A goal that depends on what is shown when its turn comes. */
type Move = (shown: Shown<Scene> | null) => Goal;

/** The number of the guess, dead end or improvement that a jump goes to. */
function countAfterJump({ frames, moment }: Shown<Scene>, side: number, measure: Jump, way: Way): number {
  const frame = frames[side];
  if (!frame) return 0;
  if (way === "next") return frame.counts[measure] + 1;
  // In a race, the other side may have stepped since this one did.
  return (moment.side === side ? frame.before : frame.counts)[measure];
}

export class Player {
  /** Null until the first frames arrive. */
  readonly shown: Signal<Shown<Scene> | null> = signal(null);
  readonly sides: Signal<readonly ReplayStatus[]> = signal([]);
  readonly charts: Signal<readonly ReplayChart[]> = signal([]);
  readonly playing: Signal<boolean> = signal(false);
  /** The place that was asked for, until it is shown. */
  readonly sought: Signal<Goal | null> = signal(null);
  /** Whether reaching it is taking long enough to show progress. */
  readonly isSlow: Signal<boolean> = signal(false);
  private readonly finalDecision: Signal<RaceDecision | undefined> = signal(undefined);

  /** The work done at the step on show; in a race, by the side that has done more. */
  readonly work: ReadonlySignal<number> = computed(() =>
    Math.max(0, ...(this.shown.value?.frames.map(({ counts }) => counts.work) ?? [])),
  );
  /** For each side, whether it shows its last step. */
  readonly finished: ReadonlySignal<readonly boolean[]> = computed(() =>
    this.sides.value.map(
      ({ result, known }, side) => !!result && this.shown.value?.frames[side]?.counts.steps === known.steps,
    ),
  );
  readonly atEnd: ReadonlySignal<boolean> = computed(
    () => this.finished.value.length > 0 && this.finished.value.every(Boolean),
  );
  /** Held back until the race on show has come that far. */
  readonly decision: ReadonlySignal<RaceDecision | undefined> = computed(() =>
    this.work.value >= (this.finalDecision.value?.decidedAt ?? 0) ? this.finalDecision.value : undefined,
  );

  private moves: Move[] = [];
  /** Goes up whenever the goal under way is given up. */
  private interruptions = 0;
  private isIdle = false;
  private stepsOwed = 0;
  private lastFrameAt = 0;
  private refreshedAt = Number.NEGATIVE_INFINITY;
  private wake = (): void => {};

  constructor(
    start: Moment,
    private readonly speed: ReadonlySignal<number>,
    private readonly nextPaint: () => Promise<unknown>,
  ) {
    this.go({ moment: start });
  }

  /** Where a link to the run should open. */
  moment(): Moment {
    const sought = this.sought.peek();
    return sought && "moment" in sought ? sought.moment : (this.shown.peek()?.moment ?? START);
  }

  play(delayMs = 0): void {
    if (this.atEnd.peek()) this.rewind();
    this.stepsOwed = 1;
    this.lastFrameAt = performance.now() + delayMs;
    this.playing.value = true;
    this.wake();
  }

  /** The board does not move again after this. */
  pause(): void {
    if (!this.playing.peek()) return;
    this.playing.value = false;
    if (!this.sought.peek()) this.stay();
  }

  toggle(): void {
    if (this.playing.peek()) this.pause();
    else this.play();
  }

  /** Gives up a seek. */
  stay(): void {
    this.go({ moment: this.shown.peek()?.moment ?? START });
  }

  go(goal: Goal): void {
    this.interruptions++;
    this.moves = [() => goal];
    batch(() => {
      this.playing.value = false;
      this.sought.value = goal;
    });
    this.wake();
  }

  rewind(): void {
    this.go({ moment: START });
  }

  goToEnd(): void {
    this.go({ work: Number.MAX_SAFE_INTEGER });
  }

  stepForward(): void {
    this.enqueue((shown) => ({ after: { from: shown?.moment ?? START, steps: 1 } }));
  }

  stepBack(): void {
    this.enqueue((shown) => ({ before: shown?.moment ?? START }));
  }

  /** Whether such a step lies that way, or is likely to in the part that is not explored. */
  canJump(side: number, measure: Jump, way: Way): boolean {
    const status = this.sides.value[side];
    const shown = this.shown.value;
    if (!status || !shown) return false;
    const count = countAfterJump(shown, side, measure, way);
    if (status.result || way === "previous") return count > 0 && count <= status.known[measure];
    return status.known[measure] > 0 || !!shown.frames[side]?.tree;
  }

  jump(side: number, measure: Jump, way: Way): void {
    if (!this.canJump(side, measure, way)) return;
    this.enqueue((shown) => {
      const count = shown ? countAfterJump(shown, side, measure, way) : 1;
      // Quick presses may go back further than there are such steps.
      return { count: { side, measure, count: Math.max(1, count) } };
    });
  }

  /** Drives `run` until `lifetime` aborts, and then rejects. */
  async drive(run: WatchedRun, lifetime: AbortSignal): Promise<never> {
    lifetime.addEventListener("abort", () => this.wake());
    for (;;) {
      lifetime.throwIfAborted();
      const move = this.moves.shift();
      if (move) await this.reach(run, move(this.shown.peek()), false);
      else if (this.playing.peek()) await this.playFrame(run);
      else if (this.isIdle) await this.until(new Promise(() => {}));
      else await this.update(run);
    }
  }

  /** Quick presses each count, and each starts from where the one before ended. */
  private enqueue(move: Move): void {
    this.pause();
    this.moves.push(move);
    this.wake();
  }

  private async playFrame(run: WatchedRun): Promise<void> {
    if (this.atEnd.peek()) return this.pause();
    const steps = this.takeStepsDue();
    if (steps > 0) await this.reach(run, { after: { from: this.moment(), steps } }, true);
    else if (!this.isIdle) await this.update(run);
    if (this.playing.peek() && this.moves.length === 0) await this.until(this.nextPaint());
  }

  private takeStepsDue(): number {
    const now = performance.now();
    if (now < this.lastFrameAt) return 0;
    const seconds = Math.min((now - this.lastFrameAt) / 1000, LONGEST_FRAME_SECONDS);
    this.lastFrameAt = now;
    const owed = this.stepsOwed + Math.min(this.speed.peek(), MOST_STEPS_A_FRAME) * seconds;
    this.stepsOwed = owed % 1;
    return Math.floor(owed);
  }

  private async reach(run: WatchedRun, goal: Goal, isPlaying: boolean): Promise<void> {
    const interruptions = this.interruptions;
    const started = performance.now();
    const isWanted = (): boolean => interruptions === this.interruptions;
    if (!isPlaying) this.sought.value = goal;
    let { shown } = await this.update(run, goal);
    while (!shown && isWanted()) {
      this.isSlow.value = !isPlaying && performance.now() - started > 2 * REFRESH_MS;
      ({ shown } = await this.update(run));
    }
    batch(() => {
      // An outdated seek is still shown, so that dragging gives feedback. After Pause, nothing moves.
      if (shown && (isWanted() || !isPlaying)) this.shown.value = shown;
      if (isWanted()) this.sought.value = null;
      this.isSlow.value = false;
    });
  }

  private async update(run: WatchedRun, goal?: Goal): Promise<PlaybackReport<Scene>> {
    const isDue = performance.now() - this.refreshedAt > REFRESH_MS;
    const { value, isDone } = await run.advance({ goal, withCharts: isDue });
    const report = value.playback;
    const hasSettled = isDone && !this.isIdle;
    this.isIdle = isDone;
    if (isDue) this.refreshedAt = performance.now();
    batch(() => {
      if (value.charts) this.charts.value = value.charts;
      if (!(report.shown || isDue || hasSettled)) return;
      this.sides.value = report.sides;
      this.finalDecision.value = report.decision;
    });
    return report;
  }

  /** Waits for `event`, or for a command if that comes first. */
  private until(event: Promise<unknown>): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      event.then(() => resolve());
    });
  }
}
