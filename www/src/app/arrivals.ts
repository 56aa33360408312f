// Whatever is pasted, dropped or chosen: our links are opened, our exports are imported, and all else
// goes to Contest.
import { fragmentIn } from "../state/link.ts";
import { EXPORT_OPENING_LENGTH, isExportFile } from "../state/saved-list.ts";
import { importGames } from "./import.ts";
import { openLink } from "./links.ts";
import type { Arrival } from "./paste-and-drop.ts";
import type { Shell } from "./shell.ts";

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

export function receive(shell: Shell, given: Arrival): void {
  const fragment = typeof given === "string" && fragmentIn(given);
  shell.showDialog(null);
  if (fragment) openLink(shell, fragment);
  else if (typeof given !== "string") takeFiles(shell, given);
  else if (isExportFile(given)) takeExport(shell, new Blob([given]));
  else shell.withContest((contest) => contest.receive(given));
}
