// The tray's scrolling rows. Only a very long tray needs the virtual list, so only that loads it.
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { VirtualList } from "../../ui/VirtualList.tsx";

const MOST_PLAIN_ROWS = 250;

export function TrayRows(props: Parameters<typeof VirtualList>[0]): JSX.Element {
  const { count, rowHeight, reveal = 0, children, ...attributes } = props;
  const [loaded, setLoaded] = useState<{ VirtualList: typeof VirtualList }>();
  const isLong = count > MOST_PLAIN_ROWS;
  useEffect(() => {
    if (isLong) import("../../ui/VirtualList.tsx").then(setLoaded);
  }, [isLong]);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.children[reveal]?.scrollIntoView({ block: "nearest" });
  }, [reveal]);

  // The virtual list keeps the height of row that it began with.
  if (isLong && loaded) return <loaded.VirtualList key={rowHeight} {...props} />;
  return (
    <div {...attributes} ref={scroller} style={{ display: "grid", gridAutoRows: `${rowHeight}px` }}>
      {Array.from({ length: Math.min(count, MOST_PLAIN_ROWS) }, (_, row) => children(row))}
    </div>
  );
}
