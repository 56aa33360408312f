// The game on the board, unpacked for drawing, and what Rust sees in it.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { QueensHintStep, QueensSurvey } from "../../../worker/protocol.ts";
import type { AdviceStep } from "../../advisor.ts";
import type { PlayContext } from "../../puzzle.ts";
import { CLASHES } from "../assists.ts";
import { Camera } from "../canvas/camera.ts";
import {
  allBlocked,
  type BoardArguments,
  fromGaps,
  type Game,
  MAX_DRAWN,
  terrainOf,
  without,
} from "../game.ts";

export type Step = AdviceStep & Partial<Omit<QueensHintStep, "cells">>;
export type Context = PlayContext<Game, Step>;

export class Position {
  // A field of its own each, so that a move unpacks and asks about only what it changed.
  readonly size = this.field("n");
  private readonly queens = this.field("queens");
  private readonly found = this.field("found");
  private readonly givenGaps = this.field("given");
  private readonly walls = this.field("walls");
  private readonly ownBlocks = this.field("blocked");
  private readonly crosses = this.field("crosses");

  readonly hasBoard = computed(() => this.size.value <= MAX_DRAWN);
  readonly given = computed(() => fromGaps(this.givenGaps.value));
  /** The player's queens, oldest first, and then the solver's. */
  readonly added = computed(() => this.queens.value.concat(this.found.value));
  readonly queenCount = computed(() => this.given.value.length + this.added.value.length);
  private readonly blocked = computed(() =>
    fromGaps(allBlocked({ walls: this.walls.value, blocked: this.ownBlocks.value })),
  );
  readonly terrain = computed(() =>
    terrainOf(this.size.value, this.blocked.value, fromGaps(this.crosses.value)),
  );
  /** The square of the queen that the player is moving. While in hand she attacks nothing. */
  readonly inHand = signal<number | null>(null);
  /** May lag a move behind, which spares the board a flicker. */
  readonly latestSurvey: ReadonlySignal<QueensSurvey | null>;
  /** Null until Rust has seen the present position. */
  readonly survey: ReadonlySignal<QueensSurvey | null>;
  readonly solved = computed(() => !this.context.editing.value && (this.survey.value?.solved ?? false));
  /** A full board that is no win says why, whatever the assist. */
  readonly showsClashes = computed(
    () => this.context.isOn(CLASHES) || this.queenCount.value >= this.size.value,
  );
  readonly camera = computed(() => {
    // Every game opens on its whole board.
    this.context.store.id.value;
    return new Camera(this.size.value);
  });

  constructor(private readonly context: Context) {
    const { size, given, added, blocked, inHand, hasBoard } = this;
    const asked = computed((): BoardArguments | null => {
      const standing = without(given.value.concat(added.value), [inHand.value ?? -1]);
      return hasBoard.value
        ? [size.value, Uint32Array.from(standing), Uint32Array.from(blocked.value)]
        : null;
    });
    const answered = context.workers.derived(
      () => asked.value,
      async (board) => board && context.workers.quick.call("queensSurvey", ...board),
    );
    this.survey = computed(() => (answered.value?.input === asked.value ? answered.value.output : null));
    this.latestSurvey = computed(() =>
      answered.value?.input?.[0] === size.value ? answered.value.output : null,
    );
  }

  private field<Name extends keyof Game>(name: Name): ReadonlySignal<Game[Name]> {
    return computed(() => this.context.store.game.value[name]);
  }
}
