// What the player's keys and taps do to the game.
import { type Signal, signal } from "@preact/signals";
import { freshSeed } from "../../state/format.ts";
import { announce } from "../../state/notices.ts";
import { showProblem } from "../../ui/problems.ts";
import { background } from "../../worker/engine.ts";
import type { SumdokuLevel } from "../../worker/protocol.ts";
import { digitAt, gameOf, isGiven, LEVELS, spliced, store, withDigit, withErased, withMark } from "./game.ts";
import { bit, cellName, type Edge, GLYPHS } from "./geometry.ts";
import { editing, type Mode, mode, selection } from "./session.ts";

const GLYPH_CYCLE = "<=>.";

export const generating: Signal<boolean> = signal(false);

/** Enters `digit` in the selected cells; 0 erases. Several cells at once take it as a mark. */
export function enter(digit: number, as: Mode = mode.peek()): void {
  const [game, cells] = [store.game.peek(), selection.peek()];
  const free = cells.filter((cell) => !isGiven(game, cell));
  if (cells.length === 0) {
    announce("Select a cell first.");
  } else if (editing.peek()) {
    const givens = spliced(game.givens, digit ? cells.slice(-1) : cells, digit);
    if (givens !== game.givens) store.move({ givens, level: "" });
    announce(digit ? `Given ${digit}.` : "Erased.");
  } else if (free[0] === undefined) {
    announce("A given digit cannot be changed.");
  } else if (digit === 0) {
    store.move(withErased(game, free));
    announce("Erased.");
  } else if (as === "digit" && cells.length === 1) {
    store.move(withDigit(game, free[0], digit));
    announce(`${digit} in ${cellName(free[0])}.`);
  } else {
    mark(as === "digit" ? "centre" : as, free, digit);
  }
}

function mark(kind: "centre" | "corner", cells: readonly number[], digit: number): void {
  const game = store.game.peek();
  const empty = cells.filter((cell) => !digitAt(game, cell));
  if (empty[0] === undefined) return;
  const marked = withMark(game, kind, empty, digit);
  store.move(marked);
  const mask = marked[kind][empty[0]] ?? 0;
  const added = mask & bit(digit) || (mask === 0 && kind === "centre" && game.auto);
  announce(`${added ? "Added" : "Removed"} ${kind} mark ${digit}.`);
}

export function cycleGlyph({ index, cells }: Edge): void {
  const { glyphs } = store.game.peek();
  const next = GLYPH_CYCLE.charAt((GLYPH_CYCLE.indexOf(glyphs.charAt(index)) + 1) % GLYPH_CYCLE.length);
  store.move({ glyphs: spliced(glyphs, [index], next), level: "" });
  announce(`${cells.map(cellName).join(" plus ")}: ${GLYPHS[next]?.words ?? "no glyph"}.`);
}

export async function newPuzzle(level: SumdokuLevel): Promise<void> {
  if (generating.peek()) return;
  generating.value = true;
  const before = store.doc.peek();
  try {
    const puzzle = await background().call("sumdokuNew", level, freshSeed());
    if (store.doc.peek() !== before) return;
    store.start({ ...gameOf(puzzle), level, auto: before.game.auto });
    announce(`New ${LEVELS[level]} puzzle.`);
  } catch (error) {
    showProblem(error);
  } finally {
    generating.value = false;
  }
}
