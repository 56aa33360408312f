// Whatever is pasted, dropped or chosen: our links are opened, our exports are imported, a program's
// steps go to Watch, and all else goes to Contest.

import { fragmentIn } from "../state/link.ts";
import { isExportFile } from "../state/saved-list.ts";
import { decoded } from "../ui/transfer.ts";
import { importGames } from "./import.ts";
import { openLink } from "./links.ts";
import type { Arrival } from "./paste-and-drop.ts";
import type { Shell } from "./shell.ts";
import { hasSteps } from "./steps.ts";

/** A longer text is left to Contest, whose reading can be cancelled. */
const LONGEST_STRAY = 100_000;

/** Other lines may come before a program's first step. */
const OPENING_LENGTH = 1 << 20;

function takeExport(shell: Shell, file: Blob): void {
  const { storage, notices } = shell;
  importGames(storage.saved, file).then(
    (message) => notices.show(message, { action: { label: "Show", run: () => shell.showDialog("games") } }),
    (error: unknown) => notices.showError(error),
  );
}

/** An input that comes with the steps is their case, so it is read first. */
function takeSteps(shell: Shell, steps: File, others: readonly File[]): void {
  const play = (): unknown => shell.withWatch((watch) => watch.openSteps(steps, steps.name));
  if (others.length === 0) return void play();
  shell.withContest(async (contest) => {
    await contest.receive(others);
    if (await contest.offerOpenCase()) return void play();
    // Contest stays on show, to say what is wrong with the input.
    shell.notices.show(`${steps.name} came without an input that could be read.`, {
      action: { label: "Watch it anyway", run: play },
    });
  });
}

async function takeFiles(shell: Shell, files: readonly File[]): Promise<void> {
  const others: File[] = [];
  let steps: File | undefined;
  for (const file of files) {
    // Contest says what is wrong with a file that cannot be read.
    const opening = await decoded(file.slice(0, OPENING_LENGTH)).catch(() => "");
    if (isExportFile(opening)) takeExport(shell, file);
    else if (hasSteps(opening, file.name)) steps = file;
    else others.push(file);
  }
  if (steps) takeSteps(shell, steps, others);
  else if (others.length > 0) shell.withContest((contest) => contest.receive(others));
}

/** A text that is no puzzle may have been pasted by mistake, so it leaves the board on show. */
async function takeText(shell: Shell, text: string): Promise<void> {
  if (hasSteps(text.slice(0, OPENING_LENGTH))) {
    return shell.withWatch((watch) => watch.openSteps(new Blob([text])));
  }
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
