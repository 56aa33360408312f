// The user's programs. Each is one record, for one puzzle and in one language.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { OpenRecord } from "./open-record.ts";
import type { RecordCache } from "./record-cache.ts";
import type { Parts, ProgramHeader } from "./schema.ts";

export const optionsSchema = v.object({
  /** The time limit for each test, in place of the default. */
  seconds: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0))),
  kattis: v.optional(v.boolean()),
});

const contentSchema = v.object({
  source: v.optional(v.string(), ""),
  /** A compiled program has these in place of a source. */
  bytes: v.optional(v.custom<Uint8Array>((value) => value instanceof Uint8Array)),
  /** It was edited here, so the user may have it nowhere else. */
  isTyped: v.optional(v.boolean(), false),
  options: v.optional(optionsSchema, {}),
});

export type TestOptions = v.InferOutput<typeof optionsSchema>;
type Content = v.InferOutput<typeof contentSchema>;
type Code = Pick<Content, "source" | "bytes">;
export type ProgramFields = Content & Pick<ProgramHeader, "kind" | "name" | "language">;

/** Throws unless the parts are those of a program. */
export function storedProgram(parts: Parts): Content {
  return v.parse(contentSchema, Object.fromEntries(parts));
}

/** In lines, or for a compiled program in bytes. */
function sizeOf({ source, bytes }: Code): number {
  return bytes?.length ?? source.trimEnd().split("\n").length;
}

function isSameCode(a: Code, b: Code): boolean {
  if (!a.bytes || !b.bytes) return a.source === b.source && a.bytes === b.bytes;
  const other = b.bytes;
  return a.bytes.length === other.length && a.bytes.every((byte, at) => byte === other[at]);
}

export class SavedProgram {
  private readonly content: Signal<Content>;

  readonly fields: ReadonlySignal<ProgramFields> = computed(() => {
    const { kind, name, language } = this.record.header.value;
    return { ...this.content.value, kind, name, language };
  });
  /** True once it is deleted in Saved games. Nothing of it is saved after that. */
  readonly removed: ReadonlySignal<boolean> = computed(() => this.record.removed.value);

  constructor(
    private readonly record: OpenRecord<ProgramHeader>,
    private readonly records: RecordCache,
  ) {
    this.content = signal(storedProgram(record.parts));
  }

  /** It changes if another tab edits the program too, and this becomes a copy. */
  get id(): string {
    return this.record.id;
  }

  /** A starter that nobody has touched is not stored. */
  get isStored(): boolean {
    return this.record.isKept;
  }

  /** Stores it, with these changes. */
  save(changes: Partial<Content> = {}): void {
    const content = { ...this.content.peek(), ...changes };
    const header = { size: sizeOf(content), usedAt: this.records.now() };
    batch(() => {
      this.record.edit(header, new Map(Object.entries(this.isStored ? changes : content)));
      this.content.value = content;
    });
    this.records.save(this.record);
  }
}

export class Programs {
  private readonly opened = new WeakMap<OpenRecord, SavedProgram>();

  constructor(private readonly records: RecordCache) {}

  /** It is stored by its first `save`. */
  create({ kind, name, language, ...content }: ProgramFields): SavedProgram {
    const header = { type: "program", kind, name, language, size: sizeOf(content) } as const;
    return this.hold(this.records.create<ProgramHeader>(header, new Map(Object.entries(content))));
  }

  /** Null if it is no longer stored. */
  async open(id: string): Promise<SavedProgram | null> {
    const record = await this.records.open(id);
    if (record?.header.peek().type !== "program") return null;
    record.annotate({ usedAt: this.records.now() });
    this.records.save(record);
    return this.hold(record as OpenRecord<ProgramHeader>);
  }

  /** The program that this tab had open, or else the one that was used last; in `language`, if given. */
  async last(kind: string, language?: ProgramHeader["language"]): Promise<ProgramHeader | undefined> {
    const headers = (await this.headers(kind)).filter((header) => !language || header.language === language);
    return this.records.lastOpen(headers, "program", kind) as ProgramHeader | undefined;
  }

  /** Opens the stored program that has the same code, if there is one. */
  async openSame(fields: ProgramFields): Promise<SavedProgram | null> {
    const size = sizeOf(fields);
    for (const header of await this.headers(fields.kind)) {
      if (header.language !== fields.language || header.size !== size) continue;
      const record = await this.records.read(header.id);
      if (record && isSameCode(storedProgram(record.parts), fields)) return this.open(header.id);
    }
    return null;
  }

  private async headers(kind: string): Promise<ProgramHeader[]> {
    const headers = await this.records.list();
    return headers.filter((header) => header.type === "program").filter((header) => header.kind === kind);
  }

  private hold(record: OpenRecord<ProgramHeader>): SavedProgram {
    const program = this.opened.get(record) ?? new SavedProgram(record, this.records);
    this.opened.set(record, program);
    this.records.hold(record);
    return program;
  }
}
