// Where cells and edges are, which the board must know before the wasm has loaded. It is used to draw
// and to tidy pencil marks; whether a digit is allowed is for Rust alone to say. A unit test holds the
// two to the same units and edges. Lengths are in cells; a set of digits is a bit mask.

export const CELLS: readonly number[] = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const ALL_DIGITS = 511;

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
const boxOf = (cell: number): number => Math.floor(cell / 27) * 3 + Math.floor(columnOf(cell) / 3);
export const cellName = (cell: number): string => `R${rowOf(cell) + 1}C${columnOf(cell) + 1}`;

/** The mask of one digit; of 0, the empty mask. */
export const bit = (digit: number): number => (1 << digit) >> 1;
export const digitsOf = (mask: number): number[] => DIGITS.filter((digit) => mask & bit(digit));

const PEERS = CELLS.map((cell) =>
  CELLS.filter((other) => other !== cell && [rowOf, columnOf, boxOf].some((of) => of(cell) === of(other))),
);

/** The other cells of a cell's row, column and box. */
export const peersOf = (cell: number): readonly number[] => PEERS[cell] ?? [];

/** The border between two cells of one box, where a sign can stand. `x` and `y` are its middle. */
export interface Edge {
  index: number;
  cells: readonly [number, number];
  x: number;
  y: number;
}

/** In the order of the contest's input: along a row, then from that row to the next. */
export const EDGES: readonly Edge[] = DIGITS.flatMap((_, row) =>
  [1, 9].flatMap((stride) => CELLS.slice(row * 9, row * 9 + 9).map((a) => [a, a + stride] as const)),
)
  .filter(([a, b]) => boxOf(a) === boxOf(b))
  .map(([a, b], index) => ({
    index,
    cells: [a, b],
    x: (columnOf(a) + columnOf(b) + 1) / 2,
    y: (rowOf(a) + rowOf(b) + 1) / 2,
  }));

const EDGES_BY_CELL = CELLS.map((cell) => EDGES.filter(({ cells }) => cells.includes(cell)));

export const edgesOf = (cell: number): readonly Edge[] => EDGES_BY_CELL[cell] ?? [];

/** The edge's other cell. */
export function across({ cells: [a, b] }: Edge, cell: number): number {
  return a === cell ? b : a;
}

/** The area in which a press hits an edge: how far into each cell, and how far along from its middle. */
const EDGE_REACH = { into: 0.17, along: 0.3 };

/** The cell at a point of the board, and the edge if the point is on its sign. */
export function locate(x: number, y: number): { cell: number; edge: Edge | undefined } {
  const within = (at: number): number => Math.min(8, Math.max(0, Math.floor(at)));
  const cell = within(y) * 9 + within(x);
  const edge = edgesOf(cell).find((near) => {
    const dx = Math.abs(near.x - x);
    const dy = Math.abs(near.y - y);
    const [into, along] = Number.isInteger(near.x) ? [dx, dy] : [dy, dx];
    return into <= EDGE_REACH.into && along <= EDGE_REACH.along;
  });
  return { cell, edge };
}
