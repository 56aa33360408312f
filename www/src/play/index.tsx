// Play: solving a puzzle by hand.
import type { JSX } from "preact";
import type { Mode, Page } from "../puzzles/mode.ts";
import type { KeyTable } from "../ui/keys.ts";
import type { Kind } from "../worker/protocol.ts";
import { PlayView } from "./PlayView.tsx";
import { PlaySession } from "./session.ts";
import "./play.css";

function keysOf(session: PlaySession): KeyTable {
  const { advisor, paused, play } = session;
  const closeAdvice = (): boolean => {
    const wasOpen = advisor.advice.peek() !== null || advisor.task.isRunning.peek();
    advisor.close();
    return wasOpen;
  };
  const pause = { keys: ["P"], effect: "Pause, or go on", run: () => session.togglePause() };
  if (paused.value) return [pause];
  return [
    { keys: ["Escape"], effect: "Close the hint", run: closeAdvice },
    ...play.keys,
    { keys: ["H"], effect: "Hint; again for its next step", run: () => session.hint() },
    { keys: ["Ctrl+Z"], effect: "Undo", run: () => session.undo() },
    { keys: ["Ctrl+Shift+Z", "Ctrl+Y"], effect: "Redo", run: () => session.redo() },
    {
      keys: ["E"],
      effect: "Edit the puzzle, or play it",
      run: () => (session.editing.peek() ? session.finishEditing() : session.edit()),
    },
    pause,
  ];
}

export function createPlayMode(page: Page): Mode {
  const sessions = new Map<Kind, PlaySession>();
  const current = (): PlaySession => {
    const kind = page.kind.value;
    const session = sessions.get(kind) ?? new PlaySession(page, page.puzzles[kind]);
    sessions.set(kind, session);
    return session;
  };
  return {
    View: (): JSX.Element => <PlayView key={page.kind.value} session={current()} />,
    keys: (): KeyTable => keysOf(current()),
  };
}
