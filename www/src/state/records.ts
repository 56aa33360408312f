// This tab's view of all records: those in the database, and over them those that it has not saved
// yet. A record that cannot be saved stays here, so without a database this is storage in memory.

import { type Signal, signal } from "@preact/signals";
import pLimit from "p-limit";
import { type Database, type DatabaseFailure, failureOf } from "./database.ts";
import { freshId } from "./format.ts";
import { Journal } from "./journal.ts";
import { OpenRecord, UNWRITTEN } from "./open-record.ts";
import type { Header, Parts, StoredRecord } from "./schema.ts";
import type { WebStorage } from "./web-storage.ts";

const RETRY_AFTER_MS = 5000;

/** A tab has one open game and one open input for each puzzle. */
const placeOf = ({ type, kind }: Pick<Header, "type" | "kind">): string => `gridwright:open:${type}:${kind}`;

export class Records {
  /** Why the database last failed, until all that the user did is in it again. */
  readonly failure: Signal<DatabaseFailure | null> = signal(null);
  /** Called when another tab had changed a record too, so that this tab's became a copy. */
  onCopied: (header: Header) => void = () => {};
  onSaved: () => void = () => {};

  private readonly unsaved = new Set<OpenRecord>();
  private readonly queued = new Set<OpenRecord>();
  private readonly failedAt = new Map<OpenRecord, number>();
  private readonly held = new Map<string, OpenRecord>();
  private readonly journal: Journal;
  private readonly queue = pLimit(1);
  private latestUse = 0;

  constructor(
    private readonly database: Database | null,
    local: WebStorage,
    private readonly session: WebStorage,
  ) {
    this.journal = new Journal(local);
  }

  /** Finishes the writes that earlier pages left. */
  async recover(): Promise<void> {
    for (const record of this.database ? await this.journal.recover(this.database) : []) this.save(record);
  }

  /** A time of use. It never repeats, so that the order of use is never in doubt. */
  now(): number {
    this.latestUse = Math.max(Date.now(), this.latestUse + 1);
    return this.latestUse;
  }

  /** A new record, which is stored from its first edit on. */
  create<H extends Header>(fields: Omit<H, "id" | "revision" | "usedAt">, parts: Parts): OpenRecord<H> {
    const header = { ...fields, id: freshId(), revision: UNWRITTEN, usedAt: this.now() } as H;
    return new OpenRecord({ header, parts });
  }

  /** Makes `record` the one that this tab has open for its puzzle, after a reload too. */
  hold(record: OpenRecord): void {
    const place = placeOf(record.header.peek());
    for (const [other, held] of this.held) if (held === record) this.held.delete(other);
    this.held.set(place, record);
    this.reopenOn(record.header.peek());
  }

  reopenOn(header: Header): void {
    this.session.set(placeOf(header), header.id);
  }

  /** Of `headers`, the one that this tab had open, or else the one that was used last. */
  lastOpen(headers: readonly Header[], type: Header["type"], kind: string): Header | undefined {
    const candidates = headers.filter((header) => header.type === type && header.kind === kind);
    const own = this.session.get(placeOf({ type, kind }));
    return candidates.find(({ id }) => id === own) ?? candidates[0];
  }

  /** Every header, the last used first. A database that cannot be read counts as empty, unless `strict`. */
  list({ strict = false } = {}): Promise<Header[]> {
    return this.inTurn(async () => {
      const reading = this.database?.headers();
      const stored = (await (strict ? reading : reading?.catch((error) => this.noteFailure(error)))) ?? [];
      const all = new Map(stored.map((header) => [header.id, header]));
      for (const record of this.unsaved) all.set(record.id, record.header.peek());
      const headers = [...all.values()].sort((a, b) => b.usedAt - a.usedAt);
      this.latestUse = Math.max(this.latestUse, headers[0]?.usedAt ?? 0);
      return headers;
    });
  }

  /** A record to look at, with at least the parts whose names start with `prefix`. */
  read(id: string, prefix = ""): Promise<StoredRecord | null> {
    return this.inTurn(async () => {
      const record = this.findUnsaved(id);
      if (record) return { header: record.header.peek(), parts: record.parts };
      return this.database?.read(id, prefix) ?? null;
    });
  }

  /** A record to change. One that is open already is returned, unless another tab has changed it. */
  open(id: string): Promise<OpenRecord | null> {
    return this.inTurn(async () => {
      const stored = this.findUnsaved(id) ? null : await this.database?.read(id);
      const held = [...this.held.values()].find((record) => record.id === id);
      if (held && held.header.peek().revision === stored?.header.revision) return held;
      return this.findUnsaved(id) ?? (stored ? new OpenRecord(stored) : null);
    });
  }

  /** Writes what has changed in `record`, now or after `delay` milliseconds. */
  save(record: OpenRecord, delay = 0): void {
    if (record.isSaved || record.removed.peek()) return;
    this.unsaved.add(record);
    if (!this.database) return;
    if (delay > 0) setTimeout(() => this.save(record), delay);
    else this.enqueue(record);
    for (const [other, time] of this.failedAt) if (time < Date.now() - RETRY_AFTER_MS) this.enqueue(other);
  }

  /** Saves everything. What it does before its first pause is enough for a page that is closing. */
  async flush(): Promise<void> {
    this.prepareToLeave();
    await this.queue(() => {});
  }

  /** Starts every write that is due, and says whether the next page could finish them all. */
  prepareToLeave(): boolean {
    let isSafe = true;
    for (const record of new Set([...this.unsaved, ...this.held.values()])) {
      this.save(record);
      if (this.unsaved.has(record) && !(this.database && this.journal.add(record))) isSafe = false;
    }
    return isSafe;
  }

  /** Adds whole records whose ids are free. If that fails it throws, and none is added. */
  async add(records: readonly StoredRecord[]): Promise<void> {
    const { database } = this;
    await (database ? this.inTurn(() => database.add(records)) : this.addEach(records));
  }

  /** Adds them one by one, as if they were made here: what cannot be saved stays in memory. */
  async addEach(records: readonly StoredRecord[]): Promise<void> {
    const taken = new Set((await this.list()).map(({ id }) => id));
    for (const stored of records.filter(({ header }) => !taken.has(header.id))) {
      const record = new OpenRecord(stored);
      if (this.database) record.edit({}, new Map(stored.parts));
      this.unsaved.add(record);
      this.save(record);
    }
  }

  async remove(id: string): Promise<void> {
    await this.inTurn(async () => {
      await this.database?.remove(id);
      for (const record of new Set([...this.unsaved, ...this.held.values()])) {
        if (record.id !== id) continue;
        this.settle(record);
        record.removed.value = true;
      }
    });
    // There may be room now for what could not be saved.
    for (const record of this.failedAt.keys()) this.enqueue(record);
    await this.queue(() => {});
  }

  private findUnsaved(id: string): OpenRecord | undefined {
    return [...this.unsaved].findLast((record) => record.id === id);
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue(task);
    result.catch((error) => this.noteFailure(error));
    return result;
  }

  /** An import that finds no room leaves nothing unsaved, so only a lost connection is news. */
  private noteFailure(error: unknown): undefined {
    if (failureOf(error) === "lost") this.failure.value = "lost";
  }

  /** Changes that are made while a write waits its turn go into that write. */
  private enqueue(record: OpenRecord): void {
    if (this.queued.has(record)) return;
    this.queued.add(record);
    this.inTurn(() => this.write(record));
  }

  private async write(record: OpenRecord): Promise<void> {
    this.queued.delete(record);
    if (!this.database || !this.unsaved.has(record)) return;
    const { write, confirm } = record.prepare();
    try {
      confirm(await this.database.write(write));
    } catch (error) {
      this.failedAt.set(record, Date.now());
      this.failure.value = failureOf(error, write.changedParts);
      return;
    }
    if (record.isSaved) this.settle(record);
    if (record.id !== write.header.id) {
      const place = placeOf(write.header);
      if (this.session.get(place) === write.header.id) this.session.set(place, record.id);
      this.onCopied(record.header.peek());
    }
    this.onSaved();
  }

  private settle(record: OpenRecord): void {
    this.unsaved.delete(record);
    this.failedAt.delete(record);
    this.journal.remove(record);
    if (this.failedAt.size === 0) this.failure.value = null;
  }
}
