// Numbers glide from where they were to where they are.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NONE } from "../game.ts";
import type { Layout } from "./layout.ts";

const SLIDE_MS = 220;
/** More numbers than this would fly over each other, and none could be followed. */
const MOST_SLIDES = 6;

export function useSlides(
  board: RefObject<HTMLElement | null>,
  layout: Layout,
  placed: readonly number[] | undefined,
): void {
  const last = useRef({ layout, placed, at: 0 });
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { layout, placed, at: performance.now() };
    // Steps that come faster than a slide would only blur.
    const isTooSoon = last.current.at - before.at < SLIDE_MS / 2;
    const isMotionReduced = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!board.current || before.layout !== layout || isTooSoon || isMotionReduced) return;
    const changed = placed?.filter((entry, cell) => entry !== before.placed?.[cell]) ?? [];
    if (changed.length > MOST_SLIDES) return;
    const { side, cell: size } = layout;
    const numbers = board.current.querySelectorAll(".sg-number");
    placed?.forEach((entry, cell) => {
      const origin = before.placed?.indexOf(entry) ?? NONE;
      // A number that was dragged here needs no animation.
      if (entry === NONE || origin === cell || numbers[cell]?.parentElement?.matches(":hover")) return;
      const across = (origin % side) - (cell % side);
      const down = Math.floor(origin / side) - Math.floor(cell / side);
      const start = origin === NONE ? { scale: 0.5 } : { translate: `${across * size}px ${down * size}px` };
      numbers[cell]?.animate([{ ...start, offset: 0 }], { duration: SLIDE_MS, easing: "ease-out" });
    });
  }, [board, layout, placed]);
}
