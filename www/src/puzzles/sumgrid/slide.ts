// Numbers glide from where they were to where they are.
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Layout } from "./layout.ts";

const SLIDE_MS = 260;

/** The cell that a number has just been dropped on: it is there already. */
export const dropped: { cell: number | null } = { cell: null };

export function useSlides(
  board: RefObject<HTMLElement | null>,
  layout: Layout,
  placed: readonly number[] | undefined,
): void {
  const last = useRef({ layout, placed, at: 0 });
  useLayoutEffect(() => {
    const [before, still] = [last.current, dropped.cell];
    last.current = { layout, placed, at: performance.now() };
    dropped.cell = null;
    // Steps that come faster than a slide would only blur.
    const isHurried = last.current.at - before.at < SLIDE_MS / 2;
    const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
    if (!board.current || before.layout !== layout || isHurried || isCalm) return;
    const numbers = board.current.querySelectorAll(".sg-number");
    const pixels = board.current.offsetWidth;
    placed?.forEach((entry, cell) => {
      const origin = before.placed?.indexOf(entry) ?? -1;
      const [from, to] = [layout.cells[origin], layout.cells[cell]];
      if (entry < 0 || origin === cell || cell === still || !to) return;
      const start = from
        ? { translate: `${(from[0] - to[0]) * pixels}px ${(from[1] - to[1]) * pixels}px` }
        : { scale: 0.4, opacity: 0 };
      numbers[cell]?.animate([{ ...start, offset: 0 }], { duration: SLIDE_MS, easing: "ease-out" });
    });
  }, [board, layout, placed]);
}
