// Opens everything that the page saves. A `GameStore` (the game on one board), `Inputs`, `Results` and the
// `SavedList` all keep records in one `RecordCache`, which writes them to the `RecordDatabase`.
import { computed, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type DatabaseFailure, RecordDatabase } from "./database.ts";
import { GameStore, type StoredPuzzle } from "./game-store.ts";
import { Inputs } from "./inputs.ts";
import { migrateVersion1 } from "./migrate-v1.ts";
import type { NoticeOptions, Notices } from "./notices.ts";
import { Programs } from "./programs.ts";
import { RecordCache } from "./record-cache.ts";
import { streakOn } from "./result.ts";
import { Results } from "./results.ts";
import { Runs } from "./runs.ts";
import { SavedList } from "./saved-list.ts";
import { Settings } from "./settings.ts";
import { WebStorage } from "./web-storage.ts";

interface StorageOptions {
  puzzles: readonly StoredPuzzle[];
  notices: Pick<Notices, "show" | "dismiss">;
  /** Exported and imported with the games. */
  settings?: Settings;
  /** Opens Saved games, where space can be freed and games exported. */
  openSavedGames?: () => void;
  /** Reloads the page, which is what brings a lost database back. */
  reload?: () => void;
  /** Reads and writes nothing that is stored. */
  inMemory?: boolean;
  /** Replacements for localStorage and sessionStorage. */
  webStorage?: { local: Storage; session: Storage };
}

export type StorageFailure = DatabaseFailure | "off";

export interface PageStorage {
  /** One for each puzzle, by its kind. */
  stores: ReadonlyMap<string, GameStore<object>>;
  saved: SavedList;
  inputs: Inputs;
  programs: Programs;
  runs: Runs;
  results: Results;
  /** What lasts through a reload of this tab, and no longer. */
  tab: Settings;
  /** The puzzle whose game or input was used last, if any was. */
  lastKind: string | null;
  /** Whether that was an input. */
  endedOnInput: boolean;
  /** Why what the user does is not being saved, if it is not. */
  failure: ReadonlySignal<StorageFailure | null>;
  /** To be called when the page is hidden or left. It need not be awaited. */
  flush(): Promise<void>;
}

const NO_STORAGE = new WebStorage(() => null);

async function connect(): Promise<RecordDatabase | null> {
  const database = new RecordDatabase();
  return database.read("").then(
    () => database,
    () => null,
  );
}

const FAILURES: Record<StorageFailure, string> = {
  full: "Your work is not being saved: this browser's storage is full.",
  "too-long": "One of your texts is not being saved: it is too long for this browser's storage.",
  lost: "The page has lost touch with this browser's storage. Reload to save your work.",
  off: "Your work is not being saved: this browser's storage is switched off.",
};

function remedy(
  records: RecordCache,
  failure: StorageFailure,
  options: StorageOptions,
): NoticeOptions["action"] {
  const { notices, openSavedGames, reload } = options;
  if (failure === "too-long") return undefined;
  if (failure !== "lost") {
    return openSavedGames && { label: failure === "full" ? "Free space" : "Export", run: openSavedGames };
  }
  if (!reload) return undefined;
  const reloadIfSafe = (): void => {
    if (records.prepareToLeave()) reload();
    else {
      const action = { label: "Reload anyway", run: reload };
      notices.show("Your latest work is too large to outlast a reload. Copy it first.", {
        problem: true,
        action,
      });
    }
  };
  return { label: "Reload", run: reloadIfSafe };
}

function showFailures(records: RecordCache, failure: PageStorage["failure"], options: StorageOptions): void {
  const { notices } = options;
  const key = "saving-fails";
  effect(() => {
    const current = failure.value;
    untracked(() => {
      if (!current) return notices.dismiss(key);
      notices.show(FAILURES[current], {
        key,
        action: remedy(records, current, options),
        problem: true,
        lasting: true,
      });
    });
  });
}

/** Safari clears a site's storage after seven days without a visit, unless it is on the Home Screen. */
function adviseOnce(local: WebStorage, { notices, openSavedGames }: StorageOptions): void {
  const key = "gridwright:told:may-be-cleared";
  if (local.get(key) || !local.set(key, "yes")) return;
  const run = (): void => {
    notices.dismiss(key);
    openSavedGames?.();
  };
  notices.show("This browser may clear your streak. Export it, or add the page to your Home Screen.", {
    key,
    action: { label: "Export", run },
    lasting: true,
  });
}

export async function openStorage(options: StorageOptions): Promise<PageStorage> {
  const { puzzles, notices, inMemory, webStorage, settings = new Settings() } = options;
  const local = inMemory ? NO_STORAGE : new WebStorage(() => webStorage?.local ?? localStorage);
  const session = inMemory ? NO_STORAGE : new WebStorage(() => webStorage?.session ?? sessionStorage);
  const database = inMemory ? null : await connect();
  const isStored = database !== null;
  const records = new RecordCache(database, local, session);
  const failure = computed(() => (isStored || inMemory ? records.failure.value : "off"));
  showFailures(records, failure, options);
  records.onCopied = ({ type }): void =>
    notices.show(`Another tab changed this ${type} too. Saved games has both.`, { key: "copied" });
  const mayBeCleared = signal(false);
  records.onSaved = (): void => {
    // Asked once there is something to keep, since some browsers put the question to the user.
    const asking = globalThis.navigator?.storage?.persist().catch(() => false);
    asking?.then((isPromised) => {
      mayBeCleared.value = !isPromised;
    });
    records.onSaved = (): void => {};
  };

  await records.recover();
  const onDamaged = (): void =>
    notices.show("Something that an earlier version saved cannot be read. It is left unchanged.", {
      problem: true,
    });
  const onShow = await migrateVersion1({ puzzles, records, isStored, local, session, onDamaged }).catch(
    onDamaged,
  );

  const headers = await records.list();
  const results = new Results(records);
  results.load(headers);
  const stores = new Map(
    puzzles.map((puzzle) => [puzzle.kind, new GameStore(puzzle, records, notices, results)]),
  );
  for (const [kind, store] of stores) await store.restore(records.lastOpen(headers, "game", kind)?.id);
  effect(() => {
    const hasStreak = ({ kind }: StoredPuzzle): boolean =>
      streakOn(results.ofKind(kind), results.today.peek()) > 0;
    if (mayBeCleared.value && puzzles.some(hasStreak)) untracked(() => adviseOnce(local, options));
  });
  const runs = new Runs(records);
  runs.load(headers);
  const last =
    onShow || headers.find(({ type, kind }) => type !== "win" && type !== "result" && stores.has(kind));
  return {
    stores,
    saved: new SavedList(records, stores, results, settings, runs),
    inputs: new Inputs(records, runs),
    programs: new Programs(records),
    runs,
    results,
    tab: new Settings(session),
    lastKind: last?.kind ?? null,
    endedOnInput: last !== undefined && last.type !== "game",
    failure,
    flush: () => records.flush(),
  };
}
