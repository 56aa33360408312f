// Builds everything that is saved, for the shell to hand down.
import { computed, effect, type ReadonlySignal, untracked } from "@preact/signals";
import { Database, type DatabaseFailure } from "./database.ts";
import { GameStore, type StoredPuzzle } from "./game-store.ts";
import { Inputs } from "./inputs.ts";
import { migrateVersion1 } from "./migrate-v1.ts";
import type { NoticeOptions, Notices } from "./notices.ts";
import { Records } from "./records.ts";
import { SavedGames } from "./saved.ts";
import { WebStorage } from "./web-storage.ts";
import { Results } from "./wins.ts";

export interface StorageOptions {
  puzzles: readonly StoredPuzzle[];
  notices: Pick<Notices, "show" | "dismiss">;
  /** Opens Saved games, where space can be freed and games exported. */
  openSavedGames?: () => void;
  /** Reloads the page, which is what brings a lost database back. */
  reload?: () => void;
  /** Reads and writes nothing that is stored. */
  inMemory?: boolean;
  /** Stand-ins for localStorage and sessionStorage. */
  webStorage?: { local: Storage; session: Storage };
}

export type StorageFailure = DatabaseFailure | "off";

export interface GameStorage {
  /** One for each puzzle, by its kind. */
  stores: ReadonlyMap<string, GameStore<object>>;
  saved: SavedGames;
  inputs: Inputs;
  results: Results;
  /** The puzzle whose game or input was used last, if any was. */
  lastKind: string | null;
  /** Whether that was an input. */
  endedOnInput: boolean;
  /** Why what the user does is not being saved, if it is not. */
  failure: ReadonlySignal<StorageFailure | null>;
  /** To be called when the page is hidden or left. Nobody need wait for it. */
  flush(): Promise<void>;
}

const NO_STORAGE = new WebStorage(() => null);

async function connect(): Promise<Database | null> {
  const database = new Database();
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

function remedy(records: Records, failure: StorageFailure, options: StorageOptions): NoticeOptions["action"] {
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

function report(records: Records, failure: GameStorage["failure"], options: StorageOptions): void {
  const { notices } = options;
  const key = "saving-fails";
  effect(() => {
    const now = failure.value;
    untracked(() => {
      if (!now) return notices.dismiss(key);
      notices.show(FAILURES[now], {
        key,
        action: remedy(records, now, options),
        problem: true,
        lasting: true,
      });
    });
  });
  records.onCopied = ({ type }): void =>
    void notices.show(`Another tab changed this ${type} too. Saved games has both.`, { key: "copied" });
  records.onSaved = (): void => {
    // Asked once there is something to keep, since some browsers put the question to the user.
    globalThis.navigator?.storage?.persist().catch(() => {});
    records.onSaved = (): void => {};
  };
}

export async function openStorage(options: StorageOptions): Promise<GameStorage> {
  const { puzzles, notices, inMemory, webStorage } = options;
  const local = inMemory ? NO_STORAGE : new WebStorage(() => webStorage?.local ?? localStorage);
  const session = inMemory ? NO_STORAGE : new WebStorage(() => webStorage?.session ?? sessionStorage);
  const database = inMemory ? null : await connect();
  const isStored = database !== null;
  const records = new Records(database, local, session);
  const failure = computed(() => (isStored || inMemory ? records.failure.value : "off"));
  report(records, failure, options);

  await records.recover();
  const onDamaged = (): void =>
    void notices.show("Something that an earlier version saved cannot be read. It is left unchanged.", {
      problem: true,
    });
  const onShow = await migrateVersion1({ puzzles, records, isStored, local, session, onDamaged }).catch(
    onDamaged,
  );

  const headers = await records.list();
  const stores = new Map(puzzles.map((puzzle) => [puzzle.kind, new GameStore(puzzle, records, notices)]));
  for (const [kind, store] of stores) await store.restore(records.lastOpen(headers, "game", kind)?.id);
  const results = new Results(records);
  results.load(headers);
  const last = onShow || headers.find(({ type, kind }) => type !== "win" && stores.has(kind));
  return {
    stores,
    saved: new SavedGames(records, stores, results),
    inputs: new Inputs(records),
    results,
    lastKind: last?.kind ?? null,
    endedOnInput: last?.type === "input",
    failure,
    flush: () => records.flush(),
  };
}
