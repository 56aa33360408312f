// Watch: a real solver on a two-way timeline.
import type { Page, WatchMode } from "../puzzles/mode.ts";
import { Help } from "./Help.tsx";
import { keysOf } from "./keys.ts";
import { FRESH_RUN, programPlan } from "./plan.ts";
import { ProgramSource } from "./recording/source.ts";
import { keepThroughReload } from "./reload.ts";
import { WatchSession } from "./session.ts";
import { WatchView } from "./WatchView.tsx";

export function createWatch(page: Page): WatchMode {
  const kept = keepThroughReload(page, () => session.toKeep());
  const session: WatchSession = new WatchSession(page, kept);
  return {
    View: () => <WatchView session={session} />,
    keys: () => keysOf(session),
    Help,
    isPresenting: session.isPresenting,
    openRun: (clues, run) => session.openLink(clues, run),
    openGame: (clues) => session.open({ clues, origin: "Your game", run: FRESH_RUN }),
    openCase: (clues) => session.openCase(clues),
    watchProgram: (program, clues, kattis = false) =>
      session.open(programPlan(new ProgramSource(clues, { program, kattis }))),
    openSteps: (text, name) =>
      session.open(programPlan(new ProgramSource(session.currentBoard(), { text, name }))),
    toShare: () => {
      const open = session.run.peek();
      open?.player.pause();
      const { clues, source, run } = session.currentPlan();
      // A link can hold our strategies, but not the steps of another source.
      return { clues, run: open && !source ? run : undefined };
    },
  };
}
