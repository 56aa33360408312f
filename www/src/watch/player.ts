// Paces one watched run, or two in a race. The runs themselves live in workers.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { background, type Handle, SLICE_SECONDS } from "../worker/engine.ts";
import type { AnyPuzzle, Frame, RunReport, WatchedRun } from "../worker/protocol.ts";

/** Steps a second. */
export const SPEEDS: readonly number[] = [1, 2, 5, 10, 30, 100, 1e3, 1e4, 1e5, 1e6, Number.POSITIVE_INFINITY];

export interface Lane {
  frame: Frame;
  report: RunReport;
}

export interface RunSettings {
  strategies: readonly string[];
  seed: number;
}

function nextPaint(): Promise<unknown> {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

export class Player {
  /** What is on screen; empty until the first frames arrive. */
  readonly lanes: Signal<readonly Lane[]> = signal([]);
  readonly playing: Signal<boolean> = signal(false);
  /** The step that each lane is to show. While playing it runs on in fractions. */
  private readonly wanted: Signal<readonly number[]>;
  readonly knownSteps: ReadonlySignal<number> = computed(() =>
    Math.max(0, ...this.lanes.value.map((lane) => lane.report.knownSteps)),
  );
  readonly complete: ReadonlySignal<boolean> = computed(
    () => this.lanes.value.length > 0 && this.lanes.value.every((lane) => lane.report.complete),
  );
  readonly position: ReadonlySignal<number> = computed(() => {
    const steps = this.playing.value ? this.lanes.value.map((lane) => lane.frame.step) : this.wanted.value;
    return Math.min(Math.max(0, ...steps), this.knownSteps.value);
  });
  readonly atEnd: ReadonlySignal<boolean> = computed(
    () => this.complete.value && this.lanes.value.every((lane) => lane.frame.step === lane.report.knownSteps),
  );

  private closed = false;
  /** Goes up with every command, so that an answer to an earlier one can be told apart. */
  private commands = 0;
  private wake = (): void => {};

  constructor(
    readonly puzzle: AnyPuzzle,
    readonly settings: RunSettings,
    private readonly speed: ReadonlySignal<number>,
    step: number,
  ) {
    this.wanted = signal(settings.strategies.map(() => step));
  }

  play(): void {
    this.command(true, (step) => (this.atEnd.peek() ? 0 : step));
  }

  pause(): void {
    this.command(false, (step) => step);
  }

  seek(step: number): void {
    this.command(false, () => step);
  }

  stepForward(): void {
    this.command(false, (step) => step + 1);
  }

  stepBack(): void {
    // A lane that finished earlier in a race waits until the other is back at its end.
    const latest = Math.max(...this.steps());
    this.command(false, (step) => Math.max(0, Math.min(step, latest - 1)));
  }

  close(): void {
    this.closed = true;
    this.wake();
  }

  /** Runs until it is closed; rejects if a run cannot start or its worker is lost. */
  async run(): Promise<void> {
    const { strategies, seed } = this.settings;
    const opening = strategies.map((strategy) =>
      background().open("WatchedRun", this.puzzle, strategy, seed),
    );
    try {
      const runs = await Promise.all(opening);
      while (!this.closed) await this.turn(runs);
    } finally {
      for (const run of await Promise.allSettled(opening)) if (run.status === "fulfilled") run.value.close();
    }
  }

  /** Where the user takes each lane to be: what is shown while playing, else what they asked for. */
  private steps(): number[] {
    return this.wanted.peek().map((step, index) => {
      const lane = this.lanes.peek()[index];
      if (!lane) return Math.floor(step);
      if (this.playing.peek()) return lane.frame.step;
      return lane.report.complete ? Math.min(step, lane.report.knownSteps) : step;
    });
  }

  private command(playing: boolean, move: (step: number) => number): void {
    this.commands++;
    batch(() => {
      this.wanted.value = this.steps().map(move);
      this.playing.value = playing;
    });
    this.wake();
  }

  /** One round trip to the workers; there is never more than one in flight. */
  private async turn(runs: Handle<WatchedRun>[]): Promise<void> {
    const [commands, playing, wanted] = [this.commands, this.playing.peek(), this.wanted.peek()];
    const started = performance.now();
    const reports = await Promise.all(
      runs.map((run, index) => run.invoke("update", Math.floor(wanted[index] ?? 0), playing, SLICE_SECONDS)),
    );
    const overruled = (): boolean => this.closed || commands !== this.commands;
    // After a pause the board must not move again. A slider being dragged may show where it was.
    if (playing && overruled()) return;
    const arrived = reports.every((report) => report.arrived);
    if (playing || arrived) this.show(reports);
    if (overruled()) return;

    if (playing) {
      if (this.atEnd.peek()) return this.pause();
      if (arrived) await this.until(nextPaint());
      if (!overruled()) this.pace(reports, (performance.now() - started) / 1000);
    } else if (arrived) {
      await this.until(reports.every((report) => report.idle) ? new Promise(() => {}) : nextPaint());
    }
  }

  private show(reports: RunReport[]): void {
    const lanes = reports.map((report, index) => {
      const shown = this.lanes.peek()[index]?.frame;
      // Keeping the same object spares the board a redraw.
      const frame = report.frame && report.frame.step !== shown?.step ? report.frame : shown;
      return frame && { frame, report };
    });
    if (lanes.every((lane) => lane !== undefined)) this.lanes.value = lanes;
  }

  private pace(reports: RunReport[], seconds: number): void {
    // A tab that was hidden resumes where it was.
    const stride = Math.min(this.speed.peek() * Math.min(seconds, 0.25), Number.MAX_SAFE_INTEGER / 2);
    this.wanted.value = this.wanted.peek().map((step, index) => {
      const shown = this.lanes.peek()[index]?.frame.step ?? 0;
      // A lane that cannot keep up runs up no debt.
      return (reports[index]?.arrived ? step : shown) + stride;
    });
  }

  /** Waits for `event`, or for a command if that comes first. */
  private until(event: Promise<unknown>): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      event.then(() => resolve());
    });
  }
}
