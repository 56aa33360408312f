// The game in play, unpacked for drawing, and what Rust sees in it.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { GameStore } from "../../state/store.ts";
import { derived } from "../../ui/derived.ts";
import { quick } from "../../worker/engine.ts";
import type { QueensSurvey } from "../../worker/protocol.ts";
import { BLANK, format, fromGaps, type Game, MAX_DRAWN, without } from "./game.ts";

export const FREE = 0;
export const BLOCKED = 1;
export const WALL = 2;

export const store: GameStore<Game> = new GameStore("queens", format, BLANK);

/** Unpacked only when that one field changes. */
function unpacked(field: "given" | "walls" | "blocked"): ReadonlySignal<number[]> {
  const gaps = computed(() => store.game.value[field]);
  return computed(() => fromGaps(gaps.value));
}

export const size: ReadonlySignal<number> = computed(() => store.game.value.n);
export const hasBoard: ReadonlySignal<boolean> = computed(() => size.value <= MAX_DRAWN);
export const given: ReadonlySignal<number[]> = unpacked("given");
export const blocked: ReadonlySignal<number[]> = unpacked("blocked");
const walls = unpacked("walls");

/** For each square: `FREE`, `BLOCKED` by the player, or the puzzle's own `WALL`. */
export function terrainOf(n: number, walls: readonly number[], blocked: readonly number[] = []): Uint8Array {
  const terrain = new Uint8Array(n <= MAX_DRAWN ? n * n : 0);
  for (const square of blocked) terrain[square] = BLOCKED;
  for (const square of walls) terrain[square] = WALL;
  return terrain;
}

export const terrain: ReadonlySignal<Uint8Array> = computed(() =>
  terrainOf(size.value, walls.value, blocked.value),
);

const allBlocked = computed(() => Uint32Array.from(walls.value.concat(blocked.value)));

export type BoardArguments = [n: number, queens: Uint32Array, blocked: Uint32Array];

/** The puzzle with `queens` added, as Rust takes it. */
export function boardWith(queens: readonly number[]): BoardArguments {
  return [size.value, Uint32Array.from(given.value.concat(queens)), allBlocked.value];
}

/** The square of the queen that the player is moving. While in hand she attacks nothing. */
export const inHand: Signal<number | null> = signal(null);

export const standing: ReadonlySignal<readonly number[]> = computed(() => {
  const { queens } = store.game.value;
  return inHand.value === null ? queens : without(queens, [inHand.value]);
});

const asked = computed(() => (hasBoard.value ? boardWith(standing.value) : null));
const answered = derived(
  () => asked.value,
  async (board) => board && quick.call("queensSurvey", ...board),
);

/** May lag a move behind, which spares the board a flicker. */
export const latestSurvey: ReadonlySignal<QueensSurvey | null> = computed(() =>
  answered.value?.input?.[0] === size.value ? answered.value.output : null,
);

/** Null until Rust has seen the present position. */
export const survey: ReadonlySignal<QueensSurvey | null> = computed(() =>
  answered.value?.input === asked.value ? answered.value.output : null,
);

export const solved: ReadonlySignal<boolean> = computed(() => survey.value?.solved ?? false);
export const queenCount: ReadonlySignal<number> = computed(
  () => store.game.value.given.length + store.game.value.queens.length,
);
