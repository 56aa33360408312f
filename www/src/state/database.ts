// The records in IndexedDB. A write compares revisions inside its transaction, which is what keeps
// two tabs from overwriting each other; it needs no lock.
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { merged } from "./result.ts";
import { type Header, type Parts, type StoredRecord, VERSION } from "./schema.ts";

interface Stores extends DBSchema {
  headers: { key: string; value: Header };
  parts: { key: [id: string, name: string]; value: unknown };
}
type Transaction = IDBPTransaction<Stores, ["headers", "parts"], "readwrite">;

/** What a tab has changed in a record. Making the same write twice does no harm. */
export interface Write {
  header: Header;
  /** The stored revisions that this write may replace, and last its own. */
  revisions: string[];
  changedFields: string[];
  changedParts: Parts;
  /** Every part, in case the record has to be copied. Null if the content has not changed. */
  allParts: Parts | null;
}

function partsRange(id: string, prefix = ""): IDBKeyRange {
  return IDBKeyRange.bound([id, prefix], [id, `${prefix}\uffff`]);
}

function put(transaction: Transaction, header: Header, parts: Parts): void {
  // A request that fails aborts the transaction, and is reported there.
  const ignore = (): void => {};
  const store = transaction.objectStore("parts");
  for (const [name, value] of parts) {
    const key: [string, string] = [header.id, name];
    (value === undefined ? store.delete(key) : store.put(value, key)).catch(ignore);
  }
  transaction.objectStore("headers").put(header).catch(ignore);
}

/** Returns the id that the record was written under. */
async function apply(transaction: Transaction, write: Write): Promise<string> {
  const { header, revisions, changedFields, changedParts, allParts } = write;
  const headers = transaction.objectStore("headers");
  if (header.type === "result") {
    // All tabs add to the one result of a puzzle.
    const stored = await headers.get(header.id);
    put(transaction, stored?.type === "result" ? merged(stored, header) : header, changedParts);
    return header.id;
  }
  const update = (stored: Header, fields: string[]): string => {
    const changes = Object.fromEntries(fields.map((field) => [field, header[field as keyof Header]]));
    put(transaction, { ...stored, ...changes }, changedParts);
    return stored.id;
  };
  // A copy is named after its first revision, so one made by an unconfirmed write is found too.
  for (const id of [header.id, ...revisions]) {
    const stored = await headers.get(id);
    if (stored && revisions.includes(stored.revision)) return update(stored, ["revision", ...changedFields]);
  }
  // Another tab has changed or deleted the record, or it has never been stored.
  const theirs = await headers.get(header.id);
  if (allParts) {
    const id = theirs ? header.revision : header.id;
    // If the copy exists, this write was made before, and the copy has been changed since.
    if (!(await headers.getKey(id))) put(transaction, { ...header, id }, allParts);
    return id;
  }
  return theirs ? update(theirs, changedFields) : header.id;
}

/** Why the database refused: it has no room, a text is too long, or the connection is lost. */
export type DatabaseFailure = "full" | "too-long" | "lost";

/** Chromium may refuse a value of over 127 MB, with the error that WebKit gives for a lost connection. */
const MAX_SAFE_TEXT_LENGTH = 60_000_000;

/** `parts` are those that were being written. */
export function failureOf(error: unknown, parts: Parts = new Map()): DatabaseFailure {
  if (error instanceof DOMException && error.name === "QuotaExceededError") return "full";
  const isTooLong = (part: unknown): boolean =>
    typeof part === "string" && part.length > MAX_SAFE_TEXT_LENGTH;
  return [...parts.values()].some(isTooLong) ? "too-long" : "lost";
}

export class RecordDatabase {
  private connection: Promise<IDBPDatabase<Stores>> | null = null;

  async headers(): Promise<Header[]> {
    return (await this.connect()).getAll("headers");
  }

  /** A record, with those of its parts whose names start with `prefix`. */
  async read(id: string, prefix = ""): Promise<StoredRecord | null> {
    const transaction = (await this.connect()).transaction(["headers", "parts"]);
    const store = transaction.objectStore("parts");
    const [header, keys, values] = await Promise.all([
      transaction.objectStore("headers").get(id),
      store.getAllKeys(partsRange(id, prefix)),
      store.getAll(partsRange(id, prefix)),
      transaction.done,
    ]);
    return header ? { header, parts: new Map(keys.map(([, name], at) => [name, values[at]])) } : null;
  }

  /** Returns the id that it was written under: a new one if another tab has changed the record too. */
  write(write: Write): Promise<string> {
    return this.change((transaction) => apply(transaction, write));
  }

  /** Adds all the records whose ids are free, or none. */
  add(records: readonly StoredRecord[]): Promise<void> {
    return this.change(async (transaction) => {
      const taken = new Set(await transaction.objectStore("headers").getAllKeys());
      for (const { header, parts } of records) if (!taken.has(header.id)) put(transaction, header, parts);
    });
  }

  remove(id: string): Promise<unknown> {
    return this.change((transaction) =>
      Promise.all([
        transaction.objectStore("headers").delete(id),
        transaction.objectStore("parts").delete(partsRange(id)),
      ]),
    );
  }

  private async change<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
    const transaction = (await this.connect()).transaction(["headers", "parts"], "readwrite");
    // A failed request aborts the transaction, after which `idb` reports only the abort.
    let cause: DOMException | null = null;
    const noteCause = ({ target }: Event): void => {
      cause ??= (target as IDBRequest).error;
    };
    transaction.addEventListener("error", noteCause, { capture: true });
    const working = work(transaction).catch((error: unknown) => {
      // What was put before the error would be committed otherwise.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    try {
      return (await Promise.all([working, transaction.done]))[0];
    } catch (error) {
      throw transaction.error ?? cause ?? error;
    }
  }

  private connect(): Promise<IDBPDatabase<Stores>> {
    const forget = (): void => {
      this.connection = null;
    };
    this.connection ??= openDB<Stores>("gridwright", VERSION, {
      upgrade(database, oldVersion): void {
        // Version 3 added types of record, and changed none.
        if (oldVersion > 0) return;
        database.createObjectStore("headers", { keyPath: "id" });
        database.createObjectStore("parts");
      },
      // An open tab must not hold up a later version's upgrade.
      blocking(_current, _next, event): void {
        (event.target as IDBDatabase).close();
        forget();
      },
      terminated: forget,
    }).catch((error: unknown) => {
      forget();
      throw error;
    });
    return this.connection;
  }
}
