// Watch: a real solver on a two-way timeline.
import type { Page, WatchMode } from "../puzzles/mode.ts";
import { keysOf } from "./keys.ts";
import { keepThroughReload } from "./reload.ts";
import { WatchSession } from "./session.ts";
import { WatchView } from "./WatchView.tsx";

export function createWatch(page: Page): WatchMode {
  const kept = keepThroughReload(() => session.toKeep());
  const session: WatchSession = new WatchSession(page, kept);
  return {
    View: () => <WatchView session={session} />,
    isPresenting: session.presenting,
    keys: () => keysOf(session),
    openRun: (run) => session.openLink(run),
    runToShare: () => {
      session.run.peek()?.player.pause();
      return session.toShare();
    },
  };
}
