// The playable board.
import { computed, type ReadonlySignal } from "@preact/signals";
import { Check, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { advice } from "./advice.ts";
import { squareAt } from "./camera.ts";
import type { Drawing } from "./drawing.ts";
import { carried, cursorShown, hovered, play, sketch } from "./input.ts";
import { cursor, describe, hasQueen, showAttacked, tool, won } from "./moves.ts";
import {
  FREE,
  given,
  hasBoard,
  inHand,
  latestSurvey,
  queenCount,
  size,
  solved,
  standing,
  terrain,
} from "./position.ts";
import { NoBoard, Surface } from "./Surface.tsx";

/** The position without the pointer and the cursor. */
export const position: ReadonlySignal<Drawing> = computed(() => {
  const survey = latestSurvey.value;
  const present = new Set(given.value.concat(standing.value));
  return {
    n: size.value,
    terrain: terrain.value,
    given: given.value,
    queens: standing.value,
    heat: showAttacked.value && !survey?.solved ? survey?.threats.heat : undefined,
    attacks: survey?.threats.attacks.filter((pair) => pair.every((square) => present.has(square))),
    faulty: survey?.onBlocked.filter((square) => present.has(square)),
    solved: solved.value,
  };
});

const pointedAt = computed(() => {
  if (carried.value) return squareAt(size.value, carried.value);
  return hovered.value ?? (cursorShown.value ? cursor.value : null);
});

function ghost(): number | null {
  if (inHand.value !== null) return carried.value ? inHand.value : cursor.value;
  const square = hovered.value;
  if (square === null || tool.value !== "queen" || queenCount.value >= size.value) return null;
  return terrain.value[square] === FREE && !hasQueen(square) ? square : null;
}

function Caption(): JSX.Element {
  const fault = latestSurvey.value?.fault;
  return (
    <div>
      <p class={fault ? "queens-fault" : undefined}>
        {fault && <TriangleAlert size={15} aria-hidden="true" />}
        {solved.value && <strong>Solved. </strong>}
        {queenCount.value} of {size.value} placed{fault && `; ${fault}`}
      </p>
      <p class="muted queens-pointed">{pointedAt.value !== null && describe(pointedAt.value)}</p>
    </div>
  );
}

export function Board(): JSX.Element {
  const n = size.value;
  if (!hasBoard.value) return <NoBoard n={n} />;
  const lit = advice.value?.lit;
  const drawing: Drawing = {
    ...position.value,
    terrain: sketch.value ?? terrain.value,
    lit,
    cursor: carried.value ? pointedAt.value : cursorShown.value ? cursor.value : null,
    ghost: ghost(),
    carried: inHand.value === null ? null : carried.value,
  };
  const anchor = cursorShown.value ? cursor.value : lit?.length === 1 ? lit[0] : null;
  return (
    <div class="queens-play">
      <Surface
        {...{ drawing, play, anchor }}
        label={`N-Queens board, ${n} by ${n}. Arrows move, Enter places.`}
      >
        <Caption />
      </Surface>
      {won.value && (
        <div class="queens-fanfare screen-only" aria-hidden="true">
          <Check size={30} /> Solved
        </div>
      )}
    </div>
  );
}
