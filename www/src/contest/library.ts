// Every text that the user has brought: in memory, and in IndexedDB so that it outlives a reload.
import { type Signal, signal } from "@preact/signals";
import { createStore, entries, get, promisifyRequest, type UseStore } from "idb-keyval";
import * as v from "valibot";
import { freshId } from "../state/format.ts";
import { notify } from "../state/notices.ts";
import { isMentionedInSaves } from "../state/shelf.ts";
import { KINDS } from "../state/view.ts";
import type { Options } from "../worker/protocol.ts";

/** How many texts are kept besides the inputs that a game came from and their latest outputs. */
const MAX_SET_ASIDE = 20;
/** A longer text is written when the typing pauses, not on every key. */
const LONG_TEXT = 100_000;
/** Another tab may be about to save a game that mentions an input. */
const GRACE_MS = 60_000;

const aboutSchema = v.object({
  version: v.literal(1),
  /** A draft is a text that has not been read as input, or was refused. */
  role: v.picklist(["input", "draft", "output"]),
  name: v.string(),
  savedAt: v.number(),
  opening: v.string(),
  /** How an input is read. */
  puzzle: v.optional(v.picklist(KINDS)),
  goOn: v.optional(v.boolean()),
  /** The key of the input that an output answers. */
  answers: v.optional(v.string()),
});

export type About = v.InferOutput<typeof aboutSchema>;
type Labels = Omit<About, "version" | "savedAt" | "opening">;

// Two databases, so that listing what there is reads no text.
const aboutStore = createStore("gridwright-texts-about", "about");
const textStore = createStore("gridwright-texts", "text");

export const catalogue: Signal<ReadonlyMap<string, About>> = signal(new Map());
const inMemory = new Map<string, KeptText>();
const unwritten = new Set<KeptText>();
let failing = false;

async function guarded<T>(use: () => Promise<T>): Promise<T | null> {
  try {
    return await use();
  } catch {
    if (!failing) {
      notify(
        "Contest input cannot be saved: this browser's storage is full or switched off. It stays here until you reload.",
        { problem: true },
      );
    }
    failing = true;
    return null;
  }
}

function write(store: UseStore, key: string, value: unknown): void {
  const change = (records: IDBObjectStore): Promise<unknown> => {
    if (value === undefined) records.delete(key);
    else records.put(value, key);
    // Without this, a write is lost if the page closes before it hears back.
    records.transaction.commit();
    return promisifyRequest(records.transaction);
  };
  guarded(() => store("readwrite", change));
}

function list(key: string, about: About | undefined): void {
  const next = new Map(catalogue.peek());
  if (about) next.set(key, about);
  else next.delete(key);
  catalogue.value = next;
  write(aboutStore, key, about);
}

export function discard(key: string): void {
  const kept = inMemory.get(key);
  if (kept) unwritten.delete(kept);
  inMemory.delete(key);
  list(key, undefined);
  write(textStore, key, undefined);
}

export class KeptText {
  readonly text: Signal<string>;
  /** Another tab may have a restored text open too, so its first edit goes under a new key. */
  private isShared: boolean;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** It is not stored until it is saved or edited. */
  constructor(
    text: string,
    public labels: Labels,
    public key: string = freshId(),
  ) {
    this.text = signal(text);
    this.isShared = catalogue.peek().has(key);
  }

  get reading(): Options {
    return { puzzle: this.labels.puzzle, goOn: this.labels.goOn ?? false };
  }

  save(): this {
    unwritten.delete(this);
    inMemory.set(this.key, this);
    write(textStore, this.key, this.text.peek());
    this.describe();
    return this;
  }

  relabel(changes: Partial<Labels>): void {
    this.labels = { ...this.labels, ...changes };
    if (inMemory.has(this.key)) this.describe();
    else this.save();
  }

  edit(text: string): void {
    if (this.isShared || text === "") discard(this.key);
    if (this.isShared) this.key = freshId();
    this.isShared = false;
    this.text.value = text;
    if (text === "") return;
    unwritten.add(this);
    clearTimeout(this.timer);
    if (text.length < LONG_TEXT) this.save();
    else this.timer = setTimeout(flushTexts, 400);
  }

  private describe(): void {
    const opening = this.text.peek().slice(0, 200).replace(/\s+/g, " ").trim().slice(0, 60);
    list(this.key, { ...this.labels, version: 1, savedAt: Date.now(), opening });
  }
}

export function flushTexts(): void {
  for (const kept of unwritten) kept.save();
}

export async function fetchText(key: string): Promise<KeptText | null> {
  await catalogueRead;
  const about = catalogue.peek().get(key);
  const text = about && !inMemory.has(key) ? await guarded(() => get<unknown>(key, textStore)) : null;
  if (about && typeof text === "string" && !inMemory.has(key))
    inMemory.set(key, new KeptText(text, about, key));
  return inMemory.get(key) ?? null;
}

/** Drafts and outputs, the newest first. */
export function ownTexts(): [key: string, about: About][] {
  const texts = [...catalogue.value].filter(([, about]) => about.role !== "input");
  return texts.reverse().sort(([, a], [, b]) => b.savedAt - a.savedAt);
}

function tidy(): void {
  for (const [key, about] of catalogue.peek()) {
    const isOld = about.savedAt < Date.now() - GRACE_MS;
    if (about.role === "input" && isOld && !isMentionedInSaves(key)) discard(key);
  }
  const unanswered = new Set(catalogue.peek().keys());
  const setAside = ownTexts().filter(([, about]) => !unanswered.delete(about.answers ?? ""));
  for (const [key] of setAside.slice(MAX_SET_ASIDE)) discard(key);
}

export const catalogueRead: Promise<unknown> = guarded(async () => {
  // Opened now, so that the first write does not have to wait for it.
  const [stored] = await Promise.all([entries<string, unknown>(aboutStore), get("", textStore)]);
  const valid = stored.filter((entry): entry is [string, About] => v.is(aboutSchema, entry[1]));
  catalogue.value = new Map([...valid, ...catalogue.peek()]);
  tidy();
});
