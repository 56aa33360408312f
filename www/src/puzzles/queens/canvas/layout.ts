// What a board shows, and where its squares fall on a canvas.
import { rowAndColumn } from "../game.ts";
import { clamp, type Point, type View } from "./camera.ts";

export interface Shown {
  n: number;
  terrain: Uint8Array;
  /** The puzzle's queens, the player's, and the solver's. */
  given: readonly number[];
  queens: readonly number[];
  found?: readonly number[];
  /** How many queens attack each square. */
  heat?: Uint8Array;
  /** Shows the number of attackers, not just whether there are any. */
  countsAttackers?: boolean;
  attacks?: readonly (readonly [number, number])[];
  /** Squares at fault, besides those of the attacks. */
  faulty?: readonly number[];
  lit?: readonly number[];
  /** Lights them in red. */
  isDeadEnd?: boolean;
  /** A hint's marks: where a queen could go, where none can, and queens that it supposes. */
  ringed?: readonly number[];
  ruledOut?: readonly number[];
  supposed?: readonly number[];
  cursor?: number | null;
  /** Where a queen would go, or where the held one came from. */
  ghost?: number | null;
  /** A queen under the pointer. */
  dragged?: Point | null;
  /** The ghost and the dragged queen are the puzzle's, as they are in the editor. */
  movesGiven?: boolean;
}

/** In CSS pixels. A narrower board is a thumbnail, and has no rulers. */
const RULERS_FROM = 180;
const RULER_WIDTH = { twoDigits: 17, threeDigits: 23 };

/** The width of the rulers along the top and the left, in CSS pixels. */
export function rulerWidth(n: number, width: number, scale = 1): number {
  if (width < RULERS_FROM) return 0;
  return scale * (n < 100 ? RULER_WIDTH.twoDigits : RULER_WIDTH.threeDigits);
}

/** Lengths are in device pixels, and edges are whole ones, which keeps the board crisp. */
export class Layout {
  readonly origin: number;
  readonly side: number;
  readonly cell: number;

  constructor(
    readonly view: View,
    width: number,
    /** Device pixels to a CSS pixel. */
    readonly ratio: number,
    rulerScale: number,
  ) {
    this.origin = Math.round(rulerWidth(view.n, width / ratio, rulerScale) * ratio);
    this.side = width - this.origin;
    this.cell = this.side / view.span;
  }

  x(column: number): number {
    return Math.round(this.origin + (column - this.view.left) * this.cell);
  }

  y(row: number): number {
    return Math.round(this.origin + (row - this.view.top) * this.cell);
  }

  /** A whole number of device pixels. */
  px(cssPixels: number): number {
    return Math.max(1, Math.round(cssPixels * this.ratio));
  }

  /** The first row or column in view, and the one after the last. */
  range(edge: "top" | "left"): [number, number] {
    const { n, span, [edge]: start } = this.view;
    return [Math.floor(start), Math.min(n, Math.ceil(start + span))];
  }

  /** The square's centre, kept `margin` inside the board so that a mark larger than the square is not cut off. */
  centre(square: number, margin = 0): [x: number, y: number] {
    const [row, column] = rowAndColumn(this.view.n, square);
    const near = this.origin;
    const far = this.origin + this.side;
    const inward = (place: number): number =>
      place < near || place > far ? place : clamp(place, near + margin, far - margin);
    return [inward(this.x(column + 0.5)), inward(this.y(row + 0.5))];
  }

  box(square: number): [x: number, y: number, width: number, height: number] {
    const [row, column] = rowAndColumn(this.view.n, square);
    const x = this.x(column);
    const y = this.y(row);
    return [x, y, this.x(column + 1) - x, this.y(row + 1) - y];
  }

  /** Whether any of what is drawn on the square can be in view. */
  isNear(square: number): boolean {
    const reach = this.side / 2 + this.cell;
    return this.centre(square).every((place) => Math.abs(place - this.origin - this.side / 2) < reach);
  }
}
