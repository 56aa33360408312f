// What the player has picked up and is pointing at, and the moves that follow. None of it is saved.
import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { isSame } from "../../state/format.ts";
import { announce } from "../../state/notices.ts";
import { activePanel } from "../../state/view.ts";
import {
  cellName,
  entryIn,
  type Game,
  isFree,
  type Move,
  NONE,
  type Pile,
  pilesOf,
  placedAfter,
  store,
} from "./game.ts";
import { exact } from "./numbers.ts";

/** A cell, a number in the tray, or with neither, the tray as a whole. */
export interface Spot {
  cell?: number;
  entry?: number;
}
export const TRAY: Spot = {};

/** The cell that the keyboard and the tools act on. */
export const cursor: Signal<number | null> = signal(null);
/** The number picked up, or the empty cell that waits for one. */
export const hand: Signal<Spot | null> = signal(null);
export const aim: Signal<Spot | null> = signal(null);
/** The digits typed so far in search of a number. */
export const typed: Signal<string> = signal("");
export const editing: Signal<boolean> = signal(false);
/** What the latest move did, to be read out with the score that it leads to. */
export const lastDeed: Signal<{ game: Game; text: string } | null> = signal(null);

export const piles: ReadonlySignal<Pile[]> = computed(() =>
  pilesOf(store.game.value.list, store.game.value.placed),
);

export function hold(spot: Spot | null, target: Spot | null = null): void {
  batch(() => {
    hand.value = spot;
    aim.value = target;
    typed.value = "";
  });
}

export function aimAt(spot: Spot | null): void {
  if (!isSame(spot, aim.peek())) aim.value = spot;
}

effect(() => {
  const { givens } = store.game.value;
  hold(null);
  if ((cursor.peek() ?? 0) >= givens.length) cursor.value = null;
});

// Without its panel, a board being edited would only seem not to answer.
effect(() => {
  if (activePanel.value !== "play") editing.value = false;
});

export function entryAt(game: Game, { cell, entry = NONE }: Spot): number {
  return cell === undefined ? entry : entryIn(game, cell);
}

export function moveBetween(game: Game, from: Spot | null, to: Spot | null): Move | null {
  if (!from || !to || isSame(from, to)) return null;
  const entry = entryAt(game, from);
  if (to.cell !== undefined) return entry !== NONE && isFree(game, to.cell) ? [entry, to.cell] : null;
  if (from.cell === undefined) return null;
  if (to.entry !== undefined) return [to.entry, from.cell];
  return entry === NONE ? null : [entry, NONE];
}

export function describe(game: Game, [entry, cell]: Move): string {
  const [from, other] = [game.placed.indexOf(entry), game.list[entryIn(game, cell)]];
  const number = exact(game.list[entry] ?? 0);
  const [source, target] = [`${number} in ${cellName(game, from)}`, cellName(game, cell)];
  if (cell === NONE) return `Take back ${source}`;
  if (other === undefined)
    return from === NONE ? `Put ${number} in ${target}` : `Move ${source} to ${target}`;
  return `Swap ${exact(other)} in ${target} with ${from === NONE ? `${number} from the tray` : source}`;
}

export function change(changes: Partial<Game>, text: string): void {
  batch(() => {
    store.move(changes);
    hold(null);
    lastDeed.value = { game: store.game.peek(), text };
  });
}

export function play(move: Move): void {
  const game = store.game.peek();
  if (move[1] !== NONE) cursor.value = move[1];
  change({ placed: placedAfter(game, move) }, `${describe(game, move)}.`);
}

/** Says why, if the cell cannot be changed. */
function refuses(game: Game, cell: number): boolean {
  if (isFree(game, cell)) return false;
  announce(`${cellName(game, cell)} is ${game.givens[cell] === 0 ? "locked" : "given"}.`);
  return true;
}

/** A tap, a click or Enter: picks up, puts down or lets go. */
export function choose(spot: Spot): void {
  const game = store.game.peek();
  if (spot.cell !== undefined) cursor.value = spot.cell;
  if (editing.peek()) return;
  const move = moveBetween(game, hand.peek(), spot);
  if (move) play(move);
  else if (spot === TRAY || isSame(spot, hand.peek())) hold(null);
  else if (spot.cell !== undefined && refuses(game, spot.cell)) hold(null);
  else {
    hold(spot);
    const value = game.list[entryAt(game, spot)];
    announce(value === undefined ? "Choose a number from the tray." : `Picked up ${exact(value)}.`);
    if (value === undefined) activePanel.value = "play";
  }
}

export function takeBack(): void {
  const [game, cell] = [store.game.peek(), cursor.peek() ?? NONE];
  if (entryIn(game, cell) !== NONE && !refuses(game, cell)) play([entryIn(game, cell), NONE]);
}

export function toggleLock(): void {
  const [game, cell] = [store.game.peek(), cursor.peek() ?? NONE];
  if (entryIn(game, cell) === NONE) return;
  const others = game.locked.filter((other) => other !== cell);
  const locks = others.length === game.locked.length;
  change(
    { locked: locks ? [...others, cell] : others },
    `${cellName(game, cell)} ${locks ? "" : "un"}locked.`,
  );
}

/** Takes back every number that is not locked. */
export function clear(): void {
  const { placed, locked, helped } = store.game.peek();
  const kept = locked.length > 0 ? placed.map((entry, cell) => (locked.includes(cell) ? entry : NONE)) : [];
  change({ placed: kept, helped: helped && kept.length > 0 }, "Cleared.");
}

export function fillAtRandom(): void {
  const game = store.game.peek();
  const used = new Set(game.placed);
  const spare = [...game.list.keys()].filter((entry) => !used.has(entry));
  const draw = (): number => spare.splice(Math.floor(Math.random() * spare.length), 1)[0] ?? NONE;
  const isHole = (cell: number): boolean => game.givens[cell] === 0 && entryIn(game, cell) === NONE;
  const placed = game.givens.map((_, cell) => (isHole(cell) ? draw() : entryIn(game, cell)));
  change({ placed }, "Filled at random.");
}
