// Contest inputs. Each is one record, with its draft, the user's output, options and results.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { changedFields, count } from "./format.ts";
import { fingerprint, freshId } from "./ids.ts";
import type { OpenRecord } from "./open-record.ts";
import type { RecordCache } from "./record-cache.ts";
import type { Runs } from "./runs.ts";
import type { InputHeader, Parts } from "./schema.ts";

const settings = v.optional(v.record(v.string(), v.unknown()), {});
const contentSchema = v.object({
  /** The text that was last read as input; empty while there is only a draft. */
  text: v.optional(v.string(), ""),
  /** A text that is being edited, or was refused. */
  draft: v.optional(v.nullable(v.string()), null),
  /** How the text is read. */
  reading: settings,
  /** The user's output, and the name of its file. */
  output: v.optional(v.string(), ""),
  outputName: v.optional(v.string(), ""),
  /** The case that the output was given for, in case it is a single answer. */
  outputCase: v.optional(v.nullable(count), null),
  /** The id of the run that the output is kept as. Null for one that was typed, until it is checked. */
  run: v.optional(v.nullable(v.string()), null),
  options: settings,
});

type Content = v.InferOutput<typeof contentSchema>;
/** `summary` is a few words for the list, such as "2 boards". */
type Labels = Pick<InputHeader, "kind" | "name" | "summary">;
export type InputFields = Content & Labels;

/** The user's output, with all that is known of it. */
export type Output = Pick<Content, "output" | "outputName" | "outputCase" | "run">;

export function outputOf({ output, outputName, outputCase, run }: Output): Output {
  return { output, outputName, outputCase, run };
}

/** Answers last until the text or its reading changes; verdicts, until the output does too. */
export type ResultType = "answers" | "verdicts";

/** A longer text is saved twice a second while it is typed in, not on every key. */
const LONG_TEXT = 100_000;
const LONG_TEXT_DELAY_MS = 500;

const OPENING_LENGTH = 60;
/** The opening is taken from this many characters, since some are white space. */
const OPENING_SEARCH_LENGTH = 200;

/** Throws unless the parts are those of an input. */
export function storedContent(parts: Parts): Content {
  const names = Object.keys(contentSchema.entries);
  return v.parse(contentSchema, Object.fromEntries(names.map((name) => [name, parts.get(name)])));
}

/** The first words, for the list of saved games. */
export function openingOf({ text, draft, output }: Pick<Content, "text" | "draft" | "output">): string {
  const start = (text || draft || output).slice(0, OPENING_SEARCH_LENGTH);
  return start.replace(/\s+/g, " ").trim().slice(0, OPENING_LENGTH);
}

/** The same for equal options, whatever the order of their keys. */
function optionsKey(options: object): string {
  return JSON.stringify(options, (_, value: unknown) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

export class SavedInput {
  private readonly content: Signal<Content>;
  /** Pieces of results are numbered, so that their names sort in the order of adding. */
  private lastPieceNumber: number;

  readonly fields: ReadonlySignal<InputFields> = computed(() => {
    const { kind, name, summary } = this.record.header.value;
    return { ...this.content.value, kind, name, summary };
  });
  /** Of its text. Inputs with the same text share their runs. */
  readonly fingerprint: ReadonlySignal<string | undefined> = computed(
    () => this.record.header.value.fingerprint,
  );
  /** True once it is deleted in Saved games. Nothing of it is saved after that. */
  readonly removed: ReadonlySignal<boolean> = computed(() => this.record.removed.value);

  constructor(
    private readonly record: OpenRecord<InputHeader>,
    private readonly records: RecordCache,
  ) {
    this.content = signal(storedContent(record.parts));
    const numbers = [...record.parts.keys()].map((name) => Number(/#(\d+)\.\w+$/.exec(name)?.[1] ?? 0));
    this.lastPieceNumber = numbers.reduce((most, number) => Math.max(most, number), 0);
  }

  /** Its id in Saved games. It changes if another tab edits the input too, and this becomes a copy. */
  get id(): string {
    return this.record.id;
  }

  /** Writes only the fields that change, and drops the results that they invalidate. */
  update(changes: Partial<InputFields>): void {
    const before = this.fields.peek();
    const changed = changedFields(before, changes as InputFields);
    if (Object.keys(changed).length === 0) return;
    const { kind, name, summary, ...content } = { ...before, ...changed };
    const entries = Object.entries(changed);
    const parts: Parts = new Map(entries.filter(([field]) => field in content));
    const labels = Object.fromEntries(entries.filter(([field]) => !(field in content)));
    const isEdit = [...parts.keys()].some((field) => !["options", "outputCase", "run"].includes(field));
    const isNewInput = parts.has("text") || parts.has("reading");
    if (isNewInput) this.dropResults("answers", parts);
    if (isNewInput || parts.has("output")) this.dropResults("verdicts", parts);
    const header = {
      ...labels,
      ...(parts.has("text") && { fingerprint: fingerprint(content.text) }),
      usedAt: this.records.now(),
    };
    batch(() => {
      if (isEdit) this.record.edit({ ...header, opening: openingOf(content) }, parts);
      else this.record.annotate(header, parts);
      this.content.value = content;
    });
    if (kind !== before.kind) this.records.hold(this.record);
    const isTyping = (["draft", "output"] as const).some(
      (field) => parts.has(field) && (before[field]?.length ?? 0) > LONG_TEXT,
    );
    this.records.save(this.record, isTyping ? LONG_TEXT_DELAY_MS : 0);
  }

  /** The pieces that were added under these options, oldest first. Two tabs may have added the same. */
  results<Piece>(type: ResultType, options: object): Piece[] {
    const names = this.namesFrom(this.prefix(type, options)).sort();
    return names.map((name) => this.record.parts.get(name) as Piece);
  }

  /** A piece is plain data and typed arrays, and is not changed afterwards. */
  addResults(type: ResultType, options: object, piece: unknown, delay = 0): void {
    this.lastPieceNumber++;
    const name = `${this.prefix(type, options)}${String(this.lastPieceNumber).padStart(9, "0")}.${freshId()}`;
    this.record.annotate({}, new Map([[name, piece]]));
    this.records.save(this.record, delay);
  }

  /** The stamp changes with the text, so results that another tab adds for the old text are ignored. */
  private prefix(type: ResultType, options: object): string {
    return `${type}:${this.record.parts.get(`stamp:${type}`) ?? ""}:${optionsKey(options)}#`;
  }

  private dropResults(type: ResultType, parts: Parts): void {
    for (const name of this.namesFrom(`${type}:`)) parts.set(name, undefined);
    parts.set(`stamp:${type}`, freshId());
  }

  private namesFrom(prefix: string): string[] {
    return [...this.record.parts.keys()].filter((name) => name.startsWith(prefix));
  }
}

export class Inputs {
  private readonly opened = new WeakMap<OpenRecord, SavedInput>();

  constructor(
    private readonly records: RecordCache,
    private readonly runs: Runs,
  ) {}

  /** It is stored once it has a text, a draft or an output. */
  create(fields: Pick<InputFields, "kind"> & Partial<InputFields>): SavedInput {
    const input = this.hold(this.blank(fields.kind));
    input.update(fields);
    return input;
  }

  /** Stores an input without opening it. */
  add(fields: Pick<InputFields, "kind"> & Partial<InputFields>): void {
    this.wrap(this.blank(fields.kind)).update(fields);
  }

  /** Null if it is no longer stored. */
  async open(id: string): Promise<SavedInput | null> {
    const record = await this.records.open(id);
    if (record?.header.peek().type !== "input") return null;
    const input = this.hold(record as OpenRecord<InputHeader>);
    record.annotate({ usedAt: this.records.now() });
    this.records.save(record);
    return input;
  }

  /** The input of a puzzle that this tab had open, or else the one that was used last. */
  async last(kind: string): Promise<SavedInput | null> {
    const header = this.records.lastOpen(await this.records.list(), "input", kind);
    const record = header && (await this.records.open(header.id));
    return record ? this.hold(record as OpenRecord<InputHeader>) : null;
  }

  /** The saved input whose text has this fingerprint: if there is a choice, one that is not being edited. */
  async find(kind: string, wanted: string): Promise<{ id: string; hasDraft: boolean } | null> {
    let edited: { id: string; hasDraft: boolean } | null = null;
    for (const header of await this.records.list()) {
      if (header.type !== "input" || header.kind !== kind || header.fingerprint !== wanted) continue;
      const stored = await this.records.read(header.id, "draft");
      if (typeof stored?.parts.get("draft") !== "string") return { id: header.id, hasDraft: false };
      edited ??= { id: header.id, hasDraft: true };
    }
    return edited;
  }

  /** Gives an input of version 1 or 2 its fingerprint, and keeps its output as its first run. */
  private migrate(record: OpenRecord<InputHeader>): void {
    const header = record.header.peek();
    const { text, output, outputName, outputCase } = storedContent(record.parts);
    if (header.fingerprint !== undefined || text === "") return;
    const input = fingerprint(text);
    const parts: Parts = new Map([["isOutputUnedited", undefined]]);
    if (output.trim() !== "") {
      const facts = { kind: header.kind, name: outputName, input };
      parts.set("run", this.runs.add(facts, { output, outputCase }, header.usedAt).id);
    }
    record.annotate({ fingerprint: input }, parts);
    this.records.save(record);
  }

  private blank(kind: string): OpenRecord<InputHeader> {
    const header = { type: "input", kind, name: "", summary: "", opening: "" } as const;
    return this.records.create<InputHeader>(header, new Map());
  }

  private wrap(record: OpenRecord<InputHeader>): SavedInput {
    this.migrate(record);
    const input = this.opened.get(record) ?? new SavedInput(record, this.records);
    this.opened.set(record, input);
    return input;
  }

  private hold(record: OpenRecord<InputHeader>): SavedInput {
    const input = this.wrap(record);
    this.records.hold(record);
    return input;
  }
}
