/** The rows of a square grid whose `cells` are listed row by row. */
export function rowsOf(cells: readonly number[]): number[][] {
  const side = Math.sqrt(cells.length);
  return Array.from({ length: side }, (_, row) => cells.slice(row * side, (row + 1) * side));
}
