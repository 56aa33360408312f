// Changing the puzzle itself. Rust reads what was typed; what it refuses stays to be mended.
import { type Signal, signal } from "@preact/signals";
import { freshSeed } from "../../state/format.ts";
import type { Source } from "../../state/history.ts";
import { announce, notify } from "../../state/notices.ts";
import { showProblem } from "../../ui/problems.ts";
import { background } from "../../worker/engine.ts";
import type { SumgridEdit, SumgridPuzzle } from "../../worker/protocol.ts";
import { freshGame, type Game, store } from "./game.ts";
import { cursor, editing } from "./hand.ts";

export type Refusal = Extract<SumgridEdit, { refused: unknown }>["refused"];

export interface Draft {
  text: string;
  refusal?: Refusal;
}

/** Text that is not part of the game yet. It outlives the editor. */
export const listDraft: Signal<Draft | null> = signal(null);
export const givenDrafts: Signal<ReadonlyMap<number, Draft>> = signal(new Map());

let queue: Promise<unknown> = Promise.resolve();

/** Edits run one after another, each on the game that the one before left. */
function edit(ask: (game: Game) => Promise<SumgridEdit>, settle: (refusal?: Refusal) => void): void {
  const run = async (): Promise<void> => {
    const { game, source } = store.doc.peek();
    const result = await ask(game);
    if (store.game.peek() !== game) return;
    if ("refused" in result) return settle(result.refused);
    const { position, notes } = result.done;
    // An edited puzzle is no longer a case of the contest input that it came from.
    if (source) store.start({ ...game, ...position });
    else store.move(position);
    settle();
    if (notes.length > 0) notify(`Note: ${notes.join("; ")}.`);
    else announce("Puzzle changed.");
  };
  queue = queue.then(run).catch(showProblem);
}

export function draftGiven(cell: number, draft: Draft | null): void {
  const drafts = new Map(givenDrafts.peek());
  if (draft) drafts.set(cell, draft);
  else drafts.delete(cell);
  givenDrafts.value = drafts;
}

export function setGiven(cells: number[], text: string): void {
  edit(
    (game) => background().call("sumgridEditGivens", game, Uint32Array.from(cells), text),
    (refusal) => {
      for (const cell of cells) draftGiven(cell, refusal ? { text, refusal } : null);
    },
  );
}

export function setList(text: string, onDone?: () => void): void {
  edit(
    (game) => background().call("sumgridEditList", game, text),
    (refusal) => {
      if (listDraft.peek()?.text === text) listDraft.value = refusal ? { text, refusal } : null;
      if (!refusal) onDone?.();
    },
  );
}

export function begin(puzzle: SumgridPuzzle, source: Source | null): void {
  store.start(freshGame(puzzle), source);
  cursor.value = null;
  editing.value = false;
  givenDrafts.value = new Map();
}

export function newPuzzle(family: string, order: number): void {
  const start = async (): Promise<void> => {
    begin(await background().call("sumgridGenerate", family, order, freshSeed()), null);
    announce(`New ${order ** 2} by ${order ** 2} puzzle.`);
  };
  start().catch(showProblem);
}
