// The growth plot's curves, which arrive point by point.
import { type Signal, signal } from "@preact/signals";
import type { AnyPuzzle, GrowthPlan, GrowthPoint } from "../worker/protocol.ts";
import type { Task } from "../worker/task.ts";
import type { Workers } from "../worker/workers.ts";

const REDRAW_MS = 200;

/** One strategy's points, by size. */
export type Curve = ReadonlyMap<number, GrowthPoint>;

/** The small sizes, then 64, 128…, then 48, 96…, then 40, 80…: the whole curve shows early, and fills in. */
function coarseToFine(sizes: readonly number[]): number[] {
  const turn = (size: number): number => (size <= 32 ? 0 : size / (size & -size));
  return [...sizes].sort((a, b) => turn(a) - turn(b));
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
    await this.task.run("Solving…", ({ workers, signal: stop }) => {
      const measureOne = async (curve: Map<number, GrowthPoint>, index: number): Promise<void> => {
        const onProgress = (points: GrowthPoint[]): void => {
          for (const point of points) curve.set(point.size, point);
          if (performance.now() - shownAt > REDRAW_MS) show();
        };
        const sizes = Uint32Array.from(coarseToFine(plan.sizes.filter((size) => !curve.has(size))));
        const strategy = plan.strategies[index] ?? "";
        const settings = { seed, temperature: undefined };
        const options = { signal: stop, onProgress };
        onProgress(
          await workers.background().run("watchGrowth", [clues, strategy, sizes, settings], options),
        );
        show();
      };
      return Promise.all(this.found.map(measureOne));
    });
  }

  stop(): void {
    this.task.drop();
  }
}
