// Changing the puzzle itself. Rust reads what was typed; what it refuses stays as a draft, to be mended.
import type { SumgridEdit } from "../../worker/protocol.ts";
import { enqueue, settled } from "./queue.ts";
import type { Draft, PlayState } from "./state.ts";

export function setGivens(state: PlayState, cells: readonly number[], text: string): void {
  enqueue(
    state,
    (game) => state.workers.quick.call("sumgridEditGivens", game, Uint32Array.from(cells), text),
    (edit) => {
      const refusal = applyEdit(state, edit);
      for (const cell of cells) setRefused(state, cell, refusal && { text, refusal });
    },
  );
}

/** Gives up a refused given, and says whether there was one. */
export function discardGiven(state: PlayState, cell: number): boolean {
  const wasRefused = state.refusedGivens.peek().has(cell);
  setRefused(state, cell, undefined);
  return wasRefused;
}

export function commitList(state: PlayState): void {
  const { workers, listDraft } = state;
  const { text, refusal } = listDraft.peek() ?? {};
  if (text === undefined || refusal) return;
  enqueue(
    state,
    (game) => workers.background().call("sumgridEditList", game, text),
    (edit) => {
      const refusal = applyEdit(state, edit);
      if (listDraft.peek()?.text === text) listDraft.value = refusal ? { text, refusal } : null;
    },
  );
}

/** Says whether all drafts have become part of the puzzle. If not, it points at one that is left. */
export async function finishEditing(state: PlayState): Promise<boolean> {
  commitList(state);
  await settled(state);
  const [cell] = state.refusedGivens.peek().keys();
  const list = state.listDraft.peek();
  if (cell !== undefined) state.cursor.value = cell;
  // A new refusal makes the field select its fault again.
  else if (list?.refusal) state.listDraft.value = { ...list, refusal: { ...list.refusal } };
  return cell === undefined && !list;
}

function applyEdit({ store, notices }: PlayState, edit: SumgridEdit): Draft["refusal"] {
  // A notice would hide the refusal.
  notices.dropStale();
  if ("refused" in edit) return edit.refused;
  store.move(edit.done.position);
  if (edit.done.notes.length > 0) notices.show(`Note: ${edit.done.notes.join("; ")}.`);
  else notices.announce("Puzzle changed.");
  return undefined;
}

function setRefused({ refusedGivens }: PlayState, cell: number, draft: Required<Draft> | undefined): void {
  const drafts = new Map(refusedGivens.peek());
  if (draft) drafts.set(cell, draft);
  else drafts.delete(cell);
  refusedGivens.value = drafts;
}
