// Writes that were due when a page was left. A browser may abort IndexedDB's work as the page goes,
// but localStorage is written at once, and the next page to start finishes the job.
import type { RecordDatabase, Write } from "./database.ts";
import { freshId } from "./ids.ts";
import { OpenRecord, UNWRITTEN } from "./open-record.ts";
import { fromJson, toJson, VERSION } from "./schema.ts";
import type { WebStorage } from "./web-storage.ts";

const prefixOf = (version: number): string => `gridwright:unsaved:v${version}:`;
/** A write of version 2 is also one of this version. */
const READ_VERSIONS = [2, VERSION];
/** About what localStorage holds. A longer text is not even turned into JSON. */
const MAX_LENGTH = 5_000_000;

export class Journal {
  private readonly keys = new Map<OpenRecord, string>();

  constructor(private readonly local: WebStorage) {}

  /** Notes the record's pending write, and says whether it fitted. */
  add(record: OpenRecord): boolean {
    const { write } = record.prepare();
    // An entry is never rewritten: another page may be recovering it.
    const key = prefixOf(VERSION) + freshId();
    const store = (entry: Write): boolean => {
      const values = [...(entry.allParts ?? entry.changedParts).values()];
      const isTooLong = values.some((value) => typeof value === "string" && value.length > MAX_LENGTH);
      return !isTooLong && this.local.set(key, toJson(entry));
    };
    // If the whole record does not fit, the changes alone will do for one that is stored.
    const canDoWithChanges = write.allParts !== null && write.revisions[0] !== UNWRITTEN;
    if (!store(write) && !(canDoWithChanges && store({ ...write, allParts: null }))) return false;
    this.remove(record);
    this.keys.set(record, key);
    return true;
  }

  remove(record: OpenRecord): void {
    const key = this.keys.get(record);
    if (key) this.local.remove(key);
    this.keys.delete(record);
  }

  /** The records that earlier pages left unsaved. */
  async recover(database: RecordDatabase): Promise<OpenRecord[]> {
    const entries = READ_VERSIONS.flatMap((version) => [...this.local.entries(prefixOf(version))]);
    for (const [key, text] of entries) {
      try {
        const write = fromJson(text) as Write;
        const parts = write.allParts ?? (await database.read(write.header.id))?.parts;
        if (parts) this.keys.set(OpenRecord.resuming(write, parts), key);
        else this.local.remove(key);
      } catch {
        // An entry that cannot be read now stays for the next start.
      }
    }
    return [...this.keys.keys()];
  }
}
