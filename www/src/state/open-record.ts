// A record that is open in this tab, and what in it is not saved yet.
import { type Signal, signal } from "@preact/signals";
import type { Write } from "./database.ts";
import { freshId } from "./ids.ts";
import type { Header, Parts, StoredRecord } from "./schema.ts";

/** The revision of a record that has never been written. */
export const UNWRITTEN = "";

export class OpenRecord<H extends Header = Header> {
  readonly header: Signal<H>;
  readonly parts: Parts;
  readonly removed: Signal<boolean> = signal(false);
  /** The revision last known to be stored, and those that may have been stored since. */
  private revisions: string[];
  private needsRevision = false;
  /** What is unsaved, each with the number of the change that last touched it. */
  private readonly unsavedFields = new Map<string, number>();
  private readonly unsavedParts = new Map<string, number>();
  private changeCount = 0;

  constructor({ header, parts }: StoredRecord<H>) {
    this.header = signal(header);
    this.parts = parts;
    this.revisions = [header.revision];
  }

  /** The record as it was when `write` was due. `stored` supplies the parts that the write lacks. */
  static resuming(write: Write, stored: Parts): OpenRecord {
    const record = new OpenRecord({ header: write.header, parts: write.allParts ?? stored });
    const fields = write.changedFields.map((field) => [field, write.header[field as keyof Header]]);
    record.annotate(Object.fromEntries(fields), write.changedParts);
    record.revisions = write.revisions;
    return record;
  }

  get id(): string {
    return this.header.peek().id;
  }

  /** Whether it is in storage, or on its way there. An untouched first game is not. */
  get isKept(): boolean {
    return this.needsRevision || this.header.peek().revision !== UNWRITTEN;
  }

  get hasChanges(): boolean {
    return this.unsavedFields.size + this.unsavedParts.size > 0;
  }

  get isSaved(): boolean {
    return !this.isKept || !this.hasChanges;
  }

  /** A change to the content. If another tab makes one too, each keeps a record of its own. */
  edit(fields: Partial<H>, parts: Parts): void {
    this.needsRevision = true;
    this.annotate(fields, parts);
  }

  /** A change that is merged with another tab's and never makes a copy: a name, or when it was used. */
  annotate(fields: Partial<H>, parts: Parts = new Map()): void {
    this.changeCount++;
    for (const field of Object.keys(fields)) this.unsavedFields.set(field, this.changeCount);
    for (const [name, value] of parts) {
      if (value === undefined) this.parts.delete(name);
      else this.parts.set(name, value);
      this.unsavedParts.set(name, this.changeCount);
    }
    this.header.value = { ...this.header.peek(), ...fields };
  }

  /** The write that is due, and what to call once it is committed. */
  prepare(): { write: Write; confirm(id: string): void } {
    if (this.needsRevision) {
      this.needsRevision = false;
      this.revisions = [...this.revisions, freshId()];
      this.header.value = { ...this.header.peek(), revision: this.revisions.at(-1) };
    }
    const { changeCount, revisions } = this;
    const write: Write = {
      header: this.header.peek(),
      revisions,
      changedFields: [...this.unsavedFields.keys()],
      changedParts: new Map([...this.unsavedParts.keys()].map((name) => [name, this.parts.get(name)])),
      allParts: revisions.length > 1 ? new Map(this.parts) : null,
    };
    const confirm = (id: string): void => {
      for (const unsaved of [this.unsavedFields, this.unsavedParts]) {
        for (const [name, change] of unsaved) if (change <= changeCount) unsaved.delete(name);
      }
      this.revisions = this.revisions.slice(revisions.length - 1);
      if (id !== this.id) this.header.value = { ...this.header.peek(), id };
    };
    return { write, confirm };
  }
}
