import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** An element's width and height in pixels, which are `guess` until it has been measured. */
export function useSize(element: RefObject<HTMLElement | null>, guess: number): [number, number] {
  const [width, setWidth] = useState(guess);
  const [height, setHeight] = useState(guess);
  useLayoutEffect(() => {
    const measure = (): void => {
      setWidth(element.current?.offsetWidth || guess);
      setHeight(element.current?.offsetHeight || guess);
    };
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, [element, guess]);
  return [width, height];
}
