// Importing a file of saved games, from the dialog or by dropping it on the page.
import type { SavedList } from "../state/saved-list.ts";
import { counted, figure } from "../ui/figures.ts";

/** Says how it went, or rejects with a sentence for the user. */
export async function importGames(saved: SavedList, file: Blob): Promise<string> {
  const { added, alreadyHere, damaged } = await saved.import(await file.text());
  const sentences = [
    added > 0 ? `Imported ${counted(added, "item")}.` : "Nothing was imported.",
    alreadyHere > 0 && `${counted(alreadyHere, "was", "were")} here already.`,
    damaged > 0 && `${figure(damaged)} could not be read.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
