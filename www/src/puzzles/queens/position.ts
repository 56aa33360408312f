// The game on the board, unpacked for drawing, and what Rust sees in it.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { QueensHintStep, QueensSurvey } from "../../worker/protocol.ts";
import type { AdviceStep } from "../advisor.ts";
import type { PlayContext } from "../puzzle.ts";
import { Camera } from "./canvas/camera.ts";
import {
  allBlocked,
  type BoardArguments,
  fromGaps,
  type Game,
  MAX_DRAWN,
  terrainOf,
  without,
} from "./game.ts";

export type Step = AdviceStep & Partial<Omit<QueensHintStep, "cells">>;
export type Context = PlayContext<Game, Step>;

export interface Position {
  size: ReadonlySignal<number>;
  hasBoard: ReadonlySignal<boolean>;
  given: ReadonlySignal<readonly number[]>;
  /** The player's queens, oldest first, and then the solver's. */
  added: ReadonlySignal<readonly number[]>;
  queenCount: ReadonlySignal<number>;
  terrain: ReadonlySignal<Uint8Array>;
  /** The square of the queen that the player is moving. While in hand she attacks nothing. */
  inHand: Signal<number | null>;
  /** May lag a move behind, which spares the board a flicker. */
  latestSurvey: ReadonlySignal<QueensSurvey | null>;
  /** Null until Rust has seen the present position. */
  survey: ReadonlySignal<QueensSurvey | null>;
  solved: ReadonlySignal<boolean>;
  camera: ReadonlySignal<Camera>;
}

export function createPosition({ store, workers, editing }: Context): Position {
  // A field of its own each, so that a move unpacks and asks about only what it changed.
  const field = <Name extends keyof Game>(name: Name): ReadonlySignal<Game[Name]> =>
    computed(() => store.game.value[name]);
  const [size, queens, found] = [field("n"), field("queens"), field("found")];
  const [givenGaps, walls, ownBlocks, crosses] = [
    field("given"),
    field("walls"),
    field("blocked"),
    field("crosses"),
  ];

  const hasBoard = computed(() => size.value <= MAX_DRAWN);
  const given = computed(() => fromGaps(givenGaps.value));
  const added = computed(() => queens.value.concat(found.value));
  const blocked = computed(() => fromGaps(allBlocked({ walls: walls.value, blocked: ownBlocks.value })));
  const inHand = signal<number | null>(null);

  const asked = computed((): BoardArguments | null => {
    const standing = without(given.value.concat(added.value), [inHand.value ?? -1]);
    return hasBoard.value ? [size.value, Uint32Array.from(standing), Uint32Array.from(blocked.value)] : null;
  });
  const answered = workers.derived(
    () => asked.value,
    async (board) => board && workers.quick.call("queensSurvey", ...board),
  );
  const survey = computed(() => (answered.value?.input === asked.value ? answered.value.output : null));

  return {
    ...{ size, hasBoard, given, added, inHand, survey },
    queenCount: computed(() => given.value.length + added.value.length),
    terrain: computed(() => terrainOf(size.value, blocked.value, fromGaps(crosses.value))),
    latestSurvey: computed(() => (answered.value?.input?.[0] === size.value ? answered.value.output : null)),
    solved: computed(() => !editing.value && (survey.value?.solved ?? false)),
    camera: computed(() => {
      // Every game opens on its whole board.
      store.id.value;
      return new Camera(size.value);
    }),
  };
}
