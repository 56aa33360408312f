// Builds everything that is saved, for the shell to hand down.
import { effect, type ReadonlySignal, untracked } from "@preact/signals";
import { Database } from "./database.ts";
import { Inputs } from "./inputs.ts";
import { migrateVersion1 } from "./migrate-v1.ts";
import type { Notices } from "./notices.ts";
import { Records } from "./records.ts";
import { Results } from "./results.ts";
import { SavedGames } from "./saved.ts";
import { GameStore, type StoredPuzzle } from "./store.ts";
import { WebStorage } from "./web-storage.ts";

export interface StorageOptions {
  puzzles: readonly StoredPuzzle[];
  notices: Pick<Notices, "show" | "dismiss">;
  /** Opens Saved games, where space can be freed and games exported. */
  openSavedGames?: () => void;
  /** Reads and writes nothing that is stored. */
  inMemory?: boolean;
  /** Stand-ins for localStorage and sessionStorage. */
  webStorage?: { local: Storage; session: Storage };
}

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
  /** True while something that the user did could not be saved. */
  failing: ReadonlySignal<boolean>;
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

function report(records: Records, isStored: boolean, { notices, openSavedGames }: StorageOptions): void {
  const text = isStored
    ? "Your work is not being saved: this browser's storage is full or failing."
    : "Your work is not being saved: this browser's storage is switched off.";
  const action = openSavedGames && { label: isStored ? "Free space" : "Export", run: openSavedGames };
  const key = "saving-fails";
  effect(() => {
    if (records.failing.value)
      untracked(() => notices.show(text, { key, action, problem: true, lasting: true }));
    else untracked(() => notices.dismiss(key));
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
  records.failing.value = !isStored && !inMemory;
  report(records, isStored, options);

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
    failing: records.failing,
    flush: () => records.flush(),
  };
}
