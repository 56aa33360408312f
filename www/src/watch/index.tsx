// Watch: a real solver on a two-way timeline.
import type { Page, WatchMode } from "../puzzles/mode.ts";
import { WebStorage } from "../state/web-storage.ts";
import { keysOf } from "./keys.ts";
import { keepRun, recallRun } from "./reload.ts";
import { WatchSession } from "./session.ts";
import { WatchView } from "./WatchView.tsx";

export function createWatch(page: Page): WatchMode {
  // A frame shares its storage with the tab around it.
  const storage = new WebStorage(() => (window.top === window ? sessionStorage : null));
  const session = new WatchSession(page, recallRun(storage));
  const keep = (): void => keepRun(storage, session.toKeep());
  addEventListener("pagehide", keep);
  document.addEventListener("visibilitychange", keep);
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
