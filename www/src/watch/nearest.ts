// Marks, nodes and points are too small to hit, so a press goes to the nearest one.

export interface Point {
  x: number;
  y: number;
}

/** Where a press was, in pixels from the corner of the element that listens for it. */
export function pressedPoint({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top } = (currentTarget as Element).getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export function nearest<Item extends Point>(
  items: readonly Item[],
  to: Point,
  reach: number,
): Item | undefined {
  const distance = ({ x, y }: Point): number => Math.hypot(x - to.x, y - to.y);
  return items.filter((item) => distance(item) <= reach).sort((a, b) => distance(a) - distance(b))[0];
}
