// The stored form of a record: a small header, which is all that a list reads, and named parts,
// each of which is written only when it changes. docs/saving.md describes them.
import * as v from "valibot";
import { count } from "./format.ts";

export const VERSION = 3;

/** A little before the last time that a `Date` can hold. */
const MAX_TIME = 8e15;

const day = v.pipe(v.string(), v.isoDate());
const common = {
  id: v.string(),
  /** Changes with the content, but not with the name or other facts. */
  revision: v.string(),
  /** The puzzle. */
  kind: v.string(),
  usedAt: v.pipe(count, v.maxValue(MAX_TIME)),
  name: v.string(),
};
const gameResult = {
  level: v.string(),
  seconds: count,
  hints: count,
  helped: v.boolean(),
  daily: v.nullable(day),
};

export const headerSchema = v.variant("type", [
  v.object({
    type: v.literal("game"),
    ...common,
    ...gameResult,
    progress: v.string(),
    won: v.boolean(),
    /** The fingerprint of the link, case or day that the game came from. */
    origin: v.nullable(v.string()),
    /** The id of its puzzle's result. Until a game of version 2 is opened it has none, and holds its own. */
    result: v.optional(v.string()),
    /** The day on which it was last chosen or moved in. */
    usedOn: v.optional(day),
  }),
  v.object({
    type: v.literal("result"),
    ...common,
    ...gameResult,
    /** Null for a custom puzzle. */
    level: v.nullable(v.string()),
    /** Whether its first moves came with a link, and so took no time. */
    headStart: v.boolean(),
    begunOn: v.nullable(day),
    won: v.boolean(),
    wonOn: v.nullable(day),
  }),
  v.object({
    type: v.literal("input"),
    ...common,
    summary: v.string(),
    opening: v.string(),
    /** Of its text. Version 2 had none, so an input of then gets it when it is next opened. */
    fingerprint: v.optional(v.string()),
  }),
  v.object({
    type: v.literal("program"),
    ...common,
    language: v.picklist(["python", "c", "cpp", "wasm"]),
    /** In lines, or for a compiled program in bytes. */
    size: count,
  }),
  v.object({
    type: v.literal("run"),
    // A run's `usedAt` is its date, and never changes.
    ...common,
    /** The fingerprint of the input that it has an output for, if it has one. */
    input: v.nullable(v.string()),
    /** Whether it is a run of the judge's tests. */
    isTested: v.boolean(),
    /** The judge's verdict on its program. Null for an output that was only pasted, as are the next two. */
    verdict: v.nullable(v.string()),
    seconds: v.nullable(v.number()),
    language: v.nullable(v.string()),
  }),
  // Only version 2 wrote these.
  v.object({ type: v.literal("win"), ...common, ...gameResult }),
]);

export type Header = v.InferOutput<typeof headerSchema>;
export type GameHeader = Extract<Header, { type: "game" }>;
export type InputHeader = Extract<Header, { type: "input" }>;
export type ProgramHeader = Extract<Header, { type: "program" }>;
export type ResultHeader = Extract<Header, { type: "result" }>;
export type RunHeader = Extract<Header, { type: "run" }>;
export type WinHeader = Extract<Header, { type: "win" }>;

/** In a set of changes, `undefined` deletes a part. */
export type Parts = Map<string, unknown>;

export interface StoredRecord<H extends Header = Header> {
  header: H;
  parts: Parts;
}

const TYPED_ARRAYS = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

/** JSON that also holds the maps, typed arrays and infinite numbers in a record. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) => {
    if (typeof item === "number") return Number.isFinite(item) ? item : { $type: "number", of: String(item) };
    if (item instanceof Map) return { $type: "Map", of: Array.from(item, withoutUndefined) };
    if (ArrayBuffer.isView(item)) return { $type: item.constructor.name, of: Array.from(item as Uint8Array) };
    return item;
  });
}

/** JSON would turn an undefined value into null. */
function withoutUndefined([key, value]: [unknown, unknown]): unknown[] {
  return value === undefined ? [key] : [key, value];
}

export function fromJson(text: string): unknown {
  return JSON.parse(text, (_, item: { $type?: string; of?: unknown } | null) => {
    const type = item?.$type;
    if (type === undefined) return item;
    if (type === "number") return Number(item?.of);
    if (!Array.isArray(item?.of)) throw new Error(`A ${type} has no items.`);
    if (type === "Map") return new Map(item.of);
    if (!Object.hasOwn(TYPED_ARRAYS, type)) throw new Error(`${type} is not a stored type.`);
    return new TYPED_ARRAYS[type as keyof typeof TYPED_ARRAYS](item.of);
  });
}
