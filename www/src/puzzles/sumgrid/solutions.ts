// Letting the solver rearrange the board. It keeps the locks, and makes only changes for the better.
import { freshId, freshSeed } from "../../state/ids.ts";
import { fanOut } from "../../worker/fan-out.ts";
import type { SumgridAnswer } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import type { Advice } from "../advisor.ts";
import { saveBest, savedBest } from "./best.ts";
import type { Game } from "./game.ts";
import { amount } from "./parts/numbers.ts";
import { combined, solve } from "./scoring.ts";
import type { PlayState } from "./state.ts";

/** While the solver is at work, the board follows it no more often than this. */
const SHOW_EVERY_MS = 300;

/** Searches on every worker, each with a seed of its own, until all end or one has a proof. */
async function searchEverywhere(
  game: Game,
  known: SumgridAnswer,
  unlimited: boolean,
  job: Job,
  onBest: (best: SumgridAnswer, share: number | undefined) => void,
): Promise<SumgridAnswer> {
  const proved = new AbortController();
  const signal = AbortSignal.any([job.signal, proved.signal]);
  let best: SumgridAnswer | undefined;
  const shares = job.workers.pool.map(() => 0);
  await fanOut(job, shares.length, (worker, index) => {
    const onProgress = (report: SumgridAnswer): void => {
      best = combined(best ?? report, report);
      shares[index] = report.progress ?? 0;
      if (best.optimal) proved.abort();
      onBest(best, unlimited ? undefined : Math.min(...shares));
    };
    const start = Int32Array.from(known.placed);
    return worker.run("sumgridSearch", [game, start, freshSeed(), unlimited], { signal, onProgress });
  });
  return best as SumgridAnswer;
}

/** Each better grid goes on the board as it is found, so a reload or a move loses nothing. */
export async function showSolution(state: PlayState, job: Job, unlimited = false): Promise<Advice | null> {
  const { store, advisor, improved } = state;
  const game = store.game.peek();
  const merge = freshId();
  let shown = { error: Infinity, at: -Infinity };
  const hasLocks = game.locked.length > 0;
  const known = state.best.peek() ?? combined(await solve(game, job), await savedBest(store, job));
  // What is proved under locks says nothing of other grids.
  const bestWith = (answer: SumgridAnswer): SumgridAnswer =>
    combined(known, hasLocks ? { ...answer, bound: 0, optimal: false } : answer);
  const show = (answer: SumgridAnswer): void => {
    const { placed, error, better } = answer;
    // A search that was dropped still reports its last slice.
    if (!better || error >= shown.error || job.lifetime.aborted) return;
    shown = { error, at: performance.now() };
    store.note({ helped: true });
    advisor.move(() => store.move({ placed, helped: true }, { merge }));
    saveBest(store, bestWith(answer));
  };
  const answer = await searchEverywhere(game, known, unlimited, job, (best, share) => {
    job.report(`Improving: error ${amount(best.error)} so far`, share);
    if (performance.now() - shown.at > SHOW_EVERY_MS) show(best);
  });
  if (job.lifetime.aborted) return null;
  show(answer);
  saveBest(store, bestWith(answer));
  improved.value = { input: game, output: bestWith(answer) };
  return adviceOn(state, answer, hasLocks);
}

/** Searches for the solver's usual time, or if `unlimited` until it is cancelled. */
export function improve(state: PlayState, { unlimited = false } = {}): Promise<Advice | null> {
  return state.advisor.ask("Improving…", (job) => showSolution(state, job, unlimited));
}

function adviceOn(state: PlayState, answer: SumgridAnswer, hasLocks: boolean): Advice | null {
  const { error, bound, optimal, better } = answer;
  // The board is won, and the win card says so.
  if (optimal && better && (error === 0 || !hasLocks)) return null;
  const title = better ? `The solver reached ${amount(error)}` : "The solver found nothing better";
  const noGrid = hasLocks ? "No grid that keeps your locks" : "No grid";
  if (optimal) return { title, steps: [{ text: `${noGrid} does better.` }], free: true };
  const limit = bound > 0 ? ` ${noGrid} goes below ${amount(bound)}.` : "";
  return {
    title,
    steps: [{ text: `A longer search may find a smaller error.${limit}` }],
    action: { label: "Keep searching", run: () => improve(state, { unlimited: true }), manual: true },
    free: true,
  };
}
