// The growth plot's curves, which arrive point by point.
import { type Signal, signal } from "@preact/signals";
import { fanOut } from "../worker/fan-out.ts";
import type { AnyPuzzle, GrowthPlan, GrowthPoint } from "../worker/protocol.ts";
import type { Task } from "../worker/task.ts";
import type { Workers } from "../worker/workers.ts";

const REDRAW_MS = 200;

/** One strategy's points, by size. */
export type Curve = ReadonlyMap<number, GrowthPoint>;

/** The small sizes, then 64, 128…, then 48, 96…, then 40, 80…: the whole curve shows early, and fills in. */
function coarseToFine(sizes: readonly number[]): number[] {
  const oddPart = (size: number): number => (size <= 32 ? 0 : size / (size & -size));
  return sizes.toSorted((a, b) => oddPart(a) - oddPart(b));
}

export class Growth {
  /** In the order of the plan's strategies. */
  readonly curves: Signal<readonly Curve[]> = signal([]);
  readonly task: Task;
  /** What the curves were made from. */
  private source = "";
  private found: Map<number, GrowthPoint>[] = [];

  constructor(workers: Workers) {
    this.task = workers.task();
  }

  /** Makes every run of the plan that has not been made yet. */
  async measure(clues: AnyPuzzle, plan: GrowthPlan, seed: number): Promise<void> {
    const source = JSON.stringify([Object.keys(clues), plan, seed]);
    if (source !== this.source) this.found = plan.strategies.map(() => new Map());
    this.source = source;
    let shownAt = 0;
    const show = (): void => {
      shownAt = performance.now();
      this.curves.value = [...this.found];
    };
    show();
    const curves = this.found;
    await this.task.run("Solving…", (job) =>
      fanOut(job, curves.length, async (engine, index) => {
        const curve = curves[index] as Map<number, GrowthPoint>;
        const onProgress = (points: GrowthPoint[]): void => {
          for (const point of points) curve.set(point.size, point);
          if (performance.now() - shownAt > REDRAW_MS) show();
        };
        const sizes = Uint32Array.from(coarseToFine(plan.sizes.filter((size) => !curve.has(size))));
        const strategy = plan.strategies[index] ?? "";
        const settings = { seed, temperature: undefined };
        const options = { signal: job.signal, onProgress };
        await engine.run("watchGrowth", [clues, strategy, sizes, settings], options).finally(show);
      }),
    );
  }

  stop(): void {
    this.task.drop();
  }
}
