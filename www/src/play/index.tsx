// Play: solving a puzzle by hand.
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import type { Page, PlayMode } from "../puzzles/mode.ts";
import type { Results } from "../state/results.ts";
import type { KeyBinding, KeyTable } from "../ui/keys.ts";
import { NoticeLine } from "../ui/NoticeLine.tsx";
import { useLoaded } from "../ui/useLoaded.ts";
import type { Kind } from "../worker/protocol.ts";
import { PlayView } from "./PlayView.tsx";
import { PlaySession } from "./session.ts";
import "./play.css";

const CHECK_DATE_EVERY_MS = 1000;
const UNCHANGED_COPY = "unchanged";

function keysOf(session: PlaySession): KeyTable {
  const { advisor, maker, paused, play } = session;
  const closeAdvice = (): boolean => {
    const wasOpen = advisor.advice.peek() !== null || advisor.task.isRunning.peek();
    advisor.close();
    return wasOpen;
  };
  const pause = { keys: ["P"], effect: "Pause, or go on", run: () => session.togglePause() };
  const touching = (binding: KeyBinding): KeyBinding => ({
    ...binding,
    run(press): unknown {
      const answer = binding.run(press);
      if (answer !== false) session.touch();
      return answer;
    },
  });
  if (session.isAwaited.value) return [];
  if (maker.progress.value) return [{ keys: ["Escape"], effect: "Cancel", run: () => maker.drop() }];
  if (paused.value) return [pause];
  return [
    { keys: ["Escape"], effect: "Close the hint", run: closeAdvice },
    ...play.keys.map(touching),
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

/** Keeps the editor open through a reload. A copy that was not changed is not saved, so is made again. */
function keepEditor(session: PlaySession): void {
  const { store, editing, puzzle, page } = session;
  const name = `editing:${puzzle.kind}`;
  const edited = page.storage.tab.text(name);
  if (edited === store.savedId.peek()) editing.value = true;
  if (edited === UNCHANGED_COPY) session.openToday().then(() => session.edit());
  effect(() => {
    store.game.value;
    const id = store.isKept ? store.savedId.value : UNCHANGED_COPY;
    page.storage.tab.choose(name, editing.value ? id : "");
  });
}

/** Follows midnight, a change of time zone, and the wins of other tabs. */
function keepUpToDate(results: Results): void {
  const catchUp = (): void => {
    results.checkDate();
    results.refresh();
  };
  addEventListener("focus", catchUp);
  document.addEventListener("visibilitychange", catchUp);
  // Not a timer for midnight, which sleep or travel would put wrong.
  setInterval(() => results.checkDate(), CHECK_DATE_EVERY_MS);
  results.checkDate();
}

export async function createPlayMode(page: Page): Promise<PlayMode> {
  const sessions = new Map<Kind, PlaySession>();
  const load = async (kind: Kind): Promise<PlaySession> => {
    const open = page.puzzles[kind];
    const playModule = await open.puzzle.loadPlay();
    const known = sessions.get(kind);
    if (known) return known;
    const session = new PlaySession(page, open, playModule);
    sessions.set(kind, session);
    keepEditor(session);
    return session;
  };
  const OnePuzzle = ({ kind }: { kind: Kind }): JSX.Element => {
    const session = useLoaded(() => load(kind), page.notices) ?? sessions.get(kind);
    return session ? <PlayView session={session} /> : <NoticeLine notices={page.notices} />;
  };
  keepUpToDate(page.storage.results);
  // If this fails, the view says so.
  await load(page.kind.peek()).catch(() => {});
  return {
    View: (): JSX.Element => <OnePuzzle key={page.kind.value} kind={page.kind.value} />,
    keys(): KeyTable {
      const session = sessions.get(page.kind.value);
      return session ? keysOf(session) : [];
    },
    async openDaily(kind, day, level): Promise<void> {
      // Not awaited: the view shows how the making goes.
      (await load(kind)).dailyGame(day, level);
    },
  };
}
