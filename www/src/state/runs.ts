// The user's runs: each output that was checked, and each run of a program. A run is one record.
import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { count, isSame } from "./format.ts";
import { optionsSchema } from "./programs.ts";
import type { RecordCache } from "./record-cache.ts";
import type { Header, Parts, RunHeader } from "./schema.ts";

const programSchema = v.variant("language", [
  v.object({ language: v.picklist(["python", "c", "cpp"]), source: v.string() }),
  v.object({
    language: v.literal("wasm"),
    name: v.string(),
    bytes: v.custom<Uint8Array>((value) => value instanceof Uint8Array),
  }),
]);
const testSchema = v.object({ name: v.string(), verdict: v.string(), seconds: v.nullable(v.number()) });
const scoresSchema = v.object({
  /** The judge's tests, in order. One that was not run has no time. */
  tests: v.optional(v.array(testSchema), []),
  /** Each outcome of the input's cases, and how many in a row have it. Empty until all are checked. */
  outcomes: v.optional(v.array(v.tuple([v.string(), count])), []),
  /** Each case's error, if it has one. Empty unless the puzzle is scored. */
  errors: v.optional(v.array(v.nullable(v.number())), []),
});
const contentSchema = v.object({
  output: v.optional(v.string(), ""),
  /** The case that the output was given for, in case it is a single answer. */
  outputCase: v.optional(v.nullable(count), null),
  program: v.optional(v.nullable(programSchema), null),
  /** How its program was tested. */
  options: v.optional(optionsSchema, {}),
  scores: v.optional(scoresSchema, {}),
});

/** All that a comparison reads of a run. */
export type RunScores = v.InferOutput<typeof scoresSchema>;
export type RunContent = v.InferOutput<typeof contentSchema>;
export type RunFacts = Omit<RunHeader, "type" | "id" | "revision" | "usedAt">;
type NewRun = Pick<RunFacts, "kind" | "input"> & Partial<RunFacts>;

const PASTED = { isTested: false, verdict: null, seconds: null, language: null };

/** Throws unless the parts are those of a run. */
export function storedRun(parts: Parts): RunContent {
  return v.parse(contentSchema, Object.fromEntries(parts));
}

function runsAmong(headers: readonly Header[]): RunHeader[] {
  return headers.filter((header) => header.type === "run").reverse();
}

export class Runs {
  /** Of all puzzles, the oldest first. */
  readonly all: Signal<readonly RunHeader[]> = signal([]);
  private readonly knownScores = new Map<string, RunScores>();

  constructor(private readonly records: RecordCache) {}

  /** Takes the runs among `headers`, which list the last used first. */
  load(headers: readonly Header[]): void {
    this.all.value = runsAmong(headers);
  }

  /** Takes in what other tabs have added, renamed and deleted. */
  async refresh(): Promise<void> {
    const headers = await this.records.list();
    // Another tab may have checked a run that had no scores.
    const unchecked = [...this.knownScores].filter(([, { outcomes }]) => outcomes.length === 0);
    for (const [id] of unchecked) this.knownScores.delete(id);
    if (unchecked.length > 0 || !isSame(runsAmong(headers), this.all.peek())) this.load(headers);
  }

  /** The runs that belong with an input: its own, those of the judge's tests, and outputs that had no input. */
  beside(kind: string, input: string | null | undefined): RunHeader[] {
    const belongs = (run: RunHeader): boolean => run.isTested || run.input === null || run.input === input;
    return this.all.value.filter((run) => run.kind === kind && belongs(run));
  }

  /** A run with no name is numbered. `date` is now, unless the run is an earlier one. */
  add(given: NewRun, content: Partial<RunContent>, date?: number): RunHeader {
    const name = given.name || this.nextName(given);
    const record = this.records.create<RunHeader>({ type: "run", ...PASTED, ...given, name }, new Map());
    record.edit(date === undefined ? {} : { usedAt: date }, new Map(Object.entries(content)));
    this.records.save(record);
    this.knownScores.set(record.id, storedRun(record.parts).scores);
    this.all.value = [...this.all.peek(), record.header.peek()].sort((a, b) => a.usedAt - b.usedAt);
    return record.header.peek();
  }

  /** Null if it is no longer stored. */
  async content(id: string): Promise<RunContent | null> {
    const record = await this.records.read(id);
    return record && storedRun(record.parts);
  }

  /** Reads neither the output nor the program. */
  async scores(id: string): Promise<RunScores> {
    if (!this.knownScores.has(id)) {
      const record = await this.records.read(id, "scores");
      if (!this.knownScores.has(id)) this.knownScores.set(id, storedRun(record?.parts ?? new Map()).scores);
    }
    return this.knownScores.get(id) as RunScores;
  }

  async update(id: string, facts: Partial<RunFacts>, changes: Partial<RunScores> = {}): Promise<void> {
    const record = await this.records.open(id);
    if (!record) return;
    const before = storedRun(record.parts).scores;
    const scores = { ...before, ...changes };
    const header = this.all.peek().find((run) => run.id === id);
    const isNews =
      !isSame(scores, this.knownScores.get(id) ?? before) || !isSame(header, { ...header, ...facts });
    if (!isNews) return;
    record.annotate(facts, new Map([["scores", scores]]));
    this.records.save(record);
    this.knownScores.set(id, scores);
    this.all.value = this.all.peek().map((run) => (run.id === id ? { ...run, ...facts } : run));
  }

  async remove(id: string): Promise<void> {
    await this.records.remove(id);
    this.knownScores.delete(id);
    this.all.value = this.all.peek().filter((run) => run.id !== id);
  }

  private nextName({ kind, input }: NewRun): string {
    const others = this.beside(kind, input);
    const numbers = others.map(({ name }) => Number(/^Run (\d{1,9})$/.exec(name)?.[1] ?? 0));
    return `Run ${Math.max(others.length, ...numbers) + 1}`;
  }
}
