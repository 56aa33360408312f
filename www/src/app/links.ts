// Opening links: the one in the address bar, and pasted ones.

import { batch, effect } from "@preact/signals";
import type { OpenPuzzle } from "../puzzles/puzzle.ts";
import { isSame, withFields } from "../state/format.ts";
import { DAMAGED_LINK, LinkError, readLink } from "../state/link.ts";
import type { Shell } from "./shell.ts";

function showInAddressBar(fragment: string): void {
  history.replaceState(null, "", location.pathname + location.search + (fragment && `#${fragment}`));
}

/** A presentation inside another site's page, which must not even read the visitor's saved games. */
export async function isFramedPresentation(): Promise<boolean> {
  if (window.top === window) return false;
  return (await readLink(location.hash.slice(1)).catch(() => null))?.run?.present === true;
}

async function putOnBoard({ puzzle, store }: OpenPuzzle, game: object, isRun: boolean): Promise<void> {
  const hasItsClues = (): boolean => isSame(puzzle.puzzleOf(store.game.peek()), puzzle.puzzleOf(game));
  if (isRun && hasItsClues()) return;
  // Moves that come with a link took no time, so they must not set a best time.
  const hasMoves = !isSame(game, puzzle.format.withoutProgress(game));
  // Nor does a link to the puzzle on the board wash away the solver's help with it.
  const helped = hasMoves || (store.facts.peek().helped && hasItsClues());
  await store.start(game, { origin: `link ${JSON.stringify(game)}`, helped });
  // The game that was resumed may have had its clues edited since.
  if (isRun && !hasItsClues()) await store.start(game, { helped });
}

/** Opens a link's fragment, or says what is wrong with it. */
export async function openLink(page: Shell, fragment: string): Promise<void> {
  try {
    const { kind, game: fields, run } = await readLink(fragment);
    const open = Object.values(page.puzzles).find(({ puzzle }) => puzzle.kind === kind);
    if (!open) throw new LinkError(DAMAGED_LINK);
    const { format } = open.puzzle;
    const game = withFields(format, format.blank, fields);
    batch(() => {
      page.kind.value = open.puzzle.kind;
      if (!run) page.mode.value = "play";
    });
    // A presentation leaves the visitor's games as they are.
    if (!run?.present) await putOnBoard(open, game, run !== undefined);
    if (run) await page.openRun(run, run.present ? game : undefined);
    // A game is saved, and a reload finds it. A run is not, so its link stays.
    showInAddressBar(run ? fragment : "");
  } catch (error) {
    showInAddressBar("");
    page.notices.show(error instanceof LinkError ? error.message : DAMAGED_LINK, { problem: true });
  }
}

/** Opens the link in the address bar, now and whenever it changes. */
export async function followLinks(page: Shell): Promise<void> {
  const open = async (): Promise<void> => {
    if (location.hash.length > 1) await openLink(page, location.hash.slice(1));
  };
  addEventListener("hashchange", open);
  await open();
  // A run's link goes when the user leaves that run.
  let shown: unknown[] | null = null;
  effect(() => {
    const now = [page.mode.value, page.current.value.store.id.value];
    if (shown && !isSame(shown, now)) showInAddressBar("");
    shown = now;
  });
}
