// The list of saved games and contest inputs, and the file that they are exported to.
import * as v from "valibot";
import { failureOf } from "./database.ts";
import { count } from "./format.ts";
import type { GameStore } from "./game-store.ts";
import { FIELD_PREFIX, History, storedPosition } from "./history.ts";
import { storedContent } from "./inputs.ts";
import { storedProgram } from "./programs.ts";
import type { RecordCache } from "./record-cache.ts";
import type { Results } from "./results.ts";
import { type Runs, storedRun } from "./runs.ts";
import {
  fromJson,
  type GameHeader,
  headerSchema,
  type InputHeader,
  type ProgramHeader,
  type ResultHeader,
  type RunHeader,
  type StoredRecord,
  toJson,
  VERSION,
} from "./schema.ts";
import type { Settings } from "./settings.ts";

export type SavedEntry = GameHeader | InputHeader | ProgramHeader;

interface ImportReport {
  /** What Saved games lists, and runs. */
  added: number;
  alreadyHere: number;
  damaged: number;
  /** How many of these are new here. */
  results: number;
  settings: number;
}

const MAX_SETTING_LENGTH = 100;
const FILE_FORMAT = "gridwright-saved-games";
const fileSchema = v.object({
  format: v.literal(FILE_FORMAT),
  version: count,
  records: v.unknown(),
  settings: v.fallback(v.record(v.string(), v.pipe(v.string(), v.maxLength(MAX_SETTING_LENGTH))), {}),
});
const recordSchema = v.object({ header: headerSchema, parts: v.map(v.string(), v.unknown()) });

/** How much of a text `isExportFile` looks at. */
const EXPORT_OPENING_LENGTH = 200;

/** Whether a text starts as an exported file does. */
export function isExportFile(text: string): boolean {
  return new RegExp(`^\\s*\\{\\s*"format"\\s*:\\s*"${FILE_FORMAT}"`).test(
    text.slice(0, EXPORT_OPENING_LENGTH),
  );
}

function readFile(text: string): { records: unknown[]; settings: Record<string, string> } {
  let file: v.InferOutput<typeof fileSchema>;
  try {
    file = v.parse(fileSchema, fromJson(text.trimStart()));
  } catch {
    throw new Error(
      isExportFile(text)
        ? "This exported file is damaged, perhaps cut short."
        : "This file was not exported from Gridwright.",
    );
  }
  if (file.version > VERSION) throw new Error("This file comes from a newer version of Gridwright.");
  if (!Array.isArray(file.records)) throw new Error("This exported file is damaged.");
  return { records: file.records, settings: file.settings };
}

export class SavedList {
  constructor(
    private readonly records: RecordCache,
    private readonly stores: ReadonlyMap<string, GameStore<object>>,
    private readonly results: Results,
    private readonly settings: Settings,
    private readonly runs: Runs,
  ) {}

  /** The games, inputs and programs of all tabs, the last used first. */
  async list(): Promise<SavedEntry[]> {
    const headers = await this.records.list();
    this.results.load(headers);
    this.runs.load(headers);
    const entries = headers.filter(
      (header): header is SavedEntry =>
        ["game", "input", "program"].includes(header.type) && this.stores.has(header.kind),
    );
    return entries.map((entry) => (entry.type === "game" ? this.withResult(entry) : entry));
  }

  isOnBoard({ kind, id }: SavedEntry): boolean {
    return this.stores.get(kind)?.savedId.value === id;
  }

  /** A game's present position, without reading its moves. Null if it is gone or damaged. */
  async position({ kind, id }: GameHeader): Promise<object | null> {
    try {
      const record = await this.records.read(id, FIELD_PREFIX);
      return record && storedPosition(this.storeOf(kind).puzzle.format, record.parts);
    } catch {
      return null;
    }
  }

  /** Puts a game on its puzzle's board, and says whether it could. */
  resume({ kind, id }: GameHeader): Promise<boolean> {
    return this.storeOf(kind).resume(id);
  }

  async rename({ id }: Pick<SavedEntry, "id">, name: string): Promise<void> {
    const record = await this.records.open(id);
    record?.annotate({ name });
    if (record) this.records.save(record);
  }

  /** The runs that can be reached only through an input. */
  runsOf({ kind, fingerprint }: InputHeader): RunHeader[] {
    return this.runs.all.value.filter(
      (run) => run.kind === kind && run.input === fingerprint && !run.isTested,
    );
  }

  /** A game that is on a board is replaced by the one played before it. An input takes its runs along. */
  async remove({ id }: Pick<SavedEntry, "id">): Promise<void> {
    const header = (await this.records.read(id, FIELD_PREFIX))?.header;
    await this.records.remove(id);
    if (header?.type === "input") await this.removeRunsOf(header);
    for (const [kind, store] of this.stores) {
      if (store.savedId.peek() !== id) continue;
      await store.restore(this.records.lastOpen(await this.records.list(), "game", kind)?.id);
    }
  }

  /** Everything, with what could not be saved: JSON with one record a line. */
  async export(): Promise<Blob> {
    await this.records.flush();
    const lines: string[] = [];
    for (const { id } of await this.records.list({ strict: true })) {
      const record = await this.records.read(id);
      if (record) lines.push(lines.length > 0 ? ",\n" : "\n", toJson(record));
    }
    const settings = JSON.stringify(this.settings.all());
    const head = `{"format":"${FILE_FORMAT}","version":${VERSION},"settings":${settings},"records":[`;
    return new Blob([head, ...lines, "\n]}\n"], { type: "application/json" });
  }

  /** Adds what the file holds and replaces nothing. If it throws, the message is for the user. */
  async import(text: string): Promise<ImportReport> {
    const { records: candidates, settings } = readFile(text);
    const headers = await this.records.list();
    const ids = new Set(headers.map(({ id }) => id));
    const revisions = new Set(headers.map(({ revision }) => revision));
    const report: ImportReport = { added: 0, alreadyHere: 0, damaged: 0, results: 0, settings: 0 };
    const toMerge: ResultHeader[] = [];
    const added: StoredRecord[] = [];
    for (const record of candidates.map((candidate) => this.validRecord(candidate))) {
      if (!record) {
        report.damaged++;
        continue;
      }
      const { header, parts } = record;
      if (header.type === "result" && ids.has(header.id)) {
        toMerge.push(header);
        continue;
      }
      // A record that has changed since the export comes back as a copy, named after its revision.
      const id = ids.has(header.id) ? header.revision : header.id;
      const isHere = revisions.has(header.revision) || ids.has(id);
      const isResult = header.type === "result" || header.type === "win";
      if (!isResult) report[isHere ? "alreadyHere" : "added"]++;
      else if (!isHere) report.results++;
      if (isHere) continue;
      ids.add(id);
      added.push({ header: { ...header, id, usedAt: Math.min(header.usedAt, Date.now()) }, parts });
    }
    await this.records.add(added).catch((error: unknown) => {
      const why =
        failureOf(error) === "full" ? "There is no room for what this file holds." : "Reload the page first.";
      throw new Error(`${why} Nothing was imported.`);
    });
    const all = await this.records.list();
    this.results.load(all);
    for (const header of toMerge) if (this.results.note(header, header)) report.results++;
    report.settings = this.settings.add(settings);
    this.runs.load(all);
    return report;
  }

  /** Unless another input has the same text. */
  private async removeRunsOf(input: InputHeader): Promise<void> {
    const headers = await this.records.list();
    this.runs.load(headers);
    if (headers.some((other) => other.type === "input" && other.fingerprint === input.fingerprint)) return;
    for (const run of this.runsOf(input)) await this.runs.remove(run.id);
  }

  private withResult(game: GameHeader): GameHeader {
    if (game.result === undefined) return game;
    const { seconds, hints, helped, daily, won } = this.results.of({ kind: game.kind, id: game.result });
    return { ...game, seconds, hints, helped, daily, won };
  }

  private validRecord(candidate: unknown): StoredRecord | null {
    try {
      const record = v.parse(recordSchema, candidate);
      const { format } = this.storeOf(record.header.kind).puzzle;
      if (record.header.type === "game") History.read(format, record.parts).check(format);
      if (record.header.type === "input") storedContent(record.parts);
      if (record.header.type === "program") storedProgram(record.parts);
      if (record.header.type === "run") storedRun(record.parts);
      return record.header.revision ? record : null;
    } catch {
      return null;
    }
  }

  private storeOf(kind: string): GameStore<object> {
    const store = this.stores.get(kind);
    if (!store) throw new Error(`There is no puzzle called ${kind}.`);
    return store;
  }
}
