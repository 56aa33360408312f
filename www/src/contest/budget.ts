// Solves all cases within one budget of time. Each worker spreads it over its share of the cases.
import { figure } from "../ui/figures.ts";
import { type Engine, SLICE_SECONDS } from "../worker/engine.ts";
import type { ContestShareAnswers, Options } from "../worker/protocol.ts";
import type { Job } from "../worker/task.ts";
import type { CasesIn } from "./input.ts";
import type { PlacedPiece } from "./results.ts";

/** How often in a whole budget the best answers so far are handed over, and at most once a second. */
const INTERIM_REPORTS = 20;

type Pieces = ContestShareAnswers["pieces"];

export interface Budget {
  cases: CasesIn;
  options: Options;
  count: number;
  seconds: number;
  /** What earlier attempts have used of it. */
  spent: number;
}

/** `take` gets answers as they improve. Those after a cancel, like the early ones, are interim. */
export async function solveWithin(
  { cases, options, count, seconds, spent }: Budget,
  job: Job,
  take: (pieces: PlacedPiece[], isLast: boolean) => void,
): Promise<void> {
  const startedAt = performance.now();
  const elapsed = (): number => spent + (performance.now() - startedAt) / 1000;
  // Collecting the answers must fit in the budget too.
  const deadline = 0.995 * seconds - 0.03;
  const engines = job.workers.pool.slice(0, count);
  // With the same seed, Continue would only repeat the searches that were stopped.
  const seed = ((options.seed ?? 0) + Math.ceil(1000 * spent)) >>> 0;
  const placed = (pieces: Pieces, isInterim: boolean): PlacedPiece[] =>
    pieces.map(([from, piece]) => ({ ...piece, from, elapsed: elapsed(), cores: engines.length, isInterim }));

  const work = async (engine: Engine, part: number): Promise<Pieces> => {
    const share = await cases(engine, job, (input) =>
      input.open("share", [{ ...options, seed }, part, engines.length], job.lifetime),
    );
    const answers = async (): Promise<Pieces> => {
      const { pieces } = await share.invoke("answers");
      job.lifetime.throwIfAborted();
      return pieces;
    };
    let reportAt = spent + 1;
    while (!job.signal.aborted && !(await share.invoke("work", SLICE_SECONDS, deadline - elapsed()))) {
      job.report(`Solving: ${Math.floor(elapsed())} s of ${figure(seconds)} s`, elapsed() / seconds);
      if (elapsed() < reportAt) continue;
      take(placed(await answers(), true), false);
      reportAt = elapsed() + Math.max(1, seconds / INTERIM_REPORTS);
    }
    const pieces = await answers();
    // Another worker may go on for long.
    take(placed(pieces, true), false);
    return pieces;
  };
  const shares = await Promise.all(engines.map(work));
  take(placed(shares.flat(), job.signal.aborted), true);
}
