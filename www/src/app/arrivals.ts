// Whatever is pasted, dropped or chosen: our links are opened, our exports are imported, and all else
// goes to Contest.
import { fragmentIn } from "../state/link.ts";
import { EXPORT_OPENING_LENGTH, isExportFile } from "../state/saved-list.ts";
import { importGames } from "./import.ts";
import { openLink } from "./links.ts";
import type { Arrival } from "./paste-and-drop.ts";
import type { Shell } from "./shell.ts";

/** A longer text is left to Contest, whose reading can be cancelled. */
const LONGEST_STRAY = 100_000;

function takeExport(shell: Shell, file: Blob): void {
  const { storage, notices } = shell;
  importGames(storage.saved, file).then(
    (message) => notices.show(message, { action: { label: "Show", run: () => shell.showDialog("games") } }),
    (error: unknown) => notices.showError(error),
  );
}

async function takeFiles(shell: Shell, files: readonly File[]): Promise<void> {
  const others: File[] = [];
  for (const file of files) {
    // Contest says what is wrong with a file that cannot be read.
    const opening = await file
      .slice(0, EXPORT_OPENING_LENGTH)
      .text()
      .catch(() => "");
    if (isExportFile(opening)) takeExport(shell, file);
    else others.push(file);
  }
  if (others.length > 0) shell.withContest((contest) => contest.receive(others));
}

/** A text that is no puzzle may have been pasted by mistake, so it leaves the board on show. */
async function takeText(shell: Shell, text: string): Promise<void> {
  const openInContest = (): void => shell.withContest((contest) => contest.receive(text));
  if (shell.mode.peek() === "contest") return openInContest();
  // If the worker fails, Contest keeps the text.
  const isStray = await shell.workers.quick
    .call("isStrayText", text.slice(0, LONGEST_STRAY + 1))
    .catch(() => false);
  if (!isStray || text.length > LONGEST_STRAY) return openInContest();
  shell.notices.show("That text is not a puzzle.", {
    action: { label: "Open it in Contest", run: openInContest },
  });
}

export function receive(shell: Shell, given: Arrival): void {
  const fragment = typeof given === "string" && fragmentIn(given);
  shell.showDialog(null);
  if (fragment) openLink(shell, fragment);
  else if (typeof given !== "string") takeFiles(shell, given);
  else if (isExportFile(given)) takeExport(shell, new Blob([given]));
  else takeText(shell, given);
}
