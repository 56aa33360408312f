// What a key, a tap or a button does. In the editor the two pens set the puzzle's own queens and
// its blocked squares.
import { counted } from "../../ui/figures.ts";
import { BLOCKED, CROSSED, FREE, fromGaps, squareName } from "./game.ts";
import {
  type Change,
  withCrossesChanged,
  withGivenChanged,
  withQueensChanged,
  withWallsChanged,
} from "./moves.ts";
import type { PlayState } from "./state.ts";

/** How many squares across the view shows after a jump: few enough to tap one on a phone. */
const JUMP_SPAN = 13;

export function hasQueen({ added, given }: PlayState, square: number): boolean {
  return added.value.includes(square) || given.value.includes(square);
}

/** Whether the square has a queen that the player may lift. */
export function isMovable({ editing, added, given }: PlayState, square: number): boolean {
  return (editing.value ? given : added).value.includes(square);
}

/** Whether the square has a mark that the player may take away. */
export function isMarked({ store, editing, terrain }: PlayState, square: number): boolean {
  if (editing.value) return terrain.value[square] === BLOCKED;
  return terrain.value[square] === CROSSED || fromGaps(store.game.value.blocked).includes(square);
}

/** The square in words, for the caption and for screen readers. */
export function describe(state: PlayState, square: number): string {
  const { n, queens, found } = state.store.game.value;
  const attackers = state.survey.value?.threats.heat[square] ?? 0;
  const owner = queens.includes(square) ? "your" : found.includes(square) ? "the solver's" : "the puzzle's";
  const queen = hasQueen(state, square) && `${owner} queen`;
  const threat = attackers > 0 ? `attacked by ${counted(attackers, "queen")}` : queen ? "safe" : "open";
  const terrain = state.terrain.value[square];
  const condition = terrain === BLOCKED ? "blocked" : terrain === CROSSED ? "crossed out" : threat;
  return `${squareName(n, square)}: ${queen ? `${queen}, ` : ""}${condition}`;
}

/** Why nothing can be put on the square, or null if something can. */
function obstacle(state: PlayState, square: number): string | null {
  if (isMovable(state, square)) return "That square has a queen already.";
  if (hasQueen(state, square)) return "That queen is part of the puzzle, and stays.";
  return state.terrain.value[square] === BLOCKED ? "That square is blocked." : null;
}

export function changeQueens(state: PlayState, change: Change, description: string): void {
  const { store, editing } = state;
  const move = editing.value ? withGivenChanged : withQueensChanged;
  store.move(move(store.game.value, change));
  state.lastMove.value = description;
}

export function toggleQueen(state: PlayState, square: number): void {
  const { size, queenCount, notices } = state;
  const name = squareName(size.value, square);
  const refusal = obstacle(state, square);
  if (isMovable(state, square)) changeQueens(state, { remove: [square] }, `${name}: queen lifted`);
  else if (refusal) notices.show(refusal);
  else if (queenCount.value >= size.value) notices.show("Every queen is on the board. Move or lift one.");
  else changeQueens(state, { add: [square] }, `${name}: queen placed`);
}

/** Puts the held queen on `square`, or back where she was if she cannot go there. */
export function putDown(state: PlayState, square: number): void {
  const from = state.held.value;
  if (from !== null && from !== square) {
    const refusal = obstacle(state, square);
    const description = `${squareName(state.size.value, square)}: queen moved here`;
    if (refusal) state.notices.show(refusal);
    else changeQueens(state, { remove: [from], add: [square] }, description);
  }
  state.held.value = null;
}

/** Marks those of `squares` that are free, or takes their marks away. */
export function setMarks(state: PlayState, squares: readonly number[], on: boolean, merge?: string): void {
  const { store, editing, terrain } = state;
  const isFree = (square: number): boolean => terrain.value[square] === FREE && !hasQueen(state, square);
  const move = editing.value ? withWallsChanged : withCrossesChanged;
  store.move(move(store.game.value, on ? { add: squares.filter(isFree) } : { remove: squares }), { merge });
}

export function toggleMark(state: PlayState, square: number): void {
  const wasMarked = isMarked(state, square);
  const refusal = wasMarked ? null : obstacle(state, square);
  if (hasQueen(state, square)) state.notices.show("That square has a queen.");
  else if (refusal) state.notices.show(refusal);
  else {
    setMarks(state, [square], !wasMarked);
    state.notices.announce(describe(state, square));
  }
}

/** A tap, a click or Enter: puts the held queen down, or else uses the chosen pen. */
export function tap(state: PlayState, square: number): void {
  if (state.held.value !== null) putDown(state, square);
  else if (state.pen.value === "queen" || isMovable(state, square)) toggleQueen(state, square);
  else toggleMark(state, square);
}

export function erase(state: PlayState, square: number): void {
  if (isMovable(state, square)) toggleQueen(state, square);
  else if (isMarked(state, square)) toggleMark(state, square);
}

function showCursor(state: PlayState, square: number): void {
  state.cursor.value = square;
  state.isCursorShown.value = true;
  state.notices.announce(describe(state, square));
}

/** Moves the cursor, and pans just enough to keep it in view. */
export function stepTo(state: PlayState, square: number): void {
  showCursor(state, square);
  state.camera.value.reveal(square);
}

/** Moves the cursor, and zooms in on it. */
export function jumpTo(state: PlayState, square: number): void {
  showCursor(state, square);
  state.camera.value.closeIn(square, JUMP_SPAN);
}

/** `step` is 1 for the next in reading order, and −1 for the one before. */
export function jumpToQueen(state: PlayState, step: number): void {
  const queens = new Set(state.given.value.concat(state.added.value));
  jumpToNext(state, (square) => queens.has(square), step, "There is no queen on the board.");
}

export function jumpToOpenSquare(state: PlayState, step: number): void {
  const terrain = state.terrain.value;
  const heat = state.survey.value?.threats.heat;
  const isOpen = (square: number): boolean =>
    terrain[square] === FREE && heat?.[square] === 0 && !hasQueen(state, square);
  jumpToNext(state, isOpen, step, "No square is open.");
}

function jumpToNext(
  state: PlayState,
  isWanted: (square: number) => boolean,
  step: number,
  ifNone: string,
): void {
  const area = state.size.value ** 2;
  for (let passed = 1; passed <= area; passed++) {
    const square = (state.cursor.value + step * passed + area) % area;
    if (!isWanted(square)) continue;
    jumpTo(state, square);
    return;
  }
  state.notices.show(ifNone);
}
