// The state of an N-Queens board that is not saved: the cursor, the pen, the part in view, the game
// unpacked for drawing, and Rust's answers about the position.
import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Assist } from "../../state/settings.ts";
import type { QueensHintStep, QueensSurvey } from "../../worker/protocol.ts";
import type { AdviceStep } from "../advisor.ts";
import type { PlayContext } from "../puzzle.ts";
import { Camera, type Point } from "./canvas/camera.ts";
import {
  allBlocked,
  type BoardArguments,
  boardWith,
  fromGaps,
  type Game,
  MAX_DRAWN,
  terrainOf,
  without,
} from "./game.ts";
import type { Solution } from "./moves.ts";

export const ASSISTS = {
  attacked: { id: "queens-attacked", label: "Shade attacked squares", startsOn: true },
  clashes: { id: "queens-clashes", label: "Show queens that attack each other", startsOn: true },
} satisfies Record<string, Assist>;

/** What the board shows of one step of a hint. */
export type Step = AdviceStep & Partial<Omit<QueensHintStep, "cells">>;

/** What a tap puts on a square. A mark is a cross, or in the editor a block. */
export type Pen = "queen" | "mark";

export interface PlayState extends PlayContext<Game, Step> {
  pen: Signal<Pen>;
  /** The square that keys act on. It is shown while keys or buttons move it, and not under a pointer. */
  cursor: Signal<number>;
  isCursorShown: Signal<boolean>;
  /** The square of the queen that the player has picked up. She attacks nothing while she is held. */
  held: Signal<number | null>;
  /** Where the held queen is, while she is dragged. */
  dragged: Signal<Point | null>;
  /** The square under the mouse. */
  hovered: Signal<number | null>;
  /** The latest move in words, to be announced together with its effect. */
  lastMove: Signal<string | null>;
  /** Whether the dialog that asks for a row and a column is open. */
  isChoosingSquare: Signal<boolean>;
  camera: ReadonlySignal<Camera>;
  /** The solutions shown so far. `key` names the game and the queens that they keep. */
  seen: { key: string; solutions: Solution[] };

  size: ReadonlySignal<number>;
  /** False if it is too large to draw. */
  hasBoard: ReadonlySignal<boolean>;
  given: ReadonlySignal<number[]>;
  /** The player's queens, oldest first, and then the solver's. */
  added: ReadonlySignal<number[]>;
  queenCount: ReadonlySignal<number>;
  terrain: ReadonlySignal<Uint8Array>;

  /** May be a move behind, to avoid flicker. */
  survey: ReadonlySignal<QueensSurvey | null>;
  /** Whether `survey` is of the position on the board. */
  isCurrent: ReadonlySignal<boolean>;
  solved: ReadonlySignal<boolean>;
  /** A full board shows them even with the assist off, to say why it is no win. */
  showsClashes: ReadonlySignal<boolean>;
  /** Whether the solutions can be counted in a reasonable time. */
  canCount: ReadonlySignal<boolean>;
}

export function createState(context: PlayContext<Game, Step>): PlayState {
  const { store, workers, notices, editing, isOn } = context;
  // A signal for each field, so that a move unpacks and asks about only what it changed.
  const field = <Name extends keyof Game>(name: Name): ReadonlySignal<Game[Name]> =>
    computed(() => store.game.value[name]);
  const size = field("n");
  const queens = field("queens");
  const found = field("found");
  const givenGaps = field("given");
  const walls = field("walls");
  const ownBlocks = field("blocked");
  const crosses = field("crosses");
  const blocked = computed(() => fromGaps(allBlocked({ walls: walls.value, blocked: ownBlocks.value })));

  const board = computed((): BoardArguments | null => {
    if (!state.hasBoard.value) return null;
    const standing = without(state.given.value.concat(state.added.value), [state.held.value ?? -1]);
    return [size.value, Uint32Array.from(standing), Uint32Array.from(blocked.value)];
  });
  const surveyed = workers.derived(
    () => board.value,
    async (board) => board && workers.quick.call("queensSurvey", ...board),
  );
  const countable = workers.derived(
    () => (state.hasBoard.value ? boardWith(store.game.value, keptQueens(state)) : null),
    async (board) => board !== null && workers.quick.call("queensCanCount", ...board),
  );

  const state: PlayState = {
    ...context,
    pen: signal("queen"),
    cursor: signal(0),
    isCursorShown: signal(false),
    held: signal(null),
    dragged: signal(null),
    hovered: signal(null),
    lastMove: signal(null),
    isChoosingSquare: signal(false),
    camera: computed(() => {
      // Every game opens on its whole board.
      store.id.value;
      return new Camera(size.value);
    }),
    seen: { key: "", solutions: [] },
    size,
    hasBoard: computed(() => size.value <= MAX_DRAWN),
    given: computed(() => fromGaps(givenGaps.value)),
    added: computed(() => queens.value.concat(found.value)),
    queenCount: computed(() => state.given.value.length + state.added.value.length),
    terrain: computed(() => terrainOf(size.value, blocked.value, fromGaps(crosses.value))),
    survey: computed(() => (surveyed.value?.input?.[0] === size.value ? surveyed.value.output : null)),
    isCurrent: computed(() => surveyed.value?.input === board.value),
    solved: computed(() => !editing.value && state.isCurrent.value && state.survey.value?.solved === true),
    showsClashes: computed(() => isOn(ASSISTS.clashes) || state.queenCount.value >= size.value),
    canCount: computed(() => countable.value?.output === true),
  };

  // Any change to the game puts the held queen back.
  effect(() => {
    store.game.value;
    state.held.value = null;
    state.lastMove.value = null;
  });
  // Another board starts with the cursor hidden in its first square.
  effect(() => {
    state.camera.value;
    state.cursor.value = 0;
    state.isCursorShown.value = false;
  });
  effect(() => {
    const move = state.lastMove.value;
    if (move === null || !state.isCurrent.value || !state.survey.value) return;
    const { fault } = state.survey.value;
    const progress = state.solved.value
      ? "Solved: no two queens attack each other"
      : `${state.queenCount.value} of ${size.value} placed`;
    notices.announce(`${move}. ${progress}${fault ? `; ${fault}` : ""}.`);
    state.lastMove.value = null;
  });
  return state;
}

/**
 * The queens that a solution must keep, both when one is found and when they are counted. On a board
 * that the solver finished they are the player's; on one that the player solved, there are none.
 */
export function keptQueens({ store, solved, added }: PlayState): readonly number[] {
  const { queens, found } = store.game.value;
  if (!solved.value) return added.value;
  return found.length > 0 ? queens : [];
}
