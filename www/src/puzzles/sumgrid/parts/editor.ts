// Changing the puzzle itself. Rust reads what was typed; what it refuses stays to be mended.
import { effect, type Signal, signal } from "@preact/signals";
import type { SumgridEdit } from "../../../worker/protocol.ts";
import type { Context, Hand } from "../moves.ts";

export type Refusal = Extract<SumgridEdit, { refused: unknown }>["refused"];

/** Text that is not part of the game. */
export interface Draft {
  text: string;
  refusal?: Refusal;
}

export class Editor {
  readonly list: Signal<Draft | null> = signal(null);
  readonly refusedGivens: Signal<ReadonlyMap<number, Required<Draft>>> = signal(new Map());

  constructor(
    private readonly context: Context,
    private readonly hand: Hand,
  ) {
    // A draft belongs to the game that it was typed for.
    effect(() => {
      context.store.id.value;
      this.list.value = null;
      this.refusedGivens.value = new Map();
    });
  }

  setGivens(cells: readonly number[], text: string): void {
    this.hand.ask(
      (game) => this.context.workers.quick.call("sumgridEditGivens", game, Uint32Array.from(cells), text),
      (edit) => {
        const refusal = this.apply(edit);
        for (const cell of cells) this.setRefused(cell, refusal && { text, refusal });
      },
    );
  }

  /** Gives up a refused given, and says whether there was one. */
  discardGiven(cell: number): boolean {
    const wasRefused = this.refusedGivens.peek().has(cell);
    this.setRefused(cell, undefined);
    return wasRefused;
  }

  commitList(): void {
    const { text, refusal } = this.list.peek() ?? {};
    if (text === undefined || refusal) return;
    this.hand.ask(
      (game) => this.context.workers.background().call("sumgridEditList", game, text),
      (edit) => {
        const refusal = this.apply(edit);
        if (this.list.peek()?.text === text) this.list.value = refusal ? { text, refusal } : null;
      },
    );
  }

  /** Whether all that was typed is part of the puzzle. If not, it points at what is left. */
  async finish(): Promise<boolean> {
    this.commitList();
    await this.hand.settled();
    const [cell] = this.refusedGivens.peek().keys();
    const list = this.list.peek();
    if (cell !== undefined) this.hand.cursor.value = cell;
    // A new refusal makes the field select its fault again.
    else if (list?.refusal) this.list.value = { ...list, refusal: { ...list.refusal } };
    return cell === undefined && !list;
  }

  private apply(edit: SumgridEdit): Refusal | undefined {
    const { store, notices } = this.context;
    // A notice would hide the refusal.
    notices.dropStale();
    if ("refused" in edit) return edit.refused;
    store.move(edit.done.position);
    if (edit.done.notes.length > 0) notices.show(`Note: ${edit.done.notes.join("; ")}.`);
    else notices.announce("Puzzle changed.");
    return undefined;
  }

  private setRefused(cell: number, draft: Required<Draft> | undefined): void {
    const drafts = new Map(this.refusedGivens.peek());
    if (draft) drafts.set(cell, draft);
    else drafts.delete(cell);
    this.refusedGivens.value = drafts;
  }
}
