// Counts the ways to finish the board, on every worker of the pool.
import { counted, figure } from "../../ui/figures.ts";
import type { Engine } from "../../worker/engine.ts";
import { fanOut } from "../../worker/fan-out.ts";
import type { QueensTally } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import type { BoardArguments } from "./game.ts";

/** Most counts end within this time, before the other workers could even start. */
const ALONE_MS = 60;
/** Several parts for each worker, so that none is left waiting for a slow one. */
const PARTS_PER_WORKER = 4;
const REPORT_EVERY_MS = 100;
const ESTIMATE_AFTER_SECONDS = 3;
const MINUTE = 60;
const HOUR = 3600;

const NOT_STARTED: QueensTally = { count: 0, progress: 0, finished: false };

function total(parts: readonly QueensTally[]): QueensTally {
  return {
    count: parts.reduce((sum, part) => sum + part.count, 0),
    progress: parts.reduce((sum, part) => sum + part.progress, 0) / parts.length,
    finished: parts.every((part) => part.finished),
  };
}

/** A sentence on how long the count will still take. */
function timeLeft(seconds: number, progress: number): string {
  if (seconds < ESTIMATE_AFTER_SECONDS) return "";
  const left = seconds / progress - seconds;
  if (left > 24 * HOUR) return " At this pace it will take more than a day.";
  const about = (amount: number, unit: string): string => ` About ${counted(Math.ceil(amount), unit)} to go.`;
  if (left < 1.5 * MINUTE) return about(left, "second");
  return left < 1.5 * HOUR ? about(left / MINUTE, "minute") : about(left / HOUR, "hour");
}

function countAlone(board: BoardArguments, { workers, signal }: Job): Promise<QueensTally> {
  const enough = new AbortController();
  let started: number | undefined;
  const onProgress = (): void => {
    started ??= performance.now();
    if (performance.now() - started > ALONE_MS) enough.abort();
  };
  const options = { signal: AbortSignal.any([signal, enough.signal]), onProgress };
  return workers.background().runUntilCancelled("queensCount", [...board, 0, 1], options);
}

async function countTogether(board: BoardArguments, job: Job): Promise<QueensTally> {
  const { workers, signal, report } = job;
  const parts = Array<QueensTally>(workers.pool.length * PARTS_PER_WORKER).fill(NOT_STARTED);
  const started = performance.now();
  const timer = setInterval(() => {
    const { count, progress } = total(parts);
    const seconds = (performance.now() - started) / 1000;
    report(`Counting: ${figure(count)} so far.${timeLeft(seconds, progress)}`, progress);
  }, REPORT_EVERY_MS);
  let taken = 0;
  const work = async (engine: Engine): Promise<void> => {
    while (taken < parts.length) {
      const part = taken++;
      const onProgress = (tally: QueensTally): void => {
        parts[part] = tally;
      };
      await engine.run("queensCount", [...board, part, parts.length], { signal, onProgress });
    }
  };
  await fanOut(job, workers.pool.length, work).finally(() => clearInterval(timer));
  return total(parts);
}

/** A cancelled count gives what it had found. */
export async function count(board: BoardArguments, job: Job): Promise<QueensTally> {
  const alone = await countAlone(board, job);
  if (alone.finished || job.signal.aborted) return alone;
  const together = await countTogether(board, job);
  return together.count < alone.count ? alone : together;
}
