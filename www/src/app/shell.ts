// The state of the page around its modes: which puzzle, which mode, which dialog.
import {
  batch,
  computed,
  effect,
  type ReadonlySignal,
  type Signal,
  signal,
  untracked,
} from "@preact/signals";
import type { ContestMode, Mode, ModeName, Page, PlayMode, WatchMode } from "../puzzles/mode.ts";
import type { OpenPuzzle, Puzzle } from "../puzzles/puzzle.ts";
import type { Notices } from "../state/notices.ts";
import type { Settings } from "../state/settings.ts";
import type { PageStorage } from "../state/storage.ts";
import type { Kind } from "../worker/protocol.ts";
import type { Workers } from "../worker/workers.ts";

export type DialogName = "games" | "share" | "settings" | "help" | "print";

export const MODE_TITLES: Readonly<Record<ModeName, string>> = {
  play: "Play",
  watch: "Watch",
  contest: "Contest",
};

interface Modes {
  play: PlayMode;
  watch: WatchMode;
  contest: ContestMode;
}

export type ModeLoaders = { [Name in ModeName]: (page: Page) => Promise<Modes[Name]> };

interface ShellParts {
  puzzles: readonly Puzzle[];
  loaders: ModeLoaders;
  workers: Workers;
  notices: Notices;
  settings: Settings;
  storage: PageStorage;
  dialog: Signal<DialogName | null>;
  /** The query of the page's address. */
  address?: string;
}

export class Shell implements Page {
  readonly workers: Workers;
  readonly notices: Notices;
  readonly settings: Settings;
  readonly storage: PageStorage;
  readonly dialog: Signal<DialogName | null>;
  readonly puzzles: Readonly<Record<Kind, OpenPuzzle>>;
  readonly kind: Signal<Kind>;
  readonly mode: Signal<ModeName>;
  readonly current: ReadonlySignal<OpenPuzzle> = computed(() => this.puzzles[this.kind.value]);
  readonly temporaryGame: Page["temporaryGame"] = signal(null);
  /** What Share shares in Play and Contest. */
  readonly subject: ReadonlySignal<object> = computed(() => {
    const { kind, game } = this.temporaryGame.value ?? {};
    return (kind === this.kind.value && game) || this.current.value.store.game.value;
  });
  /** The modes that have been opened. */
  readonly modes: Signal<Partial<Modes>> = signal({});
  private readonly loading = new Map<ModeName, Promise<Mode>>();

  constructor(private readonly parts: ShellParts) {
    const { puzzles, storage, notices } = parts;
    this.workers = parts.workers;
    this.notices = notices;
    this.settings = parts.settings;
    this.storage = storage;
    this.dialog = parts.dialog;
    this.puzzles = Object.fromEntries(
      puzzles.map((puzzle) => [puzzle.kind, { puzzle, store: storage.stores.get(puzzle.kind) }]),
    ) as Record<Kind, OpenPuzzle>;

    const lastPlayed = puzzles.find(({ kind }) => kind === storage.lastKind);
    this.kind = signal((lastPlayed ?? (puzzles[0] as Puzzle)).kind);
    this.mode = signal(storage.endedOnInput ? "contest" : "play");
    this.goTo(parts.address ?? "");
    effect(() => {
      const mode = this.mode.value;
      if (mode === "play") this.temporaryGame.value = null;
      untracked(() => this.load(mode)).catch(() => {});
    });
  }

  /** Switches puzzle or mode for the user, and dismisses the notice that belonged to the last. */
  choose({ kind, mode }: { kind?: Kind; mode?: ModeName }): void {
    batch(() => {
      this.notices.dropStale();
      this.notices.announce("");
      if (kind) this.kind.value = kind;
      if (mode) this.mode.value = mode;
    });
  }

  /** Shows the puzzle and the mode that an address's query names. What it does not name stays as it is. */
  goTo(address: string): void {
    const query = new URLSearchParams(address);
    const kind = query.get("puzzle") ?? "";
    const mode = query.get("mode") ?? "";
    if (Object.hasOwn(this.puzzles, kind)) this.kind.value = kind as Kind;
    if (Object.hasOwn(MODE_TITLES, mode)) this.mode.value = mode as ModeName;
  }

  showDialog(name: DialogName | null): void {
    this.dialog.value = name;
  }

  async openDaily(kind: Kind, day: string, level: string): Promise<void> {
    // If the puzzle cannot be loaded, its view says so.
    await (await this.load("play")).openDaily(kind, day, level).catch(() => {});
    this.choose({ kind, mode: "play" });
  }

  async withWatch(use: (watch: WatchMode) => void): Promise<void> {
    const watch = await this.load("watch").catch(() => null);
    if (!watch) return;
    use(watch);
    this.mode.value = "watch";
  }

  withContest(use: (contest: ContestMode) => Promise<void>): void {
    this.mode.value = "contest";
    this.load("contest").then(use, () => {});
  }

  /** Loads a mode without showing it. If it rejects, the user has been told. */
  load<Name extends ModeName>(name: Name): Promise<Modes[Name]> {
    const loading =
      this.loading.get(name) ??
      this.parts.loaders[name](this).then(
        (mode) => {
          this.modes.value = { ...this.modes.peek(), [name]: mode };
          return mode;
        },
        (error: unknown) => {
          this.loading.delete(name);
          this.notices.show(`${MODE_TITLES[name]} could not be loaded. Your work is safe.`, {
            problem: true,
            action: { label: "Reload", run: () => location.reload() },
          });
          throw error;
        },
      );
    this.loading.set(name, loading);
    return loading as Promise<Modes[Name]>;
  }
}

export interface DialogProps {
  shell: Shell;
  onClose: () => void;
}
