// What a key, a tap or a button does.
import { batch } from "@preact/signals";
import { isSame } from "../../state/format.ts";
import { setGivens } from "./editor.ts";
import { cellName, placedValue, sideOf } from "./game.ts";
import { moveBetween, type Spot, TRAY, valueAt } from "./moves.ts";
import { exact, notationOf } from "./parts/numbers.ts";
import { makeMove, refuse } from "./queue.ts";
import { letGo, type PlayState } from "./state.ts";

/** After this long, a typed number that is the start of no other in the tray is placed without Enter. */
const TYPING_PAUSE_MS = 600;

export function hold(state: PlayState, spot: Spot): void {
  batch(() => {
    letGo(state);
    state.held.value = spot;
  });
}

export function hover({ hovered }: PlayState, spot: Spot | null): void {
  if (!isSame(spot, hovered.peek())) hovered.value = spot;
}

/** Puts down what is held, or else picks up what is there, or else lets go. */
export function choose(state: PlayState, spot: Spot): void {
  const game = state.store.game.peek();
  const held = state.held.peek();
  const { cell } = spot;
  const move = moveBetween(game, held, spot);
  const isFixed = cell !== undefined && (game.givens[cell] !== 0 || game.locked.includes(cell));
  if (cell !== undefined) state.cursor.value = cell;
  if (move) makeMove(state, move);
  else if (spot === TRAY || isFixed || isSame(spot, held)) letGo(state);
  else {
    hold(state, spot);
    const value = valueAt(game, spot);
    const prompt = `Choose a number for ${cellName(game, cell ?? 0)}.`;
    state.notices.announce(value === undefined ? prompt : `Picked up ${exact(value)}.`);
  }
}

export function tap(state: PlayState, spot: Spot): void {
  // A notice would hide what the caption says of the cell.
  state.notices.dropStale();
  commitTyped(state);
  if (!state.editing.peek()) choose(state, spot);
  else if (spot.cell !== undefined) state.cursor.value = spot.cell;
}

export function erase(state: PlayState): void {
  const cell = state.cursor.peek();
  letGo(state);
  if (state.editing.peek()) setGivens(state, [cell ?? 0], "");
  else if (cell !== null) makeMove(state, { kind: "takeBack", cell });
}

export function toggleLock(state: PlayState): void {
  const cell = state.cursor.peek();
  if (cell !== null) makeMove(state, { kind: "toggleLock", cell });
}

/** Commits what was being typed, and moves the cursor by so many rows and columns. */
export function moveCursor(state: PlayState, [rows, columns]: readonly [number, number]): void {
  const game = state.store.game.peek();
  const side = sideOf(game);
  const from = state.cursor.peek();
  commitTyped(state);
  const within = (line: number): number => Math.min(side - 1, Math.max(0, line));
  const cell =
    from === null ? 0 : within(Math.floor(from / side) + rows) * side + within((from % side) + columns);
  state.cursor.value = cell;
  // An empty cell waits for a number only while the cursor is on it.
  if (valueAt(game, state.held.peek() ?? {}) === undefined) letGo(state);
  else hover(state, { cell });
}

function setTyped(state: PlayState, text: string | null): void {
  clearTimeout(state.typingTimer);
  letGo(state);
  state.cursor.value ??= Math.max(0, state.store.game.peek().givens.indexOf(0));
  state.typed.value = text;
}

export function typeCharacter(state: PlayState, character: string): void {
  const { store, typed, piles, editing } = state;
  const text = (typed.peek() ?? "") + character;
  setTyped(state, text);
  const { shown } = notationOf(store.game.peek());
  const continues = (value: number): boolean => String(value).startsWith(text) && String(value) !== text;
  const mayContinue = piles.peek().some(({ value }) => continues(value) || continues(shown(value)));
  if (mayContinue || !/\d$/.test(text) || editing.peek()) return;
  state.typingTimer = setTimeout(() => typed.peek() === text && commitTyped(state), TYPING_PAUSE_MS);
}

/** Takes the last typed character away, or with none empties the cell. */
export function backspace(state: PlayState): void {
  const text = state.typed.peek();
  if (text === null) erase(state);
  else setTyped(state, text.slice(0, -1) || null);
}

/** Types the tray's next larger or smaller number. */
export function typeNextPile(state: PlayState, direction: 1 | -1): void {
  const own = placedValue(state.store.game.peek(), state.cursor.peek() ?? 0);
  const from = state.typedValue.peek() ?? own ?? -direction * Infinity;
  const beyond = state.piles.peek().filter(({ value }) => direction * value > direction * from);
  const next = beyond.at(direction > 0 ? 0 : -1);
  if (!next) return;
  setTyped(state, String(next.value));
  state.notices.announce(String(next.value));
}

/** Places what was typed, and says whether there was anything. */
export function commitTyped(state: PlayState): boolean {
  const text = state.typed.peek();
  const cell = state.cursor.peek();
  if (text === null || cell === null) return false;
  const value = state.typedValue.peek();
  letGo(state);
  if (state.editing.peek()) setGivens(state, [cell], text);
  else if (value === undefined) refuse(state, `${text} is not a number.`);
  else makeMove(state, { kind: "put", value, cell });
  return true;
}
