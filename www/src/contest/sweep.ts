// Solves or checks every case of an input on the pool of workers. It can be stopped and run again.
import { batch, type Signal, signal } from "@preact/signals";
import { showProblem } from "../ui/problems.ts";
import { type Engine, pool, SLICE_SECONDS } from "../worker/engine.ts";
import type { Options } from "../worker/protocol.ts";
import { type Input, reader } from "./input.ts";
import { Results } from "./results.ts";

const MOST_CASES_AT_ONCE = 8192;
const REDRAW_MS = 100;
/** Starting more workers costs more than it saves on work that ends sooner than this. */
const SOLO_MS = 200;

export type Phase = "running" | "finished" | "cancelled" | "failed";

interface Run {
  startedAt: number;
  doneBefore: number;
  /** Not 0 for the cases that are done or that a worker has. */
  taken: Uint8Array;
  /** How far each worker is with its unfinished case. */
  shares: Map<Engine, number>;
  isShared: boolean;
}

export class Sweep {
  readonly phase: Signal<Phase> = signal("cancelled");
  /** The time spent in all runs. */
  seconds = 0;
  /** Hears of the best arrangement of a case that a cancel cut short. */
  onInterrupted: ((index: number, values: number[]) => void) | null = null;
  private readonly known: Results;
  private readonly revision = signal(0);
  private redrawnAt = 0;
  private run: Run | null = null;
  private listeners: (() => void)[] = [];

  /** With `output`, the cases are checked instead of solved. */
  constructor(
    private readonly input: Input,
    private readonly options: Options,
    private readonly output?: string,
  ) {
    this.known = new Results(input.count);
  }

  /** Reading it subscribes to news. */
  get results(): Results {
    this.revision.value;
    return this.known;
  }

  /** From 0 to 1. */
  get share(): number {
    const underWay = [...(this.run?.shares.values() ?? [])].reduce((sum, share) => sum + share, 0);
    return (this.results.done + underWay) / this.known.count;
  }

  /** Works on the cases that are not done, `first` before the others. */
  start(first: number): void {
    const { codes, done, count } = this.known;
    if (this.run || done === count) return;
    const [startedAt, taken] = [performance.now(), codes.slice()];
    this.run = { startedAt, doneBefore: done, taken, shares: new Map(), isShared: false };
    this.phase.value = "running";
    this.enlist(reader, this.run, first);
  }

  cancel(): void {
    this.end("cancelled");
  }

  /** Waits until `condition` holds or the run ends, and says whether it holds. */
  async until(condition: (results: Results) => boolean): Promise<boolean> {
    while (this.run && !condition(this.known)) await this.news();
    return condition(this.known);
  }

  private enlist(engine: Engine, run: Run, first = -1): void {
    this.work(engine, run, first).catch((error: unknown) => {
      if (this.run !== run) return;
      this.end("failed");
      showProblem(error);
    });
  }

  private async work(engine: Engine, run: Run, first: number): Promise<void> {
    const { text, options } = this.input;
    const worker = await engine.open("ContestSweep", text, { ...options, ...this.options }, this.output);
    let [next, size] = [first, 1];
    try {
      while (this.run === run) {
        const from = run.taken[next] === 0 ? next : run.taken.indexOf(0);
        if (from < 0) {
          // Another worker may yet hand back what it finds too slow.
          await this.news();
          continue;
        }
        let to = from;
        while (to < from + size && run.taken[to] === 0) run.taken[to++] = 1;
        const piece = await worker.invoke("work", from, to, SLICE_SECONDS);
        const reached = from + piece.count;
        if (this.run !== run) {
          const best = this.phase.peek() === "cancelled" && (await worker.invoke("bestSoFar"));
          if (best) this.onInterrupted?.(reached, Array.from(best));
          return;
        }
        run.taken.fill(0, reached, to);
        run.shares.set(engine, piece.share);
        this.known.add(from, piece);
        // This worker holds the search of an unfinished case, so it takes that one next.
        next = reached < to ? reached : -1;
        size = Math.min(MOST_CASES_AT_ONCE, Math.max(1, reached < to ? piece.count : size * 4));
        this.progressed(run);
      }
    } finally {
      worker.close();
    }
  }

  private progressed(run: Run): void {
    const { done, count } = this.known;
    if (done === count) return void this.end("finished");
    const now = performance.now();
    const elapsed = now - run.startedAt;
    const left = (elapsed * (count - done)) / (done - run.doneBefore + 1);
    if (!run.isShared && elapsed > SOLO_MS / 4 && left > SOLO_MS / 2) {
      run.isShared = true;
      for (const engine of pool.slice(1, count - done)) this.enlist(engine, run);
    }
    if (now - this.redrawnAt > REDRAW_MS) {
      this.redrawnAt = now;
      this.revision.value++;
    }
    this.tell();
  }

  private end(phase: Phase): void {
    if (!this.run) return;
    this.seconds += (performance.now() - this.run.startedAt) / 1000;
    this.run = null;
    batch(() => {
      this.phase.value = phase;
      this.revision.value++;
    });
    this.tell();
  }

  private news(): Promise<void> {
    return new Promise((resolve) => this.listeners.push(resolve));
  }

  private tell(): void {
    for (const listener of this.listeners.splice(0)) listener();
  }
}
