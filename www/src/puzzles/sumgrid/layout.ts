// Where everything stands on a board, and how its numbers are written. The page and the exported
// image share it. Lengths are shares of the board's width.
import type { SumgridPuzzle, SumgridScore } from "../../worker/protocol.ts";
import { sideOf } from "./game.ts";
import { commonPower, DIGIT_EM, exact, fitted, sampleOf, shifted, signed, widthOf } from "./numbers.ts";

export type Rect = [x: number, y: number, width: number, height: number];

export const UNIT_KINDS = ["row", "column", "box"] as const;

export interface Gauge {
  kind: (typeof UNIT_KINDS)[number];
  name: string;
  rect: Rect;
  text(deviation: number): string;
}

export interface Layout {
  order: number;
  cells: Rect[];
  boxes: Rect[];
  /** In the order of a score's deviations. */
  gauges: Gauge[];
  corner: Rect;
  /** Every number on the board is in units of ten to this power. */
  power: number;
  cellFont: number;
  gaugeFont: number;
  /** Whether columns are so narrow that their numbers are turned on their side. */
  turned: boolean;
  /** Whether the corner has room to say what the bars mean. */
  hasLegend: boolean;
  /** Whether a cell has room for a second line. */
  roomy: boolean;
  cellText(value: number): string;
  noteText(effect: number): string;
}

/** The type shrinks until this many digits fit a cell, by order; longer numbers are rounded. */
const CELL_DIGITS = [7.5, 4.5, 4.5, 4.5];
/** It shrinks further for a whole part of up to this many. */
const WHOLE_DIGITS = 6;
const SHORTEST_BAR = 0.06;
const LEGIBLE_PIXELS = 11;

/** The row, the column and the box of a cell, as places among the gauges. */
export function unitsOf(order: number, cell: number): number[] {
  const side = order * order;
  const [row, column] = [Math.floor(cell / side), cell % side];
  return [row, side + column, 2 * side + row - (row % order) + Math.floor(column / order)];
}

/** Each bar's signed length, from -1 to 1. The cube root keeps small deviations in sight. */
export function barsOf({ deviations, reach }: SumgridScore): number[] {
  const longest = Math.max(reach, ...deviations.map(Math.abs));
  const length = (size: number): number => Math.max(SHORTEST_BAR, Math.cbrt(size / longest));
  return deviations.map((deviation) => deviation && Math.sign(deviation) * length(Math.abs(deviation)));
}

export function layoutOf(puzzle: SumgridPuzzle, pixels: number): Layout {
  const side = sideOf(puzzle);
  const order = Math.sqrt(side);
  const margin = [0.16, 0.125, 0.1, 0.085][order - 2] ?? 0;
  const strip = [0.06, 0.04, 0.032, 0.027][order - 2] ?? 0;
  const grid = 1 - margin;
  const [band, width] = [grid / order, grid / side];
  const height = (band - strip) / order;
  const top = (row: number): number => row * height + Math.floor(row / order) * strip;
  const lines = [...Array(side).keys()];
  const boxes = lines.map((box): Rect => [(box % order) * band, Math.floor(box / order) * band, band, band]);

  const values = [...puzzle.givens, ...sampleOf(puzzle.list)];
  const power = commonPower(values);
  const longest = (part: (value: number) => number): number =>
    Math.max(2, ...values.map((value) => widthOf(exact(part(shifted(value, power))))));
  const digits = Math.max(
    Math.min(longest(Number), CELL_DIGITS[order - 2] ?? 0),
    Math.min(longest(Math.round), WHOLE_DIGITS),
  );
  const fontFor = (count: number): number => (0.8 * width) / (count * DIGIT_EM);
  const legible = Math.min(LEGIBLE_PIXELS / pixels, 0.68 * height, fontFor(2));
  const cellFont = Math.max(legible, Math.min(0.36 * height, fontFor(digits)));
  const gaugeFont = Math.min(0.56 * height, cellFont, Math.max(order === 2 ? 0.027 : 0.02, legible));
  const room = (length: number, font: number): number => (0.84 * length) / (font * DIGIT_EM);
  const turned = order > 3;

  const gauge = (kind: Gauge["kind"], index: number, rect: Rect, length: number): Gauge => ({
    kind,
    name: `${kind} ${index + 1}`,
    rect,
    text: (deviation) => signed(shifted(deviation, power), Math.min(7, room(length, gaugeFont))),
  });
  const texts = new Map<number, string>();
  return {
    ...{ order, boxes, power, cellFont, gaugeFont, turned },
    cells: puzzle.givens.map((_, cell) => [
      (cell % side) * width,
      top(Math.floor(cell / side)),
      width,
      height,
    ]),
    gauges: [
      ...lines.map((row) => gauge("row", row, [grid, top(row), margin, height], margin)),
      ...lines.map((at) =>
        gauge("column", at, [at * width, grid, width, margin], turned ? margin : 1.12 * width),
      ),
      ...boxes.map(([x, y], box) => gauge("box", box, [x, y + band - strip, band, strip], band / 2)),
    ],
    corner: [grid, grid, margin, margin],
    hasLegend: margin * pixels > 44,
    roomy: height * pixels > 28,
    cellText(value: number): string {
      const text = texts.get(value) ?? fitted(shifted(value, power), room(width, cellFont));
      texts.set(value, text);
      return text;
    },
    noteText: (effect) => signed(shifted(effect, power), room(width, 0.85 * gaugeFont)),
  };
}
