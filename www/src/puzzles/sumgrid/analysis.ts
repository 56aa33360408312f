// What Rust says of the game: its score, the solver's answer, and what the move in hand would do.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { derived } from "../../ui/derived.ts";
import { background, quick } from "../../worker/engine.ts";
import type { SumgridAnswer, SumgridPuzzle, SumgridScore } from "../../worker/protocol.ts";
import { freshGame, type Game, type Move, placedAfter, store } from "./game.ts";
import { aim, hand, moveBetween, type Spot } from "./hand.ts";

const givens = computed(() => store.game.value.givens);
const list = computed(() => store.game.value.list);

/** The same object for as long as only the placed numbers change. */
export const puzzle: ReadonlySignal<SumgridPuzzle> = computed(() => ({
  givens: givens.value,
  list: list.value,
}));

export function isSamePuzzle(a: SumgridPuzzle, b: SumgridPuzzle): boolean {
  return a.givens === b.givens && a.list === b.list;
}

const answers = new WeakMap<number[], SumgridPuzzle & { answer: SumgridAnswer }>();

const solved = derived(
  () => puzzle.value,
  async (asked, signal): Promise<SumgridAnswer> => {
    const known = answers.get(asked.givens);
    if (known && isSamePuzzle(known, asked)) return known.answer;
    const answer = await background().run("SumgridSearch", [freshGame(asked), 0, false], { signal });
    if (!signal.aborted) answers.set(asked.givens, { ...asked, answer });
    return answer;
  },
);

/** A bound that a later search has proved. */
export const laterBound: Signal<(SumgridPuzzle & { bound: number }) | null> = signal(null);

/** What Solve gives for this puzzle, once that is known. */
export const solverAnswer: ReadonlySignal<SumgridAnswer | null> = computed(() => {
  const [known, later] = [solved.value, laterBound.value];
  if (!known || !isSamePuzzle(known.input, puzzle.value)) return null;
  const isHigher = later && isSamePuzzle(later, known.input) && later.bound > known.output.bound;
  return isHigher ? { ...known.output, bound: later.bound } : known.output;
});

const scored = derived(
  () => ({ game: store.game.value, solver: solverAnswer.value }),
  ({ game, solver }) => quick.call("sumgridScore", game, solver),
);

/** The latest score of this puzzle. It may be a move behind for a frame, rather than blink. */
export const score: ReadonlySignal<SumgridScore | null> = computed(() =>
  scored.value && isSamePuzzle(scored.value.input.game, puzzle.value) ? scored.value.output : null,
);

/** The game that `score` is for. */
export const scoredGame: ReadonlySignal<Game | null> = computed(() => scored.value?.input.game ?? null);

export const moveInHand: ReadonlySignal<Move | null> = computed(() =>
  moveBetween(store.game.value, hand.value, aim.value),
);

const previewed = derived(
  () => ({ game: store.game.value, move: moveInHand.value }),
  async ({ game, move }) => move && quick.call("sumgridScore", { ...game, placed: placedAfter(game, move) }),
);

/** A move being aimed, and the score that it leads to. */
export const preview: ReadonlySignal<{ move: Move; score: SumgridScore } | null> = computed(() => {
  const { input, output } = previewed.value ?? {};
  const isCurrent = moveInHand.value && input?.game === store.game.value;
  return isCurrent && input.move && output ? { move: input.move, score: output } : null;
});

/** The tray's entries that are in view. */
export const entriesInView: Signal<readonly number[]> = signal([]);

/** What a move to each cell, and to each entry in view, would do to the error. */
interface Effects {
  cells: (number | undefined)[];
  entries: Map<number, number | undefined>;
}

const weighed = derived(
  () => ({ game: store.game.value, from: hand.value, entries: entriesInView.value }),
  async ({ game, from, entries }): Promise<Effects | null> => {
    if (!from) return null;
    const spots: Spot[] = [
      ...game.givens.map((_, cell) => ({ cell })),
      ...entries.map((entry) => ({ entry })),
    ];
    const moves = spots.map((to) => moveBetween(game, from, to));
    const found = await quick.call(
      "sumgridEffects",
      game,
      moves.filter((move) => move !== null),
    );
    const changes = moves.map((move) => (move ? found.shift() : undefined));
    const cells = changes.splice(0, game.givens.length);
    return { cells, entries: new Map(entries.map((entry, index) => [entry, changes[index]])) };
  },
);

export const effects: ReadonlySignal<Effects | null> = computed(() => {
  const { input, output = null } = weighed.value ?? {};
  return input?.game === store.game.value && input.from === hand.value ? output : null;
});
