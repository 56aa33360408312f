import type { AnyPuzzle } from "../worker/protocol.ts";

/**
 * The text by whose fingerprint a saved game or a kept run recognises its puzzle. That makes it a stored
 * format, which must not change. It is JSON with each grid as one list.
 */
export function cluesText(clues: AnyPuzzle): string {
  if ("sumdoku" in clues) {
    const { glyphs, digits } = clues.sumdoku;
    return JSON.stringify({ sumdoku: { glyphs, digits: digits?.flat() } });
  }
  if ("sumgrid" in clues) {
    const { puzzle, list } = clues.sumgrid;
    return JSON.stringify({ sumgrid: { givens: puzzle.flat(), list } });
  }
  return JSON.stringify(clues);
}
