// One game, contest input or program in Saved games.
import { FileCode, FileText, Pencil, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { dayName, helpWords } from "../play/wording.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { localDay } from "../state/days.ts";
import type { SavedEntry, SavedList } from "../state/saved-list.ts";
import { Button } from "../ui/Button.tsx";
import { clockTime, counted } from "../ui/figures.ts";

const MAX_NAME_LENGTH = 80;
const LANGUAGE_TITLES = { python: "Python", c: "C", cpp: "C++", wasm: "WebAssembly" };

function timeOfUse(usedAt: number): string {
  const date = new Date(usedAt);
  if (localDay(date) !== localDay()) return date.toLocaleDateString("en", { dateStyle: "medium" });
  return `Today, ${date.toLocaleTimeString("en", { timeStyle: "short" })}`;
}

function titleOf(entry: SavedEntry, puzzle: Puzzle): string {
  if (entry.name) return entry.name;
  if (entry.type !== "game") return `${puzzle.title} ${entry.type}`;
  return entry.daily ? `Daily ${puzzle.title}, ${dayName(entry.daily)}` : puzzle.title;
}

function detailsOf(entry: SavedEntry, saved: SavedList): string {
  if (entry.type === "input") {
    const runs = saved.runsOf(entry).length;
    return `${entry.summary || entry.opening || "Empty"}${runs > 0 ? ` · ${counted(runs, "run")}` : ""}`;
  }
  if (entry.type === "program") {
    const size = counted(entry.size, entry.language === "wasm" ? "byte" : "line");
    return `${LANGUAGE_TITLES[entry.language]} · ${size}`;
  }
  const { level, progress, won, helped, hints, seconds } = entry;
  const help = helped ? " with help" : hints > 0 ? ` with ${helpWords(entry)}` : "";
  const status = won ? `solved${help}` : progress;
  return [level, status, seconds > 0 && clockTime(seconds)].filter(Boolean).join(" · ");
}

interface Props {
  entry: SavedEntry;
  puzzle: Puzzle;
  saved: SavedList;
  place: [position: number, size: number];
  onOpen(): void;
  onRename(name: string): void;
  /** Whether it is marked for deleting. */
  isMarked: boolean;
  onMark(): void;
}

function Thumbnail({ entry, puzzle, saved }: Pick<Props, "entry" | "puzzle" | "saved">): JSX.Element {
  const [game, setGame] = useState<object | null>(null);
  useEffect(() => {
    if (entry.type === "game") saved.position(entry).then(setGame);
  }, [entry.revision]);
  return (
    <span class="saved-picture board-box" aria-hidden="true" inert>
      {entry.type === "input" && <FileText size={28} />}
      {entry.type === "program" && <FileCode size={28} />}
      {game && <puzzle.Picture game={game} label="" />}
    </span>
  );
}

export function SavedRow(props: Props): JSX.Element {
  const { entry, puzzle, saved, place, onOpen, onRename, isMarked, onMark } = props;
  const [renaming, setRenaming] = useState<"not-begun" | "open" | "closed">("not-begun");
  const row = useRef<HTMLLIElement>(null);
  // The control that had the focus has just been replaced.
  useLayoutEffect(() => {
    if (renaming !== "not-begun") row.current?.querySelector<HTMLElement>("input, .saved-open")?.focus();
  }, [renaming]);
  const title = titleOf(entry, puzzle);
  const finish = (): void => setRenaming("closed");
  const rename = (event: SubmitEvent): void => {
    event.preventDefault();
    onRename((row.current?.querySelector("input")?.value ?? "").trim());
    finish();
  };
  const cancelOnEscape = (event: KeyboardEvent): void => {
    if (event.key !== "Escape" || renaming !== "open") return;
    event.preventDefault();
    finish();
  };

  const form = (
    <form key="rename" onSubmit={rename}>
      <input
        type="text"
        aria-label="Name"
        maxLength={MAX_NAME_LENGTH}
        defaultValue={entry.name}
        placeholder={title}
      />
      <button type="submit" class="button primary">
        Save
      </button>
      <Button label="Cancel" onClick={finish} />
    </form>
  );
  const shown = (
    <div key="show">
      <button
        type="button"
        class="saved-open"
        aria-current={saved.isOnBoard(entry) || undefined}
        onClick={onOpen}
      >
        <Thumbnail entry={entry} puzzle={puzzle} saved={saved} />
        <span class="saved-words">
          <strong>{title}</strong> <span>{detailsOf(entry, saved)}</span>{" "}
          <span class="muted">{saved.isOnBoard(entry) ? "On the board" : timeOfUse(entry.usedAt)}</span>
        </span>
      </button>
      <Button label="Rename" icon={Pencil} iconOnly look="quiet" onClick={() => setRenaming("open")} />
      <Button label="Delete" icon={Trash2} iconOnly look="quiet" pressed={isMarked} onClick={onMark} />
    </div>
  );
  return (
    <li
      ref={row}
      class="saved-row"
      aria-posinset={place[0]}
      aria-setsize={place[1]}
      onKeyDown={cancelOnEscape}
    >
      {renaming === "open" ? form : shown}
    </li>
  );
}
