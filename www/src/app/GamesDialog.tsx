// Saved games: every game and contest input, to resume, rename, delete, export and import.
import "./dialogs.css";
import { batch } from "@preact/signals";
import { Download, ListChecks, Upload } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { localDay } from "../state/days.ts";
import type { SavedEntry } from "../state/saved-list.ts";
import type { StorageFailure } from "../state/storage.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Segmented } from "../ui/fields.tsx";
import { counted, figure } from "../ui/figures.ts";
import { chooseFile, download } from "../ui/transfer.ts";
import { VirtualList } from "../ui/VirtualList.tsx";
import type { Kind } from "../worker/protocol.ts";
import { importGames } from "./import.ts";
import { SavedRow } from "./SavedRow.tsx";
import type { DialogProps } from "./shell.ts";

const ROW_HEIGHT = 76;

const ADVICE: Record<StorageFailure, string> = {
  full: "Your latest work is not saved: delete something here or under Runs in Contest, or export.",
  "too-long": "An input is too long to be saved. It lasts until you leave.",
  lost: "Your saved games are out of reach until you reload the page.",
  off: "Your work is not saved: export it before you leave.",
};

export function GamesDialog({ shell, onClose }: DialogProps): JSX.Element {
  const { saved } = shell.storage;
  const [entries, setEntries] = useState<SavedEntry[] | null>(null);
  const [filter, setFilter] = useState("all");
  const [markedIds, setMarkedIds] = useState<readonly string[]>([]);
  const [status, setStatus] = useState("");
  const listBox = useRef<HTMLDivElement>(null);

  /** Runs `action`, shows its message or its error, and reads the list again. */
  const act = async (action: () => Promise<string>): Promise<void> => {
    setStatus(await action().catch((error: Error) => error.message));
    setEntries(await saved.list());
  };
  useLayoutEffect(() => void act(() => shell.storage.flush().then(() => "")), []);

  const puzzleOf = ({ kind }: SavedEntry): Puzzle => shell.puzzles[kind as Kind].puzzle;
  const open = async (entry: SavedEntry): Promise<void> => {
    if (entry.type === "input") shell.withContest((contest) => contest.openSaved(entry.id));
    else if (entry.type === "program") shell.withContest((contest) => contest.openSavedProgram(entry.id));
    else if (await saved.resume(entry)) {
      batch(() => {
        shell.kind.value = puzzleOf(entry).kind;
        shell.mode.value = "play";
      });
    }
    onClose();
  };
  const exportAll = async (): Promise<string> => {
    download(`gridwright-games-${localDay()}.json`, await saved.export());
    return "Exported. Import the file in any browser to get everything back.";
  };
  const importFile = (file: File): unknown => act(() => importGames(saved, file));

  const shown = (entries ?? []).filter(({ kind }) => filter === "all" || kind === filter);
  const marked = shown.filter(({ id }) => markedIds.includes(id));
  const toggleMark = (id: string): void =>
    setMarkedIds(markedIds.includes(id) ? markedIds.filter((other) => other !== id) : [...markedIds, id]);
  const removeMarked = async (): Promise<string> => {
    listBox.current?.focus();
    setMarkedIds([]);
    for (const entry of marked) await saved.remove(entry);
    return `Deleted ${counted(marked.length, "item")}.`;
  };
  const filters = Object.values(shell.puzzles).map(({ puzzle }) => [puzzle.kind, puzzle.title] as const);
  const row = (index: number): JSX.Element => {
    const entry = shown[index] as SavedEntry;
    return (
      <SavedRow
        key={entry.id}
        entry={entry}
        puzzle={puzzleOf(entry)}
        saved={saved}
        place={[index + 1, shown.length]}
        onOpen={() => open(entry)}
        onRename={(name) => act(() => saved.rename(entry, name).then(() => "Renamed."))}
        isMarked={markedIds.includes(entry.id)}
        onMark={() => toggleMark(entry.id)}
      />
    );
  };
  const failure = shell.storage.failure.value;
  const message = failure ? (
    <>
      <strong>{ADVICE[failure]}</strong> {status}
    </>
  ) : (
    status || "A browser may clear what it stores. Export keeps a copy."
  );
  return (
    <Dialog title="Saved games" onClose={onClose}>
      <Segmented label="Show" options={[["all", "All"], ...filters]} value={filter} onChange={setFilter} />
      <div class="saved-list outlined" ref={listBox} tabIndex={-1}>
        {shown.length > 0 ? (
          <VirtualList
            key={filter}
            role="list"
            aria-label="Saved games"
            count={shown.length}
            rowHeight={ROW_HEIGHT}
          >
            {row}
          </VirtualList>
        ) : (
          entries &&
          failure !== "lost" && (
            <p class="muted">Nothing is saved here yet. Games and contest inputs appear as you use them.</p>
          )
        )}
      </div>
      <div class="row">
        <Button label="Export all" icon={Download} onClick={() => act(exportAll)} />
        <Button
          label="Import"
          icon={Upload}
          onClick={() => chooseFile(importFile, ".json,application/json")}
        />
      </div>
      <div class="saved-status">
        <p role="status" class="muted">
          {marked.length > 0 ? `${figure(marked.length)} marked.` : message}
        </p>
        {marked.length > 0 && (
          <>
            <Button
              label="Mark all"
              icon={ListChecks}
              iconOnly
              onClick={() => setMarkedIds(shown.map(({ id }) => id))}
            />
            <Button label="Delete for good" look="primary" onClick={() => act(removeMarked)} />
          </>
        )}
      </div>
    </Dialog>
  );
}
