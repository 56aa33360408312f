// Scrolling to what the user has just asked for.
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** A ref for an element that scrolls into view whenever it has `news` that it did not have before. */
export function useReveal<T extends HTMLElement>(news: unknown): RefObject<T | null> {
  const element = useRef<T>(null);
  useEffect(() => {
    if (news) element.current?.scrollIntoView({ block: "nearest" });
  }, [news]);
  return element;
}

/** On a phone the action bar stays in reach while the board is scrolled away. */
export function revealBoard(): void {
  if (matchMedia("(pointer: coarse)").matches) scrollTo(0, 0);
}
