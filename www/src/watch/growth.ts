// The growth plot's curves, which arrive point by point.
import { type Signal, signal } from "@preact/signals";
import type { AnyPuzzle, GrowthCurve, GrowthPlan } from "../worker/protocol.ts";
import type { Task } from "../worker/task.ts";
import type { Workers } from "../worker/workers.ts";

export class Growth {
  /** By strategy. */
  readonly curves: Signal<Readonly<Record<string, GrowthCurve>>> = signal({});
  readonly task: Task;
  /** What the curves were made from. */
  private source = "";

  constructor(workers: Workers) {
    this.task = workers.task();
  }

  /** Runs every strategy of the plan whose curve is not complete yet. */
  async measure(clues: AnyPuzzle, plan: GrowthPlan, seed: number): Promise<void> {
    const source = JSON.stringify([Object.keys(clues), plan, seed]);
    if (source !== this.source) this.curves.value = {};
    this.source = source;
    const count = (strategy: string): number => this.curves.peek()[strategy]?.points.length ?? 0;
    await this.task.run("Solving…", async ({ workers, signal: stop, lifetime }) => {
      const measureOne = async (strategy: string): Promise<void> => {
        const show = (curve: GrowthCurve): void => {
          if (lifetime.aborted || curve.points.length <= count(strategy)) return;
          this.curves.value = { ...this.curves.peek(), [strategy]: curve };
        };
        const [settings, options] = [
          { seed, temperature: undefined },
          { signal: stop, onProgress: show },
        ];
        show(await workers.background().run("GrowthJob", [clues, strategy, settings], options));
      };
      await Promise.all(plan.strategies.filter((id) => count(id) < plan.sizes.length).map(measureOne));
    });
  }

  stop(): void {
    this.task.drop();
  }
}
