// Importing a file of saved games, from the dialog or by dropping it on the page.
import type { SavedList } from "../state/saved-list.ts";
import { counted, figure } from "../ui/figures.ts";
import { decoded } from "../ui/transfer.ts";

/** Says how it went, or rejects with a sentence for the user. */
export async function importGames(saved: SavedList, file: Blob): Promise<string> {
  const { added, alreadyHere, damaged, results, settings } = await saved.import(await decoded(file));
  const amounts = Object.entries({ item: added, result: results, setting: settings });
  const imported = amounts.filter(([, count]) => count > 0).map(([noun, count]) => counted(count, noun));
  const sentences = [
    imported.length > 0
      ? `Imported ${new Intl.ListFormat("en-GB").format(imported)}.`
      : "Nothing was imported.",
    alreadyHere > 0 && `${counted(alreadyHere, "was", "were")} here already.`,
    damaged > 0 && `${figure(damaged)} could not be read.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
