// Which part of a board is in view.
import { type Signal, signal } from "@preact/signals";
import { rowAndColumn } from "../game.ts";

/** A window on a board of size `n`, measured in squares. */
export interface View {
  n: number;
  left: number;
  top: number;
  span: number;
}

/** A place in the view, from 0 to 1 on each axis. */
export interface Point {
  x: number;
  y: number;
}

/** Smaller boards cannot be zoomed. */
const ZOOMABLE_FROM = 13;
const NARROWEST_SPAN = 8;
const MIDDLE: Point = { x: 0.5, y: 0.5 };
const GLIDE_MS = 180;
/** How far a press on the minimap zooms in, if the whole board was in view. */
const MINIMAP_ZOOM = 4;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function isInView({ x, y }: Point): boolean {
  return Math.min(x, y) >= 0 && Math.max(x, y) < 1;
}

export function wholeBoard(n: number): View {
  return { n, left: 0, top: 0, span: n };
}

export class Camera {
  readonly view: Signal<View>;
  readonly canZoom: boolean;
  readonly narrowestSpan: number;
  /** Where the view is, or where a glide under way will end. */
  private target: View;

  constructor(readonly n: number) {
    this.target = wholeBoard(n);
    this.view = signal(this.target);
    this.canZoom = n >= ZOOMABLE_FROM;
    this.narrowestSpan = this.canZoom ? NARROWEST_SPAN : n;
  }

  get isZoomed(): boolean {
    return this.target.span < this.n;
  }

  /** Follows a finger, a pinch or a wheel: scales by `factor`, and carries `from` to `to`. */
  follow(factor: number, from: Point, to: Point = from): void {
    this.target = this.moved(this.view.peek(), factor, from, to);
    this.view.value = this.target;
  }

  /** As `follow`, but animated. */
  zoomBy(factor: number, from: Point = MIDDLE, to: Point = from): void {
    this.glide(this.moved(this.target, factor, from, to));
  }

  /** Zooms in or out around `square` if it is in view, and otherwise around the middle. */
  zoomOn(square: number | null, factor: number): void {
    const point = square === null ? MIDDLE : this.pointOf(square);
    this.zoomBy(factor, isInView(point) ? point : MIDDLE, MIDDLE);
  }

  /** Centres on a place of the whole board, as its minimap gives it. */
  centreOn({ x, y }: Point): void {
    const { left, top, span } = this.view.peek();
    const from = { x: (x * this.n - left) / span, y: (y * this.n - top) / span };
    this.follow(this.isZoomed ? 1 : MINIMAP_ZOOM, from, MIDDLE);
  }

  /** Centres on `square`, with at most `span` squares across. */
  closeIn(square: number, span: number): void {
    this.zoomBy(Math.max(1, this.target.span / span), this.pointOf(square), MIDDLE);
  }

  /** Pans just far enough to show `square` and its neighbours. */
  reveal(square: number): void {
    const point = this.pointOf(square);
    const margin = 1.5 / this.target.span;
    this.zoomBy(1, point, { x: clamp(point.x, margin, 1 - margin), y: clamp(point.y, margin, 1 - margin) });
  }

  /** Brings all of `squares` into view: one by panning, several by showing the whole board. */
  revealAll(squares: readonly number[]): void {
    const hidden = squares.map((square) => this.pointOf(square)).find((point) => !isInView(point));
    if (hidden) this.zoomBy(squares.length === 1 ? 1 : 1 / this.n, hidden, MIDDLE);
  }

  /** The square at `point`, or the nearest one in view. */
  squareNear({ x, y }: Point): number {
    const { left, top, span } = this.view.peek();
    const place = (start: number, share: number): number =>
      Math.floor(start + clamp(share, 0, 0.9999) * span);
    return place(top, y) * this.n + place(left, x);
  }

  private pointOf(square: number): Point {
    const { left, top, span } = this.target;
    const [row, column] = rowAndColumn(this.n, square);
    return { x: (column + 0.5 - left) / span, y: (row + 0.5 - top) / span };
  }

  private moved(view: View, factor: number, from: Point, to: Point): View {
    const { n } = this;
    const span = clamp(view.span / factor, this.narrowestSpan, n);
    const left = clamp(view.left + from.x * view.span - to.x * span, 0, n - span);
    const top = clamp(view.top + from.y * view.span - to.y * span, 0, n - span);
    return { n, left, top, span };
  }

  private glide(to: View): void {
    if (!this.isZoomed && to.span === this.n) return;
    const from = this.view.peek();
    const started = performance.now();
    const isMotionReduced = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const step = (): void => {
      if (this.target !== to) return;
      const share = isMotionReduced
        ? 1
        : 1 - (1 - Math.min(1, (performance.now() - started) / GLIDE_MS)) ** 2;
      const between = (key: keyof View): number => to[key] + (from[key] - to[key]) * (1 - share);
      this.view.value = { n: to.n, left: between("left"), top: between("top"), span: between("span") };
      if (share < 1) requestAnimationFrame(step);
    };
    this.target = to;
    step();
  }
}
