// How large the parts of a board are, and how its numbers are written. Lengths are in pixels.
import type { SumgridScore } from "../../../worker/protocol.ts";
import { type GivensAndList, sideOf } from "../game.ts";
import {
  DIGIT_EM,
  deviationText,
  fitted,
  LONGEST_CHANGE,
  notationOf,
  sampleOf,
  signed,
  usualWidth,
  widthOf,
  written,
} from "./numbers.ts";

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
  /** A cell's width and height. */
  cell: number;
  line: number;
  /** The room for the row numbers, at the top of each box, and at the ends of the rows and columns. */
  gutter: number;
  strip: number;
  end: number;
  foot: number;
  /** The size of type for needs and deviations. */
  unitFont: number;
  number(value: number): Label;
  /** A change to the error, where a cell has room for it. */
  effect(change: number): Label | null;
  /** What a unit lacks, to be made of `count` numbers. */
  need(value: number, count: number): Label;
  deviation(value: number, worst: number): Label;
}

const LEGIBLE_FONT = 10;
/** While they stay legible, numbers take this share of the size that would fit, so that deviations lead. */
const AIRY = 0.85;
/** In digits, with the sign. */
const USUAL_DEVIATION = 4.8;
/** The width of the word "needs", and how much narrower than a cell a row's end is, in digits. */
const NEEDS_DIGITS = 3.6;
const END_LACKS_DIGITS = 1.8;
/** The share of its room that a number may fill, which keeps neighbours apart. */
const FILL = 0.86;
/** The narrowest board with row and column numbers, and the lowest cell with room for an effect. */
const NUMBERED_FROM = 220;
const EFFECTS_FROM = 26;

/** The board's width over its height, and other sizes as shares of a cell's width. */
const SHARES = {
  small: { aspect: 1.06, strip: 0.34, end: 0.8, foot: 0.42, unitFont: 0.21 },
  large: { aspect: 1.12, strip: 0.58, end: 1.2, foot: 0.54, unitFont: 0.38 },
  bare: { aspect: 1, strip: 0, end: 0, foot: 0, unitFont: 0 },
};

function sharesOf(side: number, hasSums: boolean): typeof SHARES.bare {
  if (!hasSums) return SHARES.bare;
  return side === 4 ? SHARES.small : SHARES.large;
}

export function aspectOf(side: number, hasSums: boolean): number {
  return sharesOf(side, hasSums).aspect;
}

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
  const shares = sharesOf(side, hasSums);
  const gutter = size < NUMBERED_FROM ? 0 : Math.min(24, Math.max(12, 0.034 * size));
  const cell = (size - gutter) / (side + shares.end);
  const line = (size / shares.aspect - gutter - (boxSide * shares.strip + shares.foot) * cell) / side;
  const { shown } = notationOf(puzzle);

  const fontFor = (digits: number): number => (FILL * cell) / (digits * DIGIT_EM);
  const label = (text: string, font: number): Label => ({
    text,
    font: Math.min(font, fontFor(widthOf(text))),
  });
  /** How many digits a cell takes before its type gets too small. */
  const room = fontFor(1) / Math.max(LEGIBLE_FONT, 0.22 * cell);
  const usual = usualWidth(sampleOf(puzzle).map((value) => written(shown(value), room)));
  const cellFont = Math.min(0.5 * line, fontFor(usual), Math.max(LEGIBLE_FONT, AIRY * fontFor(usual)));
  const unitFont = Math.min(shares.unitFont * cell, fontFor(Math.min(usual + 1, USUAL_DEVIATION)));
  // On a small board, a column's need shares its room with a word, and a row's end is narrower than a cell.
  const unit = (text: string, beside: number): Label => ({
    text,
    font: Math.min(unitFont, fontFor(widthOf(text) + (side === 4 ? beside : 0))),
  });
  const numbers = new Map<number, Label>();
  const change = (value: number, font: number): Label => label(signed(shown(value, 0), LONGEST_CHANGE), font);
  return {
    side,
    boxSide,
    cell,
    line,
    gutter,
    strip: shares.strip * cell,
    end: shares.end * cell,
    foot: shares.foot * cell,
    unitFont,
    number(value: number): Label {
      const known = numbers.get(value) ?? label(written(shown(value), room), cellFont);
      numbers.set(value, known);
      return known;
    },
    effect: (value) => (line < EFFECTS_FROM ? null : change(value, Math.max(8.5, 0.23 * line))),
    need: (value, count) => unit(fitted(shown(value, count), 6, 4), NEEDS_DIGITS),
    deviation: (value, worst) =>
      unit(value === 0 ? "✓" : deviationText(shown(value, 0), shown(worst, 0)), END_LACKS_DIGITS),
  };
}
