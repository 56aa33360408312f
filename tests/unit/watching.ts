// Watch's state on the real solvers, with no browser.
import { onTestFinished, vi } from "vitest";
import { FRESH_RUN } from "../../www/src/watch/plan.ts";
import { NOTHING_KEPT } from "../../www/src/watch/reload.ts";
import { WatchSession } from "../../www/src/watch/session.ts";
import { openPage } from "./page.ts";

export const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 2 });

/** Watch on show. With `clues` or a `link` it opens as a link does, and otherwise as on a visit. */
export async function watching(kind, { clues = null, link = null, kept = NOTHING_KEPT } = {}) {
  const { page } = await openPage();
  page.kind.value = kind;
  const { puzzle } = page.current.value;
  const session = new WatchSession(page, kept, () => new Promise((resolve) => setTimeout(resolve, 2)));
  if (clues || link) session.openLink(clues ?? puzzle.puzzleOf(puzzle.firstGame), { ...FRESH_RUN, ...link });
  let stop = session.follow();
  onTestFinished(() => stop());
  const leaveAndReturn = (meanwhile = () => {}) => {
    stop();
    meanwhile();
    stop = session.follow();
  };
  await until(() => session.run.value?.player.shown.value || session.problem.value);
  return { page, session, player: session.run.value?.player, leaveAndReturn };
}
