// What becomes of a text that the user brings: loaded input, their output, or a draft to mend.
import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { rooms } from "../puzzles/rooms.ts";
import { announce, notify } from "../state/notices.ts";
import { recall, remember } from "../state/shelf.ts";
import { activeKind, activePanel } from "../state/view.ts";
import { showProblem } from "../ui/problems.ts";
import { player, stopWatching, watch } from "../watch/session.ts";
import type { Kind, ReadError } from "../worker/protocol.ts";
import { Bench } from "./bench.ts";
import { submit } from "./checking.ts";
import { Input } from "./input.ts";
import { discard, fetchText, KeptText } from "./library.ts";
import {
  benches,
  openBench,
  openCase,
  openIndex,
  openKey,
  readInTurn,
  restoreInput,
  shelve,
} from "./session.ts";
import { flawSentence, inputSentence } from "./wording.ts";

export type Role = "input" | "output";

/** A text in the editor. It belongs to the tab that it was opened on. */
export interface Draft {
  kept: KeptText;
  kind: Kind;
  /** What reading `text` gave: its flaw, or what it holds. */
  outcome?: { text: string; flaw?: ReadError; holds?: string };
  /** The loaded input that this is an edit of. */
  revises?: Bench;
}

const draft: Signal<Draft | null> = signal(null);

export const openDraft: ReadonlySignal<Draft | null> = computed(() =>
  draft.value?.kind === activeKind.value ? draft.value : null,
);

function setDraft(next: Draft | null): void {
  draft.value = next;
  remember("draft", next ? `${next.kind} ${next.kept.key}` : "");
}

function showDraft(next: Draft): void {
  stopWatching();
  setDraft(next);
  activePanel.value = "contest";
}

/** What was typed stays among the earlier texts. */
export function closeDraft(): void {
  setDraft(null);
}

export function editInput(bench: Bench): void {
  const { text, kind, options } = bench.input;
  showDraft({
    kept: new KeptText(text, { role: "draft", name: bench.name, goOn: options.goOn }),
    kind,
    revises: bench,
  });
}

let reviewTimer: ReturnType<typeof setTimeout> | undefined;

export function editDraft(text: string): void {
  const current = openDraft.peek() ?? {
    kept: new KeptText("", { role: "draft", name: "" }),
    kind: activeKind.peek(),
  };
  current.kept.edit(text);
  setDraft(text === "" ? { ...current, outcome: undefined } : current);
  clearTimeout(reviewTimer);
  if (text !== "") reviewTimer = setTimeout(() => review(current.kept).catch(showProblem), 400);
}

/** Reads the draft to say what is wrong with it, without loading it. */
async function review(kept: KeptText): Promise<void> {
  if (draft.peek()?.kept !== kept) return;
  const text = kept.text.peek();
  const read = await Input.read(text, kept.reading);
  if (read instanceof Input) read.close();
  const outcome = read instanceof Input ? { text, holds: inputSentence(read) } : { text, flaw: read };
  const current = draft.peek();
  if (current?.kept === kept && kept.text.peek() === text) setDraft({ ...current, outcome });
}

/** Loads the draft, and says whether it could be read. */
export async function loadDraft(): Promise<boolean> {
  const current = openDraft.peek();
  if (current) await take(current.kept, "input", current.revises);
  return !openDraft.peek();
}

export function checkDraft(bench: Bench, kept: KeptText): void {
  closeDraft();
  readInTurn(() => submit(bench, kept));
}

/** Takes a text as `role`, or else as what it looks like. */
export function receive(text: string | Promise<string>, name = "", role?: Role): void {
  const keep = (contents: string): KeptText => new KeptText(contents, { role: "draft", name }).save();
  // Stored before it is read, so that neither a reload nor a lost worker can lose it.
  const kept = typeof text === "string" ? Promise.resolve(keep(text)) : text.then(keep);
  kept.catch(() => {});
  stopWatching();
  readInTurn(async () => take(await kept, role));
}

/** Brings back a text that was set aside. */
export function reopen(key: string): void {
  readInTurn(async () => {
    const kept = await fetchText(key);
    if (!kept) throw new Error("That text is no longer stored.");
    await take(kept, kept.labels.role === "output" ? "output" : "input");
  });
}

export function takeAsInput(bench: Bench): void {
  const kept = bench.theirs.peek();
  bench.forgetCheck();
  bench.theirs.value = null;
  if (kept) readInTurn(() => take(kept, "input"));
}

async function take(kept: KeptText, role?: Role, revises?: Bench): Promise<void> {
  const text = kept.text.peek();
  const refuse = (flaw?: ReadError): void => {
    kept.relabel({ role: "draft", answers: undefined });
    showDraft({ kept, kind: activeKind.peek(), outcome: { text, flaw }, revises });
    if (flaw) announce(flawSentence(flaw));
  };
  try {
    await restoreInput();
    const [bench, index] = [openBench.peek(), openIndex.peek()];
    const read = bench && role === "output" ? null : await Input.read(text, kept.reading);
    const isRival = bench && !role && (!(read instanceof Input) || read.kind === bench.input.kind);
    const reply = isRival ? await bench.input.reply(text, index, false) : null;
    if (read instanceof Input) {
      await load(kept, read, revises);
      if (bench && reply?.looksLikeOutput && !reply.error) offerToCheck(bench, index, text);
    } else if (bench && (!read || reply?.looksLikeOutput)) {
      closeDraft();
      await submit(bench, kept);
    } else {
      refuse(read ?? undefined);
    }
  } catch (error) {
    if (kept.labels.role === "draft") refuse();
    throw error;
  }
}

/** A list of board sizes can also be a board of queens. */
function offerToCheck(bench: Bench, index: number, text: string): void {
  const run = (): void =>
    readInTurn(async () => {
      shelve(bench);
      await openCase(bench, index, true);
      await submit(bench, new KeptText(text, { role: "output", name: "" }));
    });
  notify("Loaded as input, though it could also be output for the input before it.", {
    action: { label: "Check it as my output", run },
  });
}

async function load(kept: KeptText, input: Input, revises?: Bench): Promise<void> {
  const { name } = kept.labels;
  const puzzle = await input.puzzle(0);
  const same = benches
    .peek()
    .find(
      (other) => other.name === name && other.input.kind === input.kind && other.input.text === input.text,
    );
  // Its own record, since the draft may have been typed in while it was read.
  const stored = same ?? new KeptText(input.text, { role: "input", name, ...input.options }).save();
  const bench = same ?? new Bench(stored.key, name, input);
  if (same) input.close();
  const theirs = revises?.theirs.peek();
  if (theirs && !same) {
    bench.theirs.value = new KeptText(theirs.text.peek(), { ...theirs.labels, answers: bench.key }).save();
  }
  // Watch that was pressed while the text was being read is meant for this input.
  const isWatching = player.peek() !== null;
  batch(() => {
    shelve(bench);
    rooms[input.kind].load(puzzle, { input: bench.key, index: 0 });
    activeKind.value = input.kind;
    activePanel.value = "contest";
    closeDraft();
  });
  if (isWatching) watch();
  if (kept.text.peek() === input.text) discard(kept.key);
  announce(`Loaded ${inputSentence(input)}.`);
}

export function followDrafts(): void {
  const [kind, key] = recall("draft")?.split(" ") ?? [];
  if (key && kind && Object.hasOwn(rooms, kind)) {
    readInTurn(async () => {
      const kept = await fetchText(key);
      if (kept?.labels.role !== "draft" || draft.peek()) return;
      setDraft({ kept, kind: kind as Kind });
      await review(kept);
    });
  }
  // Undo and redo bring back another input, which a draft would hide.
  let before = [activeKind.peek(), openKey.peek()];
  effect(() => {
    const now = [activeKind.value, openKey.value];
    if (now[0] === before[0] && now[1] !== before[1] && draft.peek()?.kind === now[0]) closeDraft();
    before = now;
  });
}
