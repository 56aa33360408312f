// A scrolling list of rows of one height, of which only those in view exist.
import "./virtual-list.css";
import { observeElementOffset, observeElementRect, Virtualizer } from "@tanstack/virtual-core";
import type { ComponentChild, JSX } from "preact";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";

/** Browsers cap an element's height, Firefox at 17.9 million pixels. A longer list scrolls faster. */
const MAX_HEIGHT = 8_000_000;

type Props = Omit<JSX.IntrinsicElements["div"], "children" | "class" | "ref"> & {
  count: number;
  /** In pixels. */
  rowHeight: number;
  /** A row that is scrolled into view whenever this changes. */
  reveal?: number;
  class?: string;
  /** One element with a key and a role. It is given its height. */
  children(index: number): ComponentChild;
};

/** Its parent gives it a height. Other attributes, such as its role, go to the scrolling element. */
export function VirtualList({ count, rowHeight, reveal, children, ...attributes }: Props): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  const [, redraw] = useReducer<number, void>((draws) => draws + 1, 0);
  const fullHeight = useRef(0);
  fullHeight.current = count * rowHeight;
  /** Pixels of list for each pixel scrolled. */
  const pace = (): number => {
    const view = scroller.current?.clientHeight ?? 0;
    return fullHeight.current > MAX_HEIGHT ? (fullHeight.current - view) / (MAX_HEIGHT - view) : 1;
  };
  const [list] = useState(
    () =>
      new Virtualizer<HTMLDivElement, Element>({
        count,
        estimateSize: () => rowHeight,
        overscan: 4,
        getScrollElement: () => scroller.current,
        observeElementRect,
        observeElementOffset: (instance, report) =>
          observeElementOffset(instance, (offset, isScrolling) => {
            report(offset * pace(), isScrolling);
            if (pace() > 1) redraw();
          }),
        scrollToFn: (offset) => scroller.current?.scrollTo({ top: offset / pace() }),
        onChange: () => redraw(),
      }),
  );
  list.setOptions({ ...list.options, count });
  useLayoutEffect(() => list._didMount(), []);
  useLayoutEffect(() => list._willUpdate());
  useLayoutEffect(() => {
    const element = scroller.current;
    if (reveal === undefined || !element) return;
    const [top, lowest] = [reveal * rowHeight, (reveal + 1) * rowHeight - element.clientHeight];
    const offset = element.scrollTop * pace();
    if (offset > top) element.scrollTop = Math.floor(top / pace());
    else if (offset < lowest) element.scrollTop = Math.ceil(lowest / pace());
  }, [reveal]);

  const rows = list.getVirtualItems();
  const offset = list.scrollOffset ?? 0;
  const top = (rows[0]?.start ?? 0) - offset + offset / pace();
  return (
    <div {...attributes} ref={scroller} class={`virtual-list ${attributes.class ?? ""}`}>
      <div role="none" style={{ height: `${Math.min(fullHeight.current, MAX_HEIGHT)}px` }}>
        <div role="none" class="virtual-rows" style={{ top: `${top}px`, gridAutoRows: `${rowHeight}px` }}>
          {rows.map(({ index }) => children(index))}
        </div>
      </div>
    </div>
  );
}
