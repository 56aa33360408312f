// The saved form of a history. Each document is stored as its difference from the one before.
import * as v from "valibot";
import { changedFields, type GameFormat, isSame, wholeNumber, withFields } from "./format.ts";
import type { Doc, History } from "./history.ts";

const VERSION = 1;

export interface Save<Game> {
  history: History<Game>;
  /** Seconds played, by game id. */
  clocks: Record<string, number>;
  savedAt: number;
}

const count = wholeNumber(0, Number.MAX_SAFE_INTEGER);
const changeSchema = v.object({
  id: v.optional(v.string()),
  source: v.optional(v.nullable(v.object({ input: v.string(), index: count }))),
  set: v.optional(v.record(v.string(), v.unknown())),
  /** For a list: where the change starts, how many items it removes, and what it puts there. */
  splice: v.optional(v.record(v.string(), v.tuple([count, count, v.array(v.unknown())]))),
});
const saveSchema = v.object({
  version: v.literal(VERSION),
  savedAt: count,
  index: count,
  clocks: v.record(v.string(), count),
  changes: v.array(changeSchema),
});
type Change = v.InferOutput<typeof changeSchema>;

function spliceBetween(before: unknown[], after: unknown[]): [number, number, unknown[]] {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && isSame(before[start], after[start])) start++;
  let kept = 0;
  while (start + kept < shorter && isSame(before.at(-1 - kept), after.at(-1 - kept))) kept++;
  return [start, before.length - start - kept, after.slice(start, after.length - kept)];
}

function changeBetween<Game extends object>(before: Doc<Game>, after: Doc<Game>): Change {
  const change: Change = {};
  if (before.id !== after.id) change.id = after.id;
  if (!isSame(before.source, after.source)) change.source = after.source;
  for (const [field, value] of Object.entries(changedFields(before.game, after.game))) {
    const old = before.game[field as keyof Game];
    if (Array.isArray(old) && Array.isArray(value)) {
      change.splice = { ...change.splice, [field]: spliceBetween(old, value) };
    } else {
      change.set = { ...change.set, [field]: value };
    }
  }
  return change;
}

function applied<Game extends object>(
  format: GameFormat<Game>,
  before: Doc<Game>,
  change: Change,
): Doc<Game> {
  const fields = { ...change.set };
  for (const [field, [start, removed, items]] of Object.entries(change.splice ?? {})) {
    const old = v.parse(v.instance(Array), before.game[field as keyof Game]);
    fields[field] = old.slice(0, start).concat(items, old.slice(start + removed));
  }
  return {
    id: change.id ?? before.id,
    source: change.source === undefined ? before.source : change.source,
    game: withFields(format, before.game, fields),
  };
}

function origin<Game extends object>(format: GameFormat<Game>): Doc<Game> {
  return { id: "", game: format.blank, source: null };
}

/** Saving runs after every move, so each document's text is worked out only once. */
const written = new WeakMap<object, { before: object | undefined; text: string }>();

export function writeSave<Game extends object>(format: GameFormat<Game>, save: Save<Game>): string {
  const { docs, index } = save.history;
  const changes = docs.map((doc, place) => {
    const before = docs[place - 1];
    const known = written.get(doc);
    if (known && known.before === before) return known.text;
    const text = JSON.stringify(changeBetween(before ?? origin(format), doc));
    written.set(doc, { before, text });
    return text;
  });
  const head = JSON.stringify({ version: VERSION, savedAt: save.savedAt, index, clocks: save.clocks });
  return `${head.slice(0, -1)},"changes":[${changes.join()}]}`;
}

/** Throws if the text is damaged, or comes from a later version. */
export function readSave<Game extends object>(format: GameFormat<Game>, text: string): Save<Game> {
  const { savedAt, index, clocks, changes } = v.parse(saveSchema, JSON.parse(text), { abortEarly: true });
  const docs: Doc<Game>[] = [];
  for (const change of changes) docs.push(applied(format, docs.at(-1) ?? origin(format), change));
  if (index >= docs.length) throw new Error("The saved position lies outside its history.");
  return { history: { docs, index }, clocks, savedAt };
}
