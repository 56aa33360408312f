// The moves. The page says which move a press asks for, and Rust makes or refuses it.
import { isSame } from "../../state/format.ts";
import type { SumgridMove, SumgridMoveResult } from "../../worker/protocol.ts";
import type { Engines } from "../../worker/task.ts";
import { type Game, type Pile, placedValue } from "./game.ts";
import { notationOf } from "./parts/numbers.ts";

/** A cell, a number in the tray, or with neither, the tray as a whole. */
export interface Spot {
  cell?: number;
  value?: number;
}
export const TRAY: Spot = {};

/** What the move changes in the game, or why it is refused. */
export function tryMove(game: Game, move: SumgridMove, { quick }: Engines): Promise<SumgridMoveResult> {
  return quick.call("sumgridPlay", game, move);
}

export function valueAt(game: Game, { cell, value }: Spot): number | undefined {
  return cell === undefined ? value : placedValue(game, cell);
}

/** The move that going from one spot to another asks for, whether or not it is allowed. */
export function moveBetween(game: Game, from: Spot | null, to: Spot | null): SumgridMove | null {
  if (!from || !to || isSame(from, to)) return null;
  if (from.cell === undefined) {
    const { value } = from;
    const { cell } = to;
    return value === undefined || cell === undefined ? null : { kind: "put", value, cell };
  }
  if (to.value !== undefined) return { kind: "put", value: to.value, cell: from.cell };
  if (valueAt(game, from) === undefined) return null;
  return to.cell === undefined
    ? { kind: "takeBack", cell: from.cell }
    : { kind: "swap", from: from.cell, to: to.cell };
}

/**
 * The number that typed text stands for: itself, or the one that the board shows as that text. Only
 * decimals may be cut short, so 1 never turns into 1.2 or 12.
 */
export function valueOfText(game: Game, piles: readonly Pile[], text: string): number | undefined {
  const typed = Number(text);
  if (!Number.isFinite(typed)) return undefined;
  if (game.list.includes(typed)) return typed;
  const { shown } = notationOf(game);
  const withLeadingZero = text.replace(/^(-?)\./, "$10.");
  const longer = piles.filter(({ value }) => String(value).startsWith(withLeadingZero));
  const completed = /\.\d/.test(text) && longer.length === 1 ? longer[0]?.value : undefined;
  return game.list.find((value) => shown(value) === typed) ?? completed ?? typed;
}
