// A browser's storage and its tabs, and a small game format, for testing the state layer in Node.
import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { IDBFactory } from "fake-indexeddb";
import * as v from "valibot";
import { afterEach, vi } from "vitest";
import { type GameFormat, wholeNumber } from "../../www/src/state/format.ts";
import { Notices } from "../../www/src/state/notices.ts";
import { openStorage } from "../../www/src/state/storage.ts";

export interface Toy {
  name: string;
  cells: number[];
}

export const toyFormat: GameFormat<Toy> = {
  fields: { name: v.string(), cells: v.array(wholeNumber(0, 9)) },
  blank: { name: "", cells: [] },
  isConsistent: (game) => game.cells.length <= 20,
  withoutProgress: (game) => ({ ...game, cells: [] }),
  summary: (game) => ({ level: game.name, progress: game.cells.slice(0, 20).join("") }),
};

export const TOY = { kind: "toy", format: toyFormat, first: { name: "first", cells: [] } };

export const storedFixture = (version: string) =>
  JSON.parse(readFileSync(`tests/fixtures/stored/${version}.json`, "utf8"));

export function webStorage(items: Map<string, string>, isAlive: () => boolean) {
  return {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void (isAlive() && items.set(key, value)),
    removeItem: (key: string) => void (isAlive() && items.delete(key)),
  };
}

const { put } = IDBObjectStore.prototype;
const { transaction } = IDBDatabase.prototype;
afterEach(() => void vi.unstubAllGlobals());

/** A new profile, which replaces the one before. */
export class Browser {
  readonly local = new Map<string, string>();
  /** A write fails at its last step, so that what came before has to be rolled back. */
  isFull = false;
  /** Every transaction is refused, as when WebKit has lost its connection. */
  isLost = false;
  /** Called with each part that is put into the database. */
  onPut: (name: string, value: unknown) => void = () => {};
  private readonly owners = new WeakMap<IDBDatabase, { isAlive: boolean }>();
  private opening = { isAlive: true };

  constructor(private readonly puzzles: object[] = [TOY]) {
    vi.stubGlobal("indexedDB", new IDBFactory());
    const browser = this;
    IDBObjectStore.prototype.put = function (value, key) {
      if (browser.isFull && this.name === "headers") throw new DOMException("Full", "QuotaExceededError");
      if (this.name === "parts") browser.onPut(key[1], value);
      return put.call(this, value, key);
    };
    IDBDatabase.prototype.transaction = function (...details) {
      if (browser.isLost) throw new DOMException("Connection lost", "UnknownError");
      if (!browser.owners.has(this)) browser.owners.set(this, browser.opening);
      if (!browser.owners.get(this).isAlive) throw new DOMException("Gone", "InvalidStateError");
      return transaction.apply(this, details);
    };
  }

  async open(options = {}, session = new Map<string, string>()) {
    const page = { isAlive: true };
    this.opening = page;
    const notices = new Notices();
    const [local, own] = [this.local, session].map((items) => webStorage(items, () => page.isAlive));
    const { puzzles } = this;
    const storage = await openStorage({ puzzles, notices, webStorage: { local, session: own }, ...options });
    /** The page goes at once: it starts no more transactions, and never hears of those under way. */
    const close = () => {
      storage.flush();
      page.isAlive = false;
    };
    const reload = () => {
      close();
      return this.open(options, session);
    };
    const [store] = storage.stores.values();
    /** Each saved game as "level:progress". */
    const listed = async () =>
      (await storage.saved.list()).map((entry) => `${entry.level}:${entry.progress}`);
    return { ...storage, store, notices, close, reload, listed };
  }
}

/** Every position of the game on the board, and which of them is the present one. */
export function historyOf(store) {
  const index = store.past().length - 1;
  while (store.canRedo.value) store.redo();
  const positions = store.past();
  store.goBackTo(index);
  return { positions, index };
}
