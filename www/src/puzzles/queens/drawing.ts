// What a board shows, and where its squares fall on a canvas.
import type { Camera, Spot } from "./camera.ts";
import { rowAndColumn } from "./game.ts";

export interface Drawing {
  n: number;
  terrain: Uint8Array;
  given: readonly number[];
  queens: readonly number[];
  /** How many queens attack each square. */
  heat?: Uint8Array;
  /** Shades by the number of attackers, not just by whether there are any. */
  graded?: boolean;
  attacks?: readonly (readonly [number, number])[];
  /** Squares at fault, besides those of the attacks. */
  faulty?: readonly number[];
  lit?: readonly number[];
  cursor?: number | null;
  /** Where a queen would go, or where the one in hand came from. */
  ghost?: number | null;
  /** A queen under the pointer. */
  carried?: Spot | null;
  solved?: boolean;
}

/** The width of the rulers along the top and the left, in CSS pixels. */
export function rulerWidth(n: number, width: number): number {
  if (width < 260) return 0;
  return n < 100 ? 17 : 23;
}

/** Lengths are in device pixels, and edges are whole ones, which keeps the board crisp. */
export class Layout {
  readonly origin: number;
  readonly side: number;
  readonly cell: number;

  constructor(
    readonly camera: Camera,
    width: number,
    /** Device pixels to a CSS pixel. */
    readonly ratio: number,
  ) {
    this.origin = Math.round(rulerWidth(camera.n, width / ratio) * ratio);
    this.side = width - this.origin;
    this.cell = this.side / camera.span;
  }

  x(column: number): number {
    return Math.round(this.origin + (column - this.camera.left) * this.cell);
  }

  y(row: number): number {
    return Math.round(this.origin + (row - this.camera.top) * this.cell);
  }

  /** A whole number of device pixels. */
  px(cssPixels: number): number {
    return Math.max(1, Math.round(cssPixels * this.ratio));
  }

  /** The first row or column in view, and the one after the last. */
  range(edge: "top" | "left"): [number, number] {
    const { n, span, [edge]: start } = this.camera;
    return [Math.floor(start), Math.min(n, Math.ceil(start + span))];
  }

  centre(square: number): [x: number, y: number] {
    const [row, column] = rowAndColumn(this.camera.n, square);
    return [this.x(column + 0.5), this.y(row + 0.5)];
  }

  box(square: number): [x: number, y: number, width: number, height: number] {
    const [row, column] = rowAndColumn(this.camera.n, square);
    const [x, y] = [this.x(column), this.y(row)];
    return [x, y, this.x(column + 1) - x, this.y(row + 1) - y];
  }

  isNear(square: number): boolean {
    const reach = this.side / 2 + this.cell;
    return this.centre(square).every((place) => Math.abs(place - this.origin - this.side / 2) < reach);
  }
}
