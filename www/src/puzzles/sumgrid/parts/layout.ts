// How large the parts of a board are, and how its numbers are written. Lengths are in pixels.
import type { SumgridScore } from "../../../worker/protocol.ts";
import { type GivensAndList, sideOf } from "../game.ts";
import { DIGIT_EM, exact, fitted, notationOf, sampleOf, signed, widthOf } from "./numbers.ts";

export const UNIT_KINDS = ["row", "column", "box"] as const;

/** A text and the size of type at which it fits. */
export interface Label {
  text: string;
  font: number;
}

export interface Layout {
  side: number;
  /** Cells along the side of a box. */
  boxSide: number;
  cell: number;
  /** The width of the row numbers, and of the sums at the rows' ends. */
  gutter: number;
  end: number;
  /** Whether cells are so small that a sum and its distance stand side by side. */
  isDense: boolean;
  number(value: number): Label;
  /** A change to the error, where a cell has room for it. */
  effect(change: number): Label | null;
  /** A sum of `count` numbers, at a unit's end or on a box. */
  sum(value: number, count: number): Label;
  distance(deviation: number): Label;
  /** With more digits than a sum, since the distances are measured from it. */
  target(value: number): Label;
}

const LEGIBLE_FONT = 10;
/** A whole part of up to this many digits is never rounded: its type shrinks instead. */
const WHOLE_DIGITS = 6;
/** The share of its room that a number may fill, which keeps neighbours apart. */
const FILL = 0.86;
/** The narrowest board with row and column numbers, and the narrowest cell with room for an effect. */
const NUMBERED_FROM = 150;
const EFFECTS_ABOVE = 34;
/** With narrower cells, a box leaves out the word "needs", and a board above 9×9 is dense. */
export const TIGHT_BELOW = 40;

/** Sizes as shares of a cell's width: on a 4×4 board, on a dense one, and on any other. */
const SHARES = {
  small: { end: 0.8, smallestFont: 0.2, cellFont: 0.44, sumFont: 0.29, smallFont: 0.18 },
  dense: { end: 3, smallestFont: 0.26, cellFont: 0.52, sumFont: 0.5, smallFont: 0.42 },
  usual: { end: 1.15, smallestFont: 0.26, cellFont: 0.44, sumFont: 0.42, smallFont: 0.29 },
};

/** The row, the column and the box of a cell, as places in a score's lists. */
export function unitsOf(side: number, cell: number): number[] {
  const row = Math.floor(cell / side);
  const column = cell % side;
  const boxSide = Math.sqrt(side);
  return [row, side + column, 2 * side + row - (row % boxSide) + Math.floor(column / boxSide)];
}

/** "needs 7", or the signed distance from the target. */
export function unitWords({ needs, deviations }: SumgridScore, unit: number): string {
  const need = needs[unit];
  const deviation = deviations[unit] ?? 0;
  if (need !== undefined) return `needs ${fitted(need, 12, 4)}`;
  return deviation === 0 ? "on target" : signed(deviation);
}

/** The layout of a board `size` wide, with sums or without. */
export function layoutOf(puzzle: GivensAndList, size: number, hasSums: boolean): Layout {
  const side = sideOf(puzzle);
  const boxSide = Math.sqrt(side);
  const isDense = side > 9 && size / side < TIGHT_BELOW;
  const gutter = size < NUMBERED_FROM ? 0 : Math.min(24, Math.max(12, 0.036 * size));
  const shares = isDense ? SHARES.dense : side === 4 ? SHARES.small : SHARES.usual;
  const endWidth = hasSums ? shares.end : 0;
  const cell = (size - gutter) / (side + endWidth);
  const end = endWidth * cell;
  const { shown } = notationOf(puzzle);

  const fontFor = (digits: number, length: number): number => (FILL * length) / (digits * DIGIT_EM);
  const digitsAt = (font: number, length: number): number => (FILL * length) / (font * DIGIT_EM);
  const label = (text: string, font: number, length: number): Label => ({
    text,
    font: Math.min(font, fontFor(widthOf(text), length)),
  });
  /** Decimals are dropped to keep the type at `font`; a whole part only when it would be illegible. */
  const write = (value: number, font: number, length: number): string => {
    const whole = widthOf(exact(Math.round(value)));
    const mostWhole = Math.max(WHOLE_DIGITS, digitsAt(LEGIBLE_FONT, length));
    return fitted(value, Math.max(digitsAt(font, length), whole <= mostWhole ? whole : WHOLE_DIGITS));
  };

  const smallest = Math.min(0.55 * cell, Math.max(LEGIBLE_FONT, shares.smallestFont * cell));
  const widths = sampleOf(puzzle).map((value) => widthOf(write(shown(value), smallest, cell)));
  // The type suits nine numbers in ten, and the longest shrink on their own.
  const usual = widths.sort((a, b) => a - b)[Math.floor(0.9 * widths.length)] ?? 1;
  const cellFont = Math.min(shares.cellFont * cell, fontFor(usual, cell));
  const numbers = new Map<number, Label>();

  const sumLength = isDense ? end / 2 : Math.min(cell, end);
  const sumFont = shares.sumFont * cell;
  const smallFont = shares.smallFont * cell;
  const change = (value: number, font: number): Label =>
    label(signed(shown(value, 0), Math.max(4, digitsAt(0.85 * font, sumLength))), font, sumLength);
  return {
    side,
    boxSide,
    cell,
    gutter,
    end,
    isDense,
    number(value: number): Label {
      const known = numbers.get(value) ?? label(write(shown(value), smallest, cell), cellFont, cell);
      numbers.set(value, known);
      return known;
    },
    effect: (value) => (cell > EFFECTS_ABOVE ? change(value, Math.min(smallFont, 0.8 * cellFont)) : null),
    sum: (value, count) => label(write(shown(value, count), 0.8 * sumFont, sumLength), sumFont, sumLength),
    target: (value) => label(write(shown(value, side), 0.8 * smallest, end), sumFont, end),
    distance: (value) => (value === 0 ? { text: "✓", font: smallFont } : change(value, smallFont)),
  };
}
