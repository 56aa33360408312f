// Whatever is pasted, dropped or chosen: one of our links is opened, and all else goes to Contest.
import { fragmentIn } from "../state/link.ts";
import { isTyping } from "../ui/keys.ts";
import { openLink } from "./links.ts";
import type { Shell } from "./shell.ts";

export function receive(shell: Shell, given: string | readonly File[]): void {
  const fragment = typeof given === "string" && fragmentIn(given);
  shell.dialog.value = null;
  if (fragment) openLink(shell, fragment, (run) => shell.openRun(run));
  else shell.withContest((contest) => contest.receive(given));
}

export function listenForArrivals(shell: Shell): void {
  const take = (event: Event, data: DataTransfer | null): void => {
    const [files, text] = [[...(data?.files ?? [])], data?.getData("text/plain") ?? ""];
    // A spreadsheet copies a picture of its cells along with their text.
    const given = event.type === "paste" && text.trim() ? text : files.length > 0 ? files : text;
    const isForField = typeof given === "string" && (isTyping(event) || !given.trim());
    if (isForField || event.defaultPrevented) return;
    event.preventDefault();
    receive(shell, given);
  };
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("drop", (event) => take(event, event.dataTransfer));
  addEventListener("dragover", (event) => isTyping(event) || event.preventDefault());
}
