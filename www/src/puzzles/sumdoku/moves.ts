// The moves, each a function from a game to the next.
import { digitAt, type Game, isGiven } from "./game.ts";
import { ALL_DIGITS, bit, CELLS, peersOf } from "./parts/geometry.ts";

export type MarkKind = "centre" | "corner";

const RUBBED = { centre: "rubbedCentre", corner: "rubbedCorner" } as const;
const SIGN_CYCLE = "<=>.";

/** `text` with `character` at each of `places`. */
export function spliced(text: string, places: readonly number[], character: string | number): string {
  return Array.from(text, (old, place) => (places.includes(place) ? character : old)).join("");
}

/**
 * Writes a digit; 0 erases. With `tidy` it is rubbed out of the marks in its row, column and box.
 * Marks that were rubbed out come back once no digit rules them out.
 */
export function withDigit(game: Game, cell: number, digit: number, tidy: boolean): Game {
  if (digitAt(game, cell) === digit) return game;
  const next = { ...game, digits: spliced(game.digits, [cell], digit), revealed: false };
  for (const kind of ["centre", "corner"] as const) {
    const marks = [...game[kind]];
    const rubbed = [...game[RUBBED[kind]]];
    // Automatic candidates are worked out from the digits, and need no tidying.
    const ruledOut = tidy && !(kind === "centre" && game.auto) ? bit(digit) : 0;
    for (const peer of peersOf(cell)) {
      const seen = peersOf(peer).reduce((mask, other) => mask | bit(digitAt(next, other)), 0);
      const shown = marks[peer] ?? 0;
      const hidden = rubbed[peer] ?? 0;
      rubbed[peer] = (hidden & seen) | (shown & ruledOut);
      marks[peer] = (shown & ~ruledOut) | (hidden & ~seen);
    }
    next[kind] = marks;
    next[RUBBED[kind]] = rubbed;
  }
  return next;
}

/** Whether `digit` is pencilled in `cell`. Automatic candidates start with every digit. */
export function hasMark(game: Game, kind: MarkKind, cell: number, digit: number): boolean {
  return ((game[kind][cell] || unmarked(game, kind)) & bit(digit)) !== 0;
}

/** What a cell with no marks of its own counts as having. */
const unmarked = (game: Game, kind: MarkKind): number => (kind === "centre" && game.auto ? ALL_DIGITS : 0);

/** Pencils `digit` into all of `cells`, or takes it out if all of them have it. */
export function withMark(game: Game, kind: MarkKind, cells: readonly number[], digit: number): Game {
  const takeOut = cells.every((cell) => hasMark(game, kind, cell, digit));
  const toggled = (old: number): number => {
    const mask = ((old || unmarked(game, kind)) & ~bit(digit)) | (takeOut ? 0 : bit(digit));
    return mask === unmarked(game, kind) ? 0 : mask;
  };
  return { ...game, [kind]: game[kind].map((mask, cell) => (cells.includes(cell) ? toggled(mask) : mask)) };
}

export function withoutMarks(game: Game, kind: MarkKind, cells: readonly number[]): Game {
  const wiped = (masks: readonly number[]): number[] =>
    masks.map((mask, cell) => (cells.includes(cell) ? 0 : mask));
  return { ...game, [kind]: wiped(game[kind]), [RUBBED[kind]]: wiped(game[RUBBED[kind]]) };
}

/** Colours all of `cells`, or clears them if all of them have that colour. 0 clears. */
export function withColour(game: Game, cells: readonly number[], colour: number): Game {
  const isAll = cells.every((cell) => Number(game.colours[cell]) === colour);
  return { ...game, colours: spliced(game.colours, cells, isAll ? 0 : colour) };
}

/** Erases the player's digits in `cells`; if there are none, the marks; if there are none, the colours. */
export function withErased(game: Game, cells: readonly number[]): Game {
  const written = cells.filter((cell) => !isGiven(game, cell) && digitAt(game, cell));
  if (written.length > 0) return written.reduce((next, cell) => withDigit(next, cell, 0, false), game);
  const marked = cells.filter((cell) => !digitAt(game, cell) && (game.centre[cell] || game.corner[cell]));
  if (marked.length > 0) return withoutMarks(withoutMarks(game, "centre", marked), "corner", marked);
  return withColour(game, cells, 0);
}

export function withNextSign(game: Game, edge: number): Game {
  const next = SIGN_CYCLE.charAt((SIGN_CYCLE.indexOf(game.glyphs.charAt(edge)) + 1) % SIGN_CYCLE.length);
  return { ...game, glyphs: spliced(game.glyphs, [edge], next), level: "" };
}

/** A solver's digits, with its candidates as centre marks. */
export function withSolverPosition(game: Game, digits: number[], candidates: number[] = []): Game {
  const isMarked = (cell: number): boolean => !digits[cell] && candidates[cell] !== ALL_DIGITS;
  const centre = CELLS.map((cell) => (isMarked(cell) ? (candidates[cell] ?? 0) : 0));
  const unmarkedGame = withoutMarks(withoutMarks(game, "centre", CELLS), "corner", CELLS);
  return { ...unmarkedGame, digits: digits.join(""), centre, revealed: !digits.includes(0) };
}
