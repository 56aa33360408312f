// Watch: a real solver on a two-way timeline.
import type { Page, WatchMode } from "../puzzles/mode.ts";
import { keysOf } from "./keys.ts";
import { WatchSession } from "./session.ts";
import { WatchView } from "./WatchView.tsx";

export function createWatch(page: Page): WatchMode {
  const session = new WatchSession(page);
  return {
    View: () => <WatchView session={session} />,
    keys: () => keysOf(session),
    openRun: (run) => session.openLink(run),
    runToShare: () => {
      session.run.peek()?.player.pause();
      return session.described();
    },
  };
}
