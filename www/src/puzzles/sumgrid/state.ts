// The state of a sum-grid board that is not saved: what the player holds, points at and types, and
// Rust's answers about the position.

import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import pLimit, { type LimitFunction } from "p-limit";
import type { Assist } from "../../state/settings.ts";
import type { SumgridAnswer, SumgridEdit, SumgridMove, SumgridScore } from "../../worker/protocol.ts";
import type { Derived } from "../../worker/workers.ts";
import type { AdviceStep } from "../advisor.ts";
import type { PlayContext } from "../puzzle.ts";
import { savedBest } from "./best.ts";
import type { GivensAndList } from "./game.ts";
import { type Game, isSamePuzzle, type Pile, pilesOf } from "./game.ts";
import { moveBetween, type Spot, valueOfText } from "./moves.ts";
import { combined, type Effects, effectsOf, type Preview, previewOf, solve } from "./scoring.ts";

export const ASSISTS = {
  effects: { id: "sumgrid-effects", label: "Show what each move would do to the error", startsOn: true },
} satisfies Record<string, Assist>;

/** What the board shows of one step of a hint. */
export interface Step extends AdviceStep {
  units?: readonly number[];
  move?: SumgridMove;
}

/** Text in the editor that is not part of the game yet. */
export interface Draft {
  text: string;
  refusal?: Extract<SumgridEdit, { refused: unknown }>["refused"];
}

type Found = Derived<GivensAndList, SumgridAnswer>;

export interface PlayState extends PlayContext<Game, Step> {
  /** The cell that keys and buttons act on. */
  cursor: Signal<number | null>;
  /** The number that is picked up, or the empty cell that waits for one. */
  held: Signal<Spot | null>;
  /** Where the held number would go: the spot under the pointer, or that the keys have moved to. */
  hovered: Signal<Spot | null>;
  /** What is being typed into the cursor's cell, and the number that it stands for. */
  typed: Signal<string | null>;
  typedValue: ReadonlySignal<number | undefined>;
  typingTimer?: ReturnType<typeof setTimeout>;
  /** Why the latest move was refused. */
  refusal: Signal<string>;
  /** The latest move in words, to be announced together with its effect. */
  lastMove: Signal<{ game: Game; description: string } | null>;
  /** Set to a new object to move the keyboard's focus there. */
  focus: Signal<{ on: "board" | "tray" } | null>;
  /** Whether a large board is drawn at a comfortable size, and scrolls. */
  enlarged: Signal<boolean>;
  /** The id of the game for which `enlarged` has been given its first value. */
  sizedGame?: string;
  piles: ReadonlySignal<Pile[]>;
  isDragging: boolean;
  /** Whether the latest press became a drag or a scroll, so that its click is no tap. */
  hasStrayed: boolean;

  /** The moves and edits that wait for Rust, and whether one of them is changing the game right now. */
  queue: LimitFunction;
  isMoving: boolean;
  listDraft: Signal<Draft | null>;
  refusedGivens: Signal<ReadonlyMap<number, Required<Draft>>>;
  /** The full grid that the latest hints lead to. Hints keep to it for as long as the player does. */
  plan?: GivensAndList & { placed: number[] };

  /** The best that Improve has found. */
  improved: Signal<Found | null>;
  /** The solver's best grid for this puzzle, once that is known. */
  best: ReadonlySignal<SumgridAnswer | null>;
  /** May be a move behind, to avoid flicker, but is always about this puzzle. */
  score: ReadonlySignal<SumgridScore | null>;
  /** Whether `score` is of the position on the board. */
  isCurrent: ReadonlySignal<boolean>;
  solved: ReadonlySignal<boolean>;
  preview: ReadonlySignal<Preview | null>;
  effects: ReadonlySignal<Effects | null>;
}

export function createState(context: PlayContext<Game, Step>): PlayState {
  const { store, workers, editing, isOn } = context;
  // A signal for each field, so that a move does not solve the puzzle again.
  const givens = computed(() => store.game.value.givens);
  const list = computed(() => store.game.value.list);
  const puzzle = computed((): GivensAndList => ({ givens: givens.value, list: list.value }));
  const firstFound = workers.derived(
    () => puzzle.value,
    async (asked, job) => {
      const saved = await savedBest(store, job);
      return combined(await solve(asked, job), saved);
    },
  );
  const scored = workers.derived(
    () => ({ game: store.game.value, best: state.best.value }),
    ({ game, best }) => workers.quick.call("sumgridScore", game, best),
  );
  const proposed = computed((): SumgridMove | null => {
    if (editing.value || !isOn(ASSISTS.effects)) return null;
    const value = state.typedValue.value;
    if (value !== undefined) return { kind: "put", value, cell: state.cursor.value ?? 0 };
    return moveBetween(store.game.value, state.held.value, state.hovered.value);
  });
  const previewed = workers.derived(
    () => ({ game: store.game.value, move: proposed.value }),
    async ({ game, move }, job) => move && previewOf(game, move, job),
  );
  const weighed = workers.derived(
    () => ({ game: store.game.value, held: isOn(ASSISTS.effects) ? state.held.value : null }),
    async ({ game, held }, job) => held && effectsOf(game, state.piles.peek(), held, job),
  );

  const state: PlayState = {
    ...context,
    cursor: signal(null),
    held: signal(null),
    hovered: signal(null),
    typed: signal(null),
    typedValue: computed(() => {
      const text = state.typed.value;
      return text === null ? undefined : valueOfText(store.game.value, state.piles.value, text);
    }),
    refusal: signal(""),
    lastMove: signal(null),
    focus: signal(null),
    enlarged: signal(false),
    piles: computed(() => pilesOf(store.game.value)),
    isDragging: false,
    hasStrayed: false,
    queue: pLimit(1),
    isMoving: false,
    listDraft: signal(null),
    refusedGivens: signal(new Map()),
    improved: signal(null),
    best: computed(() => {
      const first = answerFor(puzzle.value, firstFound.value);
      return first && combined(first, answerFor(puzzle.value, state.improved.value));
    }),
    score: computed(() =>
      scored.value && isSamePuzzle(scored.value.input.game, puzzle.value) ? scored.value.output : null,
    ),
    isCurrent: computed(() => scored.value?.input.game === store.game.value),
    solved: computed(() => state.isCurrent.value && (state.score.value?.comparison ?? "behind") !== "behind"),
    preview: computed(() =>
      proposed.value && previewed.value?.input.game === store.game.value ? previewed.value.output : null,
    ),
    effects: computed(() => {
      const { input, output = null } = weighed.value ?? {};
      return input?.game === store.game.value && input.held === state.held.value ? output : null;
    }),
  };

  // Another game starts with no cursor and no drafts.
  effect(() => {
    store.id.value;
    state.cursor.value = null;
    state.listDraft.value = null;
    state.refusedGivens.value = new Map();
  });
  // Undo or the solver ends what the player has begun. A queued move does not, since the player may
  // have begun the next one while it waited.
  effect(() => {
    store.game.value;
    editing.value;
    if (!state.isMoving) letGo(state);
  });
  // A link may bring a grid that the solver arranged.
  effect(() => {
    if (store.game.value.helped) store.note({ helped: true });
  });
  return state;
}

/** The answer that was found, if it is for this puzzle. */
function answerFor(puzzle: GivensAndList, found: Found | null): SumgridAnswer | null {
  return found && isSamePuzzle(found.input, puzzle) ? found.output : null;
}

/** Drops what is held or typed. */
export function letGo({ held, hovered, typed, refusal }: PlayState): void {
  batch(() => {
    held.value = null;
    hovered.value = null;
    typed.value = null;
    refusal.value = "";
  });
}
