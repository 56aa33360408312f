// Version 1 kept each tab's games in one history in localStorage, and contest texts in two
// databases. This turns them into records, and removes the old copy once those are committed.
import { openDB } from "idb";
import * as v from "valibot";
import { count, isSame, withFields } from "./format.ts";
import { NO_FACTS, type StoredPuzzle } from "./game-store.ts";
import { History } from "./history.ts";
import { fingerprint } from "./ids.ts";
import { openingOf } from "./inputs.ts";
import type { RecordCache } from "./record-cache.ts";
import { type GameHeader, type InputHeader, type StoredRecord, toJson } from "./schema.ts";
import type { WebStorage } from "./web-storage.ts";

const ABOUT = { database: "gridwright-texts-about", store: "about" };
const TEXTS = { database: "gridwright-texts", store: "text" };

const saveSchema = v.object({
  version: v.literal(1),
  savedAt: count,
  index: count,
  clocks: v.record(v.string(), count),
  /** Each position as its difference from the one before, whichever game that belonged to. */
  changes: v.array(
    v.object({
      id: v.optional(v.string()),
      source: v.optional(v.nullable(v.object({ input: v.string() }))),
      set: v.optional(v.record(v.string(), v.unknown())),
      /** For a list: where the change starts, how many items it removes, and what it puts there. */
      splice: v.optional(v.record(v.string(), v.tuple([count, count, v.array(v.unknown())]))),
    }),
  ),
});
const aboutSchema = v.object({
  role: v.picklist(["input", "draft", "output"]),
  name: v.string(),
  savedAt: count,
  puzzle: v.optional(v.string()),
  goOn: v.optional(v.boolean()),
  /** The key of the input that an output answers. */
  answers: v.optional(v.string()),
});

type OldText = v.InferOutput<typeof aboutSchema> & { key: string; text: string };

interface OldGame {
  history: History<object>;
  /** How many of its moves were made, unless all of the game had been undone. */
  index: number | null;
  /** Its place in the order of use. */
  rank: number;
  helped: boolean;
}

/** The id is a hash of the content, which merges the copies of a game that version 1 made for each tab. */
function withContentId<H extends GameHeader | InputHeader>(
  header: Omit<H, "id" | "revision">,
  parts: StoredRecord["parts"],
  oldId: string,
): StoredRecord<H> {
  const id = fingerprint(toJson([header.kind, oldId, parts]));
  return { header: { ...header, id, revision: id } as H, parts };
}

/** A slot's games, the last used first, and the input that was on its board. Throws if it is damaged. */
function readSlot(puzzle: StoredPuzzle, text: string): { games: StoredRecord<GameHeader>[]; input?: string } {
  const { kind, format, first } = puzzle;
  const save = v.parse(saveSchema, JSON.parse(text), { abortEarly: true });
  if (save.index >= save.changes.length) throw new Error("The saved position lies outside its history.");
  const games = new Map<string, OldGame>();
  let id = "";
  let game = format.blank as Record<string, unknown>;
  let source: string | undefined;
  let input: string | undefined;
  for (const [place, change] of save.changes.entries()) {
    const fields = { ...change.set };
    for (const [field, [start, removed, items]] of Object.entries(change.splice ?? {})) {
      const list = v.parse(v.instance(Array), game[field]);
      fields[field] = list.slice(0, start).concat(items, list.slice(start + removed));
    }
    game = withFields(format, game, fields) as Record<string, unknown>;
    id = change.id ?? id;
    if (change.source !== undefined) source = change.source?.input;
    if (place === save.index) input = source;

    const old = games.get(id) ?? { history: new History(game), index: null, rank: 0, helped: false };
    games.set(id, old);
    old.history.push(game);
    old.helped ||= game.helped === true || game.revealed === true;
    if (place <= save.index) {
      old.index = old.history.index;
      old.rank = place;
    } else if (old.index === null) {
      old.rank = place - save.changes.length;
    }
  }
  const isUntouchedFirst = ({ history, rank }: OldGame): boolean =>
    rank === 0 && history.length === 0 && isSame(history.game, first);
  const kept = [...games].filter(([, old]) => !isUntouchedFirst(old)).sort(([, a], [, b]) => b.rank - a.rank);
  const records = kept.map(([oldId, { history, index, helped }], age) => {
    history.goTo(index ?? history.length);
    const facts = { ...NO_FACTS, ...format.summary(history.game), helped, seconds: save.clocks[oldId] ?? 0 };
    const header = {
      type: "game",
      kind,
      ...facts,
      origin: null,
      usedAt: Math.max(0, save.savedAt - age),
    } as const;
    return withContentId<GameHeader>(header, history.takeChanges(), oldId);
  });
  return { games: records, input };
}

/** Reads a database without creating it. */
async function readOld({ database, store }: typeof TEXTS): Promise<Map<string, unknown> | null> {
  let exists = true;
  const connection = await openDB(database, undefined, {
    upgrade(_database, _from, _to, transaction): void {
      exists = false;
      transaction.done.catch(() => {});
      transaction.abort();
    },
  }).catch((error: unknown) => {
    if (exists) throw error;
  });
  if (!connection) return null;
  const records = connection.transaction(store).store;
  const [keys, values] = await Promise.all([records.getAllKeys(), records.getAll()]);
  connection.close();
  return new Map(keys.map((key, at) => [String(key), values[at]]));
}

/** One record for each input with its latest output, and one for each text that is left over. */
function inputRecords(
  texts: OldText[],
  kindOf: (text: OldText) => string,
): Map<string, StoredRecord<InputHeader>> {
  const newestFirst = texts.toSorted((a, b) => b.savedAt - a.savedAt);
  const inputs = new Map(texts.filter(({ role }) => role === "input").map((input) => [input.key, input]));
  const outputOf = (input: OldText): OldText | undefined =>
    newestFirst.find(({ role, answers }) => role === "output" && answers === input.key);
  const records = new Map<string, StoredRecord<InputHeader>>();
  for (const old of texts) {
    const input = old.role === "input" ? old : inputs.get(old.role === "output" ? (old.answers ?? "") : "");
    const output = old.role === "input" ? outputOf(old) : old.role === "output" ? old : undefined;
    if (input && input !== old && outputOf(input) === old) continue;
    const { name, puzzle, goOn = false } = input ?? old;
    const content = {
      text: input?.text ?? "",
      draft: old.role === "draft" ? old.text : null,
      reading: puzzle ? { puzzle, goOn } : { goOn },
      output: output?.text ?? "",
      outputName: output?.name ?? "",
    };
    const labels = { kind: kindOf(input ?? old), name, summary: "", opening: openingOf(content) };
    const header = { type: "input", ...labels, usedAt: old.savedAt } as const;
    records.set(old.key, withContentId<InputHeader>(header, new Map(Object.entries(content)), old.key));
  }
  return records;
}

type LastUsed = Pick<GameHeader | InputHeader, "type" | "kind">;

interface Migration {
  puzzles: readonly StoredPuzzle[];
  records: RecordCache;
  /** False if the records live in memory only, in which case the old copy stays. */
  isStored: boolean;
  local: WebStorage;
  session: WebStorage;
  onDamaged(): void;
}

/** Returns what version 1 had on show, if there was anything to migrate. */
export async function migrateVersion1(migration: Migration): Promise<LastUsed | undefined> {
  const { puzzles, records, isStored, local, session } = migration;
  let onShow: LastUsed | undefined;
  const oldSetting = (name: string): string | null =>
    session.get(`gridwright:${name}`) ?? local.get(`gridwright:${name}`);
  /** Adds the records, and says whether they are stored, so that the old copy can go. */
  const commit = async (made: StoredRecord[]): Promise<boolean> => {
    const kind = oldSetting("puzzle");
    if (kind) onShow = { kind, type: oldSetting("panel") === "contest" ? "input" : "game" };
    try {
      await records.add(made);
      return isStored;
    } catch {
      await records.addEach(made);
      return false;
    }
  };

  /** The keys of the texts that were on show. */
  const shown: string[] = [];
  for (const puzzle of puzzles) {
    const pointer = `slot:${puzzle.kind}`;
    for (const [key, text] of local.entries(`gridwright:save:${puzzle.kind}:`)) {
      let slot: ReturnType<typeof readSlot>;
      try {
        slot = readSlot(puzzle, text);
      } catch {
        if (!local.get(`gridwright:reported:${key}`)) migration.onDamaged();
        local.set(`gridwright:reported:${key}`, "1");
        continue;
      }
      if (key === oldSetting(pointer)) {
        if (slot.games[0]) records.reopenOn(slot.games[0].header);
        if (slot.input) shown.push(slot.input);
      }
      // A tab that still runs version 1 may have written meanwhile.
      if ((await commit(slot.games)) && local.get(key) === text) local.remove(key);
    }
  }
  if (!isStored) return onShow;

  const texts = await readOld(TEXTS);
  if (!texts?.size) return onShow;
  const about = await readOld(ABOUT);
  const [draftKind, draftKey = ""] = oldSetting("draft")?.split(" ") ?? [];
  const kindOf = ({ key, puzzle }: OldText): string => {
    const wanted = puzzle ?? (key === draftKey ? draftKind : oldSetting("puzzle"));
    return (puzzles.find(({ kind }) => kind === wanted) ?? puzzles[0])?.kind ?? "";
  };
  const oldTexts = [...texts].flatMap(([key, text]): OldText[] => {
    const labels = v.safeParse(aboutSchema, about?.get(key));
    const known = labels.success ? labels.output : ({ role: "draft", name: "", savedAt: 0 } as const);
    return typeof text === "string" && text !== "" ? [{ ...known, key, text }] : [];
  });
  const inputs = inputRecords(oldTexts, kindOf);
  for (const key of [...shown, draftKey]) {
    const header = inputs.get(key)?.header;
    if (header) records.reopenOn(header);
  }
  if (await commit([...inputs.values()])) await removeOldTexts(texts);
  return onShow;
}

/**
 * Removes the texts that were read. Their databases are not deleted: a tab that still runs
 * version 1 would block that, and every later attempt to open them.
 */
async function removeOldTexts(texts: ReadonlyMap<string, unknown>): Promise<void> {
  const connection = await openDB(TEXTS.database);
  const { store } = connection.transaction(TEXTS.store, "readwrite");
  for (const [key, text] of texts) if ((await store.get(key)) === text) await store.delete(key);
  connection.close();
}
