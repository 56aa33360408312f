// What a key, a tap or a button does.
import { digitAt, type Game, isGiven } from "./game.ts";
import { hasMark, spliced, withColour, withDigit, withErased, withMark, withNextSign } from "./moves.ts";
import { cellName, type Edge, edgesOf } from "./parts/geometry.ts";
import { COLOURS, SIGNS } from "./parts/signs.ts";
import { ASSISTS, type Pen, type PlayState } from "./state.ts";

const GIVENS_STAY = "A given digit cannot be changed.";

export function select(state: PlayState, cells: readonly number[]): void {
  state.selection.value = cells;
  state.hovered.value = undefined;
  state.cursorMoves.value++;
}

export function extendSelection(state: PlayState, cell: number): void {
  select(state, [...state.selection.peek().filter((other) => other !== cell), cell]);
}

/** Writes in the selected cells. In digit-first entry, or with no cell selected, it holds the digit. */
export function pressKeypad(state: PlayState, digit: number): void {
  const { held, selection, isOn } = state;
  if (held.peek() === null && selection.peek().length > 0 && !isOn(ASSISTS.digitFirst)) write(state, digit);
  else held.value = held.peek() === digit ? null : digit;
}

/** Selects a cell, and writes the held digit there. A digit that is there already is erased. */
export function tap(state: PlayState, cell: number): void {
  select(state, [cell]);
  const held = state.held.peek();
  if (held === null) return;
  const isThere = state.pen.peek() === "digit" && digitAt(state.store.game.peek(), cell) === held;
  write(state, isThere ? 0 : held);
}

/** Writes `digit` in the selected cells; 0 erases. Several cells at once take a digit as a mark. */
export function write(state: PlayState, digit: number, pen: Pen = state.pen.peek()): void {
  const { store, notices, editing, isOn } = state;
  const game = store.game.peek();
  const cells = state.selection.peek();
  const cell = state.cursor.peek();
  const move = (next: Game, description: string): void => {
    store.move(next);
    notices.announce(description);
  };
  if (cell === undefined) {
    notices.show("Select a cell first.");
  } else if (editing.peek()) {
    const givens = spliced(game.givens, digit ? [cell] : cells, digit);
    if (givens !== game.givens) move({ ...game, givens, level: "" }, digit ? `Given ${digit}.` : "Erased.");
  } else if (pen === "colour") {
    const next = withColour(game, cells, digit);
    move(next, `${COLOURS[Number(next.colours[cell])]?.name ?? "No colour"}.`);
  } else if (digit === 0) {
    move(withErased(game, cells), cells.every((at) => isGiven(game, at)) ? GIVENS_STAY : "Erased.");
  } else if (pen === "digit" && cells.length === 1) {
    if (isGiven(game, cell)) notices.announce(GIVENS_STAY);
    else move(withDigit(game, cell, digit, isOn(ASSISTS.tidy)), `${digit} in ${cellName(cell)}.`);
  } else {
    const kind = pen === "digit" ? "centre" : pen;
    const empty = cells.filter((at) => !digitAt(game, at));
    if (empty[0] === undefined) return;
    const next = withMark(game, kind, empty, digit);
    move(next, `${hasMark(next, kind, empty[0], digit) ? "Added" : "Removed"} ${kind} mark ${digit}.`);
  }
}

/** The edge between the cursor's cell and the one to its right, or below it. */
export function edgeToward({ cursor }: PlayState, side: "right" | "below"): Edge | undefined {
  const cell = cursor.value;
  if (cell === undefined) return undefined;
  return edgesOf(cell).find(({ cells }) => cells[1] === cell + (side === "right" ? 1 : 9));
}

export function cycleSign({ store, notices, editing }: PlayState, edge: Edge | undefined): void {
  if (!edge || !editing.peek()) return;
  store.move(withNextSign(store.game.peek(), edge.index));
  const sign = SIGNS[store.game.peek().glyphs.charAt(edge.index)];
  notices.announce(`${edge.cells.map(cellName).join(" plus ")}: ${sign?.words ?? "no sign"}.`);
}

export function toggleAutoCandidates({ store, editing }: PlayState): void {
  if (!editing.peek()) store.move({ auto: !store.game.peek().auto });
}
