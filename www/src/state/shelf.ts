// Where one puzzle's saves lie in the browser's storage. A tab overwrites only a slot that it holds
// and that is as it left it; otherwise it moves to a new slot at its first move.
import { freshId } from "./format.ts";
import { notify } from "./notices.ts";

const SAVES = "gridwright:save:";

export interface Storages {
  /** Shared by all tabs. */
  local(): Storage;
  /** This tab's own, which survives a reload. */
  session(): Storage;
  /** Holds a slot until the tab closes, and calls `granted`, unless another open tab holds it. */
  hold(key: string, granted: () => void): void;
}

/** Behind functions, because merely naming a disabled storage throws. */
export const browserStorages: Storages = {
  local: () => localStorage,
  session: () => sessionStorage,
  hold(key: string, granted: () => void): void {
    const keep = (lock: Lock | null): Promise<never> | null => lock && new Promise(() => granted());
    // Pages served over plain HTTP have no locks.
    if (navigator.locks) navigator.locks.request(key, { ifAvailable: true }, keep).catch(granted);
    else granted();
  },
};

function tolerantly<T>(use: () => T): T | null {
  try {
    return use();
  } catch {
    return null;
  }
}

/** A small preference: this tab's own value if it has one, or else the latest of any tab. */
export function recall(name: string, storages: Storages = browserStorages): string | null {
  const read = (storage: () => Storage): string | null =>
    tolerantly(() => storage().getItem(`gridwright:${name}`));
  return read(storages.session) ?? read(storages.local);
}

/** Losing a preference costs nothing, so failure is silent. */
export function remember(name: string, value: string, storages: Storages = browserStorages): void {
  for (const storage of [storages.session, storages.local]) {
    tolerantly(() => storage().setItem(`gridwright:${name}`, value));
  }
}

function entries(storage: Storage, prefix: string): [key: string, text: string][] {
  const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? "");
  return keys.filter((key) => key.startsWith(prefix)).map((key) => [key, storage.getItem(key) ?? ""]);
}

/** Whether any save of any tab mentions `id`; true when that cannot be known. */
export function isMentionedInSaves(id: string): boolean {
  return tolerantly(() => entries(localStorage, SAVES).some(([, text]) => text.includes(id))) ?? true;
}

export class Shelf {
  private key = "";
  private lastSeen: string | null = null;
  private held = false;
  private failing = false;

  constructor(
    private readonly kind: string,
    private readonly storages: Storages,
  ) {}

  /** This tab's save, or for a new tab the latest. A damaged one is reported and left as it is. */
  restore<T>(read: (text: string) => T): T | null {
    const key = recall(`slot:${this.kind}`, this.storages);
    const text = this.guarded(() => this.storages.local().getItem(key ?? SAVES));
    if (key === null || text === null) return null;
    const save = tolerantly(() => read(text));
    if (save === null) {
      notify("A saved game is damaged or comes from a newer version. It was set aside, unchanged.", {
        problem: true,
      });
      remember(`slot:${this.kind}`, "", this.storages);
    } else {
      this.occupy(key, text);
    }
    return save;
  }

  /** Whether this tab holds its slot, and finds there what it last read or wrote. */
  isOwn(): boolean {
    const text = tolerantly(() => this.storages.local().getItem(this.key));
    return this.held && text !== null && text === this.lastSeen;
  }

  write(text: string): void {
    this.guarded(() => {
      const key = this.isOwn() ? this.key : `${SAVES}${this.kind}:${freshId()}`;
      this.storages.local().setItem(key, text);
      this.occupy(key, text);
      this.held = true;
      this.failing = false;
    });
  }

  /** The saves that other tabs made, open or closed. */
  others(): [key: string, text: string][] {
    const all = tolerantly(() => entries(this.storages.local(), `${SAVES}${this.kind}:`)) ?? [];
    return all.filter(([key, text]) => key !== this.key || text !== this.lastSeen);
  }

  remove(key: string): void {
    this.guarded(() => this.storages.local().removeItem(key));
  }

  private occupy(key: string, text: string): void {
    if (key !== this.key) {
      this.storages.hold(key, () => {
        this.held = true;
      });
    }
    this.key = key;
    this.lastSeen = text;
    remember(`slot:${this.kind}`, key, this.storages);
  }

  private guarded<T>(use: () => T): T | null {
    try {
      return use();
    } catch {
      if (!this.failing) {
        notify(
          "Your game cannot be saved: this browser's storage is full or switched off. You can play on, and Share keeps a position in a link.",
          { problem: true },
        );
      }
      this.failing = true;
      return null;
    }
  }
}
