// A small game format and an in-memory storage, for testing the state layer on its own.
import * as v from "valibot";
import { type GameFormat, wholeNumber } from "../../www/src/state/format.ts";
import { GameStore } from "../../www/src/state/store.ts";

export interface Toy {
  name: string;
  cells: number[];
}

export const toyFormat: GameFormat<Toy> = {
  fields: { name: v.string(), cells: v.array(wholeNumber(0, 9)) },
  blank: { name: "", cells: [] },
  isConsistent: (game) => game.cells.length <= 20,
  withoutProgress: (game) => ({ ...game, cells: [] }),
  summary: (game) => `${game.name}: ${game.cells.join("")}`,
};

export class MemoryStorage {
  items = new Map<string, string>();
  holders = new Map<string, object>();
  full = false;
  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  clear = () => this.items.clear();
  setItem(key: string, value: string) {
    if (this.full) throw new Error("QuotaExceededError");
    this.items.set(key, value);
  }
}

/** A browser tab: calling the result loads, or reloads, the page in it. */
export function newTab(local: MemoryStorage) {
  const session = new MemoryStorage();
  const first = { name: "first", cells: [] };
  const hold = (key: string, granted: () => void) => {
    if (!local.holders.has(key)) local.holders.set(key, session);
    if (local.holders.get(key) === session) granted();
  };
  return () => new GameStore("toy", toyFormat, first, { local: () => local, session: () => session, hold });
}
