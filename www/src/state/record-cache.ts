// A write-back cache of the database: this tab reads and writes every record through it. A record
// that cannot be saved stays here, so without a database this is storage in memory.
import { type Signal, signal } from "@preact/signals";
import pLimit from "p-limit";
import { type DatabaseFailure, failureOf, type RecordDatabase } from "./database.ts";
import { freshId } from "./ids.ts";
import { Journal } from "./journal.ts";
import { OpenRecord, UNWRITTEN } from "./open-record.ts";
import type { Header, Parts, StoredRecord } from "./schema.ts";
import type { WebStorage } from "./web-storage.ts";

const RETRY_AFTER_MS = 5000;

/** A key in sessionStorage. A tab has one open game and one open input for each puzzle. */
const openKeyOf = ({ type, kind }: Pick<Header, "type" | "kind">): string =>
  `gridwright:open:${type}:${kind}`;

export class RecordCache {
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
    private readonly database: RecordDatabase | null,
    local: WebStorage,
    private readonly session: WebStorage,
  ) {
    this.journal = new Journal(local);
  }

  /** Finishes the writes that earlier pages left. */
  async recover(): Promise<void> {
    for (const record of this.database ? await this.journal.recover(this.database) : []) this.save(record);
  }

  /** A time for `usedAt`. It always increases, so that records never tie. */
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
    const key = openKeyOf(record.header.peek());
    for (const [other, held] of this.held) if (held === record) this.held.delete(other);
    this.held.set(key, record);
    this.reopenOn(record.header.peek());
  }

  /** Makes a reload of this tab open on this record. */
  reopenOn(header: Header): void {
    this.session.set(openKeyOf(header), header.id);
  }

  /** Of `headers`, the one that this tab had open, or else the one that was used last. */
  lastOpen(headers: readonly Header[], type: Header["type"], kind: string): Header | undefined {
    const candidates = headers.filter((header) => header.type === type && header.kind === kind);
    const own = this.session.get(openKeyOf({ type, kind }));
    return candidates.find(({ id }) => id === own) ?? candidates[0];
  }

  /** Every header, the last used first. A database that cannot be read counts as empty, unless `strict`. */
  list({ strict = false } = {}): Promise<Header[]> {
    return this.runQueued(async () => {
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
  async read(id: string, prefix = ""): Promise<StoredRecord | null> {
    // Reads wait for the writes before them, but not for each other.
    await this.queue(() => {});
    const record = this.findUnsaved(id);
    if (record) return { header: record.header.peek(), parts: record.parts };
    const reading = this.database?.read(id, prefix);
    reading?.catch((error) => this.noteFailure(error));
    return reading ?? null;
  }

  /** A record to change. One that is open already is returned, unless another tab has changed it. */
  open(id: string): Promise<OpenRecord | null> {
    return this.runQueued(async () => {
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
    else this.queueWrite(record);
    for (const [other, time] of this.failedAt) if (time < Date.now() - RETRY_AFTER_MS) this.queueWrite(other);
  }

  /** Saves everything. Its synchronous part is enough for a page that is closing. */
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
    await (database ? this.runQueued(() => database.add(records)) : this.addEach(records));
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
    await this.runQueued(async () => {
      await this.database?.remove(id);
      for (const record of new Set([...this.unsaved, ...this.held.values()])) {
        if (record.id !== id) continue;
        this.forgetUnsaved(record);
        record.removed.value = true;
      }
    });
    // There may be room now for what could not be saved.
    for (const record of this.failedAt.keys()) this.queueWrite(record);
    await this.queue(() => {});
  }

  private findUnsaved(id: string): OpenRecord | undefined {
    return [...this.unsaved].findLast((record) => record.id === id);
  }

  private runQueued<T>(task: () => Promise<T>): Promise<T> {
    const result = this.queue(task);
    result.catch((error) => this.noteFailure(error));
    return result;
  }

  /** Only a lost connection counts: an import that finds no room leaves nothing unsaved. */
  private noteFailure(error: unknown): undefined {
    if (failureOf(error) === "lost") this.failure.value = "lost";
  }

  /** Changes that are made while a write waits its turn go into that write. */
  private queueWrite(record: OpenRecord): void {
    if (this.queued.has(record)) return;
    this.queued.add(record);
    this.runQueued(() => this.write(record));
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
    if (record.isSaved) this.forgetUnsaved(record);
    if (record.id !== write.header.id) {
      const key = openKeyOf(write.header);
      if (this.session.get(key) === write.header.id) this.session.set(key, record.id);
      this.onCopied(record.header.peek());
    }
    this.onSaved();
  }

  private forgetUnsaved(record: OpenRecord): void {
    this.unsaved.delete(record);
    this.failedAt.delete(record);
    this.journal.remove(record);
    if (this.failedAt.size === 0) this.failure.value = null;
  }
}
