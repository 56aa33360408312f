// Spreads work over the pool of workers.
import { type Engine, unlessCancelled } from "./engine.ts";
import type { Job } from "./task.ts";

/**
 * Runs `work` `count` times at once, on the pool's workers in turn. After Cancel it resolves all the
 * same, so that the caller can use what was reported by then.
 */
export async function fanOut(
  { workers: { pool } }: Job,
  count: number,
  work: (engine: Engine, index: number) => Promise<unknown>,
): Promise<void> {
  const start = (index: number): Promise<unknown> =>
    unlessCancelled(work(pool[index % pool.length] as Engine, index));
  await Promise.all(Array.from({ length: count }, (_, index) => start(index)));
}
