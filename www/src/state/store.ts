// One puzzle's game, its history and its clock. Every change to a board goes through here.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { changedFields, freshId, type GameFormat, isSame, withFields } from "./format.ts";
import { type Doc, type History, lastPositions, present, pushed, type Source, stepped } from "./history.ts";
import { readSave, type Save, writeSave } from "./save-format.ts";
import { browserStorages, Shelf, type Storages } from "./shelf.ts";

export interface SavedGame {
  summary: string;
  resume(): void;
}

export interface SavedElsewhere {
  /** Null if the save cannot be read. */
  savedAt: number | null;
  games: SavedGame[];
  remove(): void;
}

export class GameStore<Game extends object> {
  private readonly shelf: Shelf;
  private readonly history: Signal<History<Game>>;
  private readonly clocks: Signal<Record<string, number>>;
  private unsaved = false;
  private played = false;

  readonly doc: ReadonlySignal<Doc<Game>> = computed(() => present(this.history.value));
  readonly game: ReadonlySignal<Game> = computed(() => this.doc.value.game);
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.history.value.index > 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(
    () => this.history.value.index < this.history.value.docs.length - 1,
  );
  /** Time played on this game. Undo does not turn it back. */
  readonly seconds: ReadonlySignal<number> = computed(() => this.clocks.value[this.doc.value.id] ?? 0);

  /** `first` is what a first visit opens on. */
  constructor(
    kind: string,
    private readonly format: GameFormat<Game>,
    first: Game,
    storages: Storages = browserStorages,
  ) {
    this.shelf = new Shelf(kind, storages);
    const save = this.shelf.restore((text) => readSave(format, text));
    this.history = signal(
      save?.history ?? { docs: [{ id: freshId(), game: first, source: null }], index: 0 },
    );
    this.clocks = signal(save?.clocks ?? {});
  }

  /** One undoable move. A move that changes nothing is dropped. */
  move(changes: Partial<Game>): void {
    const doc = this.doc.peek();
    const changed = changedFields(doc.game, { ...doc.game, ...changes });
    if (Object.keys(changed).length > 0) this.push({ ...doc, game: { ...doc.game, ...changed } });
  }

  /** Puts another game on the board, as one undoable move. */
  start(game: Game, source: Source | null = null): void {
    const doc = this.doc.peek();
    if (isSame(game, doc.game) && isSame(source, doc.source)) return;
    this.push({ id: freshId(), game, source });
  }

  undo(): void {
    this.setHistory(stepped(this.history.peek(), -1));
  }

  redo(): void {
    this.setHistory(stepped(this.history.peek(), 1));
  }

  /** Counts a second of play. It is saved with the next move, or when the page is left. */
  tick(): void {
    this.clocks.value = { ...this.clocks.peek(), [this.doc.peek().id]: this.seconds.peek() + 1 };
  }

  /** Writes what is not saved yet. Time alone never makes a tab take a slot of its own. */
  flush(): void {
    if (!this.unsaved && !(this.played && this.shelf.isOwn())) return;
    this.unsaved = false;
    const history = this.history.peek();
    const ids = new Set(history.docs.map((doc) => doc.id));
    const clocks = Object.fromEntries(Object.entries(this.clocks.peek()).filter(([id]) => ids.has(id)));
    this.shelf.write(writeSave(this.format, { history, clocks, savedAt: Date.now() }));
  }

  /** The game as a link holds it. */
  shared(withProgress: boolean): Record<string, unknown> {
    const game = this.game.peek();
    return changedFields(this.format.blank, withProgress ? game : this.format.withoutProgress(game));
  }

  /** Throws, and changes nothing, unless `fields` make a valid game. */
  startShared(fields: Record<string, unknown>): void {
    this.start(withFields(this.format, this.format.blank, fields));
  }

  /** This tab's other games, newest first. */
  earlierGames(): SavedGame[] {
    const save = { history: this.history.value, clocks: this.clocks.peek() };
    return this.gamesOf(save, this.doc.value.id);
  }

  savedElsewhere(): SavedElsewhere[] {
    const saves = this.shelf.others().map(([key, text]): SavedElsewhere => {
      const remove = (): void => this.shelf.remove(key);
      try {
        const save = readSave(this.format, text);
        return { savedAt: save.savedAt, games: this.gamesOf(save, null), remove };
      } catch {
        return { savedAt: null, games: [], remove };
      }
    });
    return saves.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  }

  private gamesOf({ history, clocks }: Omit<Save<Game>, "savedAt">, except: string | null): SavedGame[] {
    const { docs, index } = history;
    // Where a game was partly undone, its position is the one that was left on the board.
    return lastPositions([...docs.slice(index + 1), ...docs.slice(0, index + 1)])
      .filter((doc) => doc.id !== except)
      .reverse()
      .map((doc) => ({
        summary: this.format.summary(doc.game),
        resume: (): void => {
          const id = except === null ? freshId() : doc.id;
          this.clocks.value = { ...this.clocks.peek(), [id]: clocks[doc.id] ?? 0 };
          this.push({ ...doc, id });
        },
      }));
  }

  private push(doc: Doc<Game>): void {
    this.setHistory(pushed(this.history.peek(), doc));
  }

  private setHistory(history: History<Game>): void {
    if (history === this.history.peek()) return;
    this.history.value = history;
    // Once for a burst of moves, and after the move has been drawn.
    if (!this.unsaved) setTimeout(() => this.flush(), 30);
    this.unsaved = true;
    this.played = true;
  }
}

/** A store as the shell sees it, whatever its game. */
export type AnyStore = Omit<GameStore<object>, "move" | "start">;
