// Where cells, edges and glyphs are drawn. Lengths are in cells; a set of digits is a bit mask.

export const CELLS: readonly number[] = Array.from({ length: 81 }, (_, cell) => cell);
export const DIGITS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
export const ALL_DIGITS = 511;

export const rowOf = (cell: number): number => Math.floor(cell / 9);
export const columnOf = (cell: number): number => cell % 9;
const boxOf = (cell: number): number => Math.floor(cell / 27) * 3 + Math.floor(columnOf(cell) / 3);
export const cellName = (cell: number): string => `R${rowOf(cell) + 1}C${columnOf(cell) + 1}`;

export const bit = (digit: number): number => 1 << (digit - 1);
export const digitsOf = (mask: number): number[] => DIGITS.filter((digit) => mask & bit(digit));

export function shareUnit(a: number, b: number): boolean {
  return [rowOf, columnOf, boxOf].some((unitOf) => unitOf(a) === unitOf(b));
}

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

export function edgeBetween(a: number, b: number): Edge | undefined {
  return edgesOf(a).find(({ cells }) => cells[1] === b);
}

export function across({ cells: [a, b] }: Edge, cell: number): number {
  return a === cell ? b : a;
}

export const GLYPH_RADIUS = 0.14;
export const GLYPH_STROKE = 0.028;

/** Each glyph's class name, its meaning, and its strokes round the origin. */
export const GLYPHS: Readonly<Record<string, { name: string; words: string; path: string }>> = {
  "<": { name: "below", words: "below 10", path: "M.044-.06-.06 0 .044.06" },
  "=": { name: "equal", words: "exactly 10", path: "M-.06-.034h.12M-.06.034h.12" },
  ">": { name: "above", words: "above 10", path: "M-.044-.06.06 0-.044.06" },
};

const lines = (places: number[]): string => places.map((at) => `M${at} 0v9M0 ${at}h9`).join("");
export const CELL_LINES: string = lines([1, 2, 4, 5, 7, 8]);
export const BOX_LINES: string = `${lines([3, 6])}M0 0h9v9H0z`;

/** Corner marks, shared out over the four corners in reading order. */
export function cornerGroups(mask: number): string[] {
  const digits = digitsOf(mask);
  return [4, 3, 2, 1].map((left) => digits.splice(0, Math.ceil(digits.length / left)).join(""));
}

/** Centre marks, in two lines when one would run into the glyphs. */
export function centreLines(mask: number): string[] {
  const text = digitsOf(mask).join("");
  const half = Math.ceil(text.length / 2);
  return text.length <= 4 ? [text] : [text.slice(0, half), text.slice(half)];
}
