// Making share links, and opening the one in the address bar.
import { activeRoom, rooms } from "../puzzles/rooms.ts";
import { DAMAGED_LINK, LinkError, readLink, writeLink } from "../state/link.ts";
import { notify } from "../state/notices.ts";
import { activeKind, activePanel } from "../state/view.ts";
import { openRun, player } from "../watch/session.ts";

/** A link to the run being watched, or else to the board. */
export async function makeLink(withProgress: boolean): Promise<string> {
  const { kind, store } = activeRoom.peek();
  const watched = player.peek();
  const run = watched
    ? { ...watched.settings, strategies: [...watched.settings.strategies], step: watched.position.peek() }
    : undefined;
  // A run may start from the player's moves, so its link always holds them.
  const fragment = await writeLink({ kind, game: store.shared(withProgress || run !== undefined), run });
  return `${location.href.split("#")[0]}#${fragment}`;
}

async function openLink(): Promise<void> {
  const fragment = location.hash.slice(1);
  if (fragment === "") return;
  // Otherwise a reload would open the link again, over the moves made since.
  history.replaceState(null, "", location.pathname + location.search);
  try {
    const { kind, game, run } = await readLink(fragment);
    const { store, strategies } = rooms[kind];
    if (run?.strategies.some((id) => !strategies.some((known) => known.id === id))) {
      throw new LinkError(DAMAGED_LINK);
    }
    const hadMoves = store.canUndo.peek();
    store.startShared(game);
    activeKind.value = kind;
    activePanel.value = "play";
    if (run) openRun({ strategies: run.strategies, seed: run.seed }, run.step);
    if (hadMoves) notify("Link opened. Your own game is one Undo away, and under Saved games.");
  } catch (error) {
    notify(error instanceof LinkError ? error.message : DAMAGED_LINK, { problem: true });
  }
}

export function followLinks(): void {
  addEventListener("hashchange", openLink);
  openLink();
}
