// Opening links: the one in the address bar, and pasted ones.
import { batch, effect } from "@preact/signals";
import { recogniseDaily } from "../play/daily.ts";
import { isSame, withFields } from "../state/format.ts";
import { DAMAGED_LINK, type DailyLink, LinkError, readDailyLink, readLink } from "../state/link.ts";
import { showFragment } from "./address.ts";
import type { Shell } from "./shell.ts";

/** A presentation inside another site's page, which must not even read the visitor's saved games. */
export async function isFramedPresentation(): Promise<boolean> {
  if (window.top === window) return false;
  return (await readLink(location.hash.slice(1)).catch(() => null))?.run?.present === true;
}

async function openDaily(shell: Shell, { kind, day, level }: DailyLink): Promise<void> {
  const puzzle = Object.values(shell.puzzles).find((open) => open.puzzle.kind === kind)?.puzzle;
  if (!puzzle?.levels.includes(level)) throw new LinkError(DAMAGED_LINK);
  await shell.openDaily(puzzle.kind, day, level);
  showFragment("");
}

/** Opens a link's fragment, or says what is wrong with it. */
export async function openLink(shell: Shell, fragment: string): Promise<void> {
  try {
    const named = readDailyLink(fragment);
    if (named) return await openDaily(shell, named);
    const { kind, game: fields, run, daily } = await readLink(fragment);
    const open = Object.values(shell.puzzles).find(({ puzzle }) => puzzle.kind === kind);
    if (!open) throw new LinkError(DAMAGED_LINK);
    const { format } = open.puzzle;
    const game = withFields(format, format.blank, fields);
    batch(() => {
      shell.kind.value = open.puzzle.kind;
      if (!run) shell.mode.value = "play";
    });
    // A run leaves the visitor's games as they are.
    if (run) await shell.withWatch((watch) => watch.openRun(open.puzzle.puzzleOf(game), run));
    else {
      await open.store.start(game, { origin: `link ${JSON.stringify(game)}` });
      shell.workers.task().run("", (job) => recogniseDaily(open, game, daily, job));
    }
    // A game is saved, and a reload finds it. A run is not, so its link stays.
    showFragment(run ? fragment : "");
  } catch (error) {
    showFragment("");
    shell.notices.show(error instanceof LinkError ? error.message : DAMAGED_LINK, { problem: true });
  }
}

/** Opens the link in the address bar, now and whenever it changes. */
export async function followLinks(shell: Shell): Promise<void> {
  const open = async (): Promise<void> => {
    if (location.hash.length > 1) await openLink(shell, location.hash.slice(1));
  };
  addEventListener("hashchange", open);
  await open();
  // Clears a run's link from the address bar when the mode or the game changes.
  let shown: unknown[] | null = null;
  effect(() => {
    const now = [shell.mode.value, shell.current.value.store.id.value];
    if (shown && !isSame(shown, now)) showFragment("");
    shown = now;
  });
}
