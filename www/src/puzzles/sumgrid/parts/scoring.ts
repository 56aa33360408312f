// What Rust says of the game: its score, the solver's best, and what the move in hand would do.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { SumgridAnswer, SumgridMove, SumgridScore } from "../../../worker/protocol.ts";
import type { Job } from "../../../worker/task.ts";
import type { PlayContext } from "../../puzzle.ts";
import { EFFECTS } from "../assists.ts";
import { freshGame, type Game, type GivensAndList, isSamePuzzle } from "../game.ts";
import type { Hand, Spot } from "../moves.ts";
import type { Typing } from "./typing.ts";

/** A longer tray shows no effects, since each is worked out whenever a cell is picked. */
const MOST_PILES_WEIGHED = 2000;

export interface Preview {
  move: SumgridMove;
  description: string;
  score: SumgridScore;
}

/** What a move to each cell, and to each number of the tray, would do to the error. */
export interface Effects {
  cells: (number | undefined)[];
  tray: Map<number, number | undefined>;
}

export interface Scoring {
  /** The solver's best grid for this puzzle, once that is known. */
  best: ReadonlySignal<SumgridAnswer | null>;
  /** The latest score of this puzzle. It may be a move behind for a frame, rather than blink. */
  score: ReadonlySignal<SumgridScore | null>;
  /** Whether `score` is that of the very position on the board. */
  isCurrent: ReadonlySignal<boolean>;
  preview: ReadonlySignal<Preview | null>;
  effects: ReadonlySignal<Effects | null>;
  /** Takes note of a search from `game`, which may have found a better grid or proved more. */
  learn(game: Game, answer: SumgridAnswer): void;
}

/** The grid that Solve gives. */
export function solve(puzzle: GivensAndList, { workers, signal }: Job): Promise<SumgridAnswer> {
  return workers.background().run("sumgridSearch", [freshGame(puzzle), undefined, 0, false], { signal });
}

/** The better grid of two, with all that either has proved. */
export function combined(a: SumgridAnswer, b: SumgridAnswer | null): SumgridAnswer {
  if (!b) return a;
  const best = b.error < a.error ? b : a;
  const bound = Math.max(a.bound, b.bound);
  return { ...best, bound, optimal: a.optimal || b.optimal };
}

export function createScoring(
  { store, workers, isOn, editing }: Pick<PlayContext<Game>, "store" | "workers" | "isOn" | "editing">,
  hand: Hand,
  typing: Typing,
): Scoring {
  const givens = computed(() => store.game.value.givens);
  const list = computed(() => store.game.value.list);
  const puzzle = computed((): GivensAndList => ({ givens: givens.value, list: list.value }));
  const solved = workers.derived(() => puzzle.value, solve);
  const learnt: Signal<{ input: GivensAndList; output: SumgridAnswer } | null> = signal(null);
  const ofThisPuzzle = (known: typeof learnt.value): SumgridAnswer | null =>
    known && isSamePuzzle(known.input, puzzle.value) ? known.output : null;
  const best = computed(() => {
    const first = ofThisPuzzle(solved.value);
    return first && combined(first, ofThisPuzzle(learnt.value));
  });

  const scored = workers.derived(
    () => ({ game: store.game.value, best: best.value }),
    ({ game, best }) => workers.quick.call("sumgridScore", game, best),
  );

  const moveInHand = computed((): SumgridMove | null => {
    if (editing.value || !isOn(EFFECTS)) return null;
    const value = typing.value();
    if (value !== undefined) return { kind: "put", value, cell: hand.cursor.value ?? 0 };
    return hand.moveBetween(hand.held.value, hand.aim.value);
  });
  const previewed = workers.derived(
    () => ({ game: store.game.value, move: moveInHand.value }),
    async ({ game, move }): Promise<Preview | null> => {
      const outcome = move && (await workers.quick.call("sumgridPlay", game, move));
      if (!move || !outcome || "refused" in outcome) return null;
      const { placed, description } = outcome.made;
      return { move, description, score: await workers.quick.call("sumgridScore", { ...game, placed }) };
    },
  );

  const weighed = workers.derived(
    () => ({ game: store.game.value, held: isOn(EFFECTS) ? hand.held.value : null }),
    async ({ game, held }): Promise<Effects | null> => {
      const piles = hand.piles.peek();
      // A level is solved by what each sum needs, and estimates in its empty cells would mislead.
      if (!held || (game.level && piles.length > 0)) return null;
      const values = piles.length > MOST_PILES_WEIGHED ? [] : piles.map(({ value }) => value);
      const spots: Spot[] = [
        ...game.givens.map((_, cell) => ({ cell })),
        ...values.map((value) => ({ value })),
      ];
      const moves = spots.map((to) => hand.moveBetween(held, to));
      const asked = moves.filter((move) => move !== null);
      const found = await workers.quick.call("sumgridEffects", game, asked);
      const changes = moves.map((move) => (move ? found.shift() : undefined));
      const cells = changes.splice(0, game.givens.length);
      return { cells, tray: new Map(values.map((value, index) => [value, changes[index]])) };
    },
  );

  return {
    best,
    score: computed(() =>
      scored.value && isSamePuzzle(scored.value.input.game, puzzle.value) ? scored.value.output : null,
    ),
    isCurrent: computed(() => scored.value?.input.game === store.game.value),
    preview: computed(() =>
      moveInHand.value && previewed.value?.input.game === store.game.value ? previewed.value.output : null,
    ),
    effects: computed(() => {
      const { input, output = null } = weighed.value ?? {};
      return input?.game === store.game.value && input.held === hand.held.value ? output : null;
    }),
    learn(game, answer): void {
      // What is proved under locks says nothing of other grids.
      const general = game.locked.length === 0 ? answer : { ...answer, bound: 0, optimal: false };
      learnt.value = { input: game, output: combined(general, ofThisPuzzle(learnt.peek())) };
    },
  };
}
