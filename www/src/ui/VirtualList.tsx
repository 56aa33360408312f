// A scrolling list of rows of one height, of which only those in view exist.
import "./virtual-list.css";
import type { ComponentChild, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useSize } from "./useSize.ts";

/** Browsers cap an element's height, Firefox at 17.9 million pixels. A longer list scrolls faster. */
const MAX_HEIGHT = 8_000_000;

type Props = Omit<JSX.IntrinsicElements["div"], "children" | "class" | "ref"> & {
  count: number;
  /** In pixels. */
  rowHeight: number;
  /** A row that is scrolled into view whenever this changes. */
  reveal?: number;
  /** How many rows exist beyond each end of the view. */
  spare?: number;
  class?: string;
  /** One element with a key and a role. It is given its height. */
  children(index: number): ComponentChild;
};

/** Its parent gives it a height. Other attributes, such as its role, go to the scrolling element. */
export function VirtualList(props: Props): JSX.Element {
  const { count, rowHeight, reveal, spare = 4, children, ...attributes } = props;
  const [scroller, { height: viewHeight }] = useSize();
  const [scrollTop, setScrollTop] = useState(0);
  const height = Math.min(count * rowHeight, MAX_HEIGHT);
  // The list may have shrunk since the last scroll.
  const scrolled = Math.min(scrollTop, Math.max(0, height - viewHeight));
  /** Pixels of list for each pixel scrolled. */
  const pace = height === MAX_HEIGHT ? (count * rowHeight - viewHeight) / (height - viewHeight) : 1;
  useLayoutEffect(() => {
    const element = scroller.current;
    if (reveal === undefined || !element || viewHeight === 0) return;
    const top = (reveal * rowHeight) / pace;
    const lowest = ((reveal + 1) * rowHeight - viewHeight) / pace;
    if (element.scrollTop > top) element.scrollTop = Math.floor(top);
    else if (element.scrollTop < lowest) element.scrollTop = Math.ceil(lowest);
    setScrollTop(element.scrollTop);
  }, [reveal, viewHeight === 0]);

  const offset = scrolled * pace;
  const first = Math.max(0, Math.floor(offset / rowHeight) - spare);
  const end = Math.min(count, Math.ceil((offset + viewHeight) / rowHeight) + spare);
  const top = first * rowHeight - offset + scrolled;
  return (
    <div
      {...attributes}
      ref={scroller}
      class={`virtual-list ${attributes.class ?? ""}`}
      onScroll={(event) => setScrollTop(event.currentTarget.scrollTop)}
    >
      <div role="none" style={{ height: `${height}px`, overflow: pace > 1 ? "clip" : undefined }}>
        <div role="none" class="virtual-rows" style={{ top: `${top}px`, gridAutoRows: `${rowHeight}px` }}>
          {Array.from({ length: end - first }, (_, row) => children(first + row))}
        </div>
      </div>
    </div>
  );
}
