// Which part of the board is in view. All boards of one size on screen move together.
import { type Signal, signal } from "@preact/signals";
import { rowAndColumn } from "./game.ts";

/** A window on a board of size `n`, measured in squares. */
export interface Camera {
  n: number;
  left: number;
  top: number;
  span: number;
}

/** A place in the view, from 0 to 1 on each axis. */
export interface Spot {
  x: number;
  y: number;
}

export const NARROWEST_SPAN = 8;
const MIDDLE: Spot = { x: 0.5, y: 0.5 };
const GLIDE_MS = 180;

const current: Signal<Camera | null> = signal(null);
/** Where a glide under way will end. */
let destination: Camera | null = null;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function wholeBoard(n: number): Camera {
  return { n, left: 0, top: 0, span: n };
}

export function cameraFor(n: number): Camera {
  return current.value?.n === n ? current.value : wholeBoard(n);
}

function settled(n: number): Camera {
  return destination?.n === n ? destination : cameraFor(n);
}

/** Scales the view by `factor`, and carries what was at `from` to `to`. */
function moved(camera: Camera, factor: number, from: Spot, to: Spot): Camera {
  const { n } = camera;
  const span = clamp(camera.span / factor, Math.min(n, NARROWEST_SPAN), n);
  const left = clamp(camera.left + from.x * camera.span - to.x * span, 0, n - span);
  const top = clamp(camera.top + from.y * camera.span - to.y * span, 0, n - span);
  return { n, left, top, span };
}

function jump(camera: Camera): void {
  destination = null;
  current.value = camera;
}

function glide(to: Camera): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
    jump(to);
    return;
  }
  const [from, started] = [cameraFor(to.n), performance.now()];
  const step = (): void => {
    if (destination !== to) return;
    const share = 1 - (1 - Math.min(1, (performance.now() - started) / GLIDE_MS)) ** 2;
    const between = (key: keyof Camera): number => from[key] + (to[key] - from[key]) * share;
    if (share < 1) {
      current.value = { n: to.n, left: between("left"), top: between("top"), span: between("span") };
      requestAnimationFrame(step);
    } else jump(to);
  };
  destination = to;
  step();
}

/** Follows a finger, a pinch or a wheel. */
export function follow(n: number, factor: number, from: Spot, to: Spot = from): void {
  jump(moved(cameraFor(n), factor, from, to));
}

/** Zooms on `spot`, and carries it to the middle unless it is to stay under a pointer. */
export function zoomBy(n: number, factor: number, spot: Spot = MIDDLE, to: Spot = MIDDLE): void {
  glide(moved(settled(n), factor, spot, to));
}

export function panBy(n: number, down: number, across: number): void {
  glide(moved(settled(n), 1, { x: across, y: down }, { x: 0, y: 0 }));
}

export function spotOf(n: number, square: number): Spot {
  const { left, top, span } = settled(n);
  const [row, column] = rowAndColumn(n, square);
  return { x: (column + 0.5 - left) / span, y: (row + 0.5 - top) / span };
}

export function isInView({ x, y }: Spot): boolean {
  return Math.min(x, y) >= 0 && Math.max(x, y) < 1;
}

/** Null outside the view. */
export function squareAt(n: number, spot: Spot): number | null {
  if (!isInView(spot)) return null;
  const { left, top, span } = cameraFor(n);
  const lane = (place: number): number => Math.min(n - 1, Math.floor(place));
  return lane(top + spot.y * span) * n + lane(left + spot.x * span);
}

/** Pans just far enough to show `square` and its neighbours. */
export function reveal(n: number, square: number): void {
  const [camera, spot] = [settled(n), spotOf(n, square)];
  const inside = (place: number): number => clamp(place, 1.5 / camera.span, 1 - 1.5 / camera.span);
  if (camera.span < n) glide(moved(camera, 1, spot, { x: inside(spot.x), y: inside(spot.y) }));
}

/** Brings all of `squares` into view: one by panning, several by showing the whole board. */
export function revealAll(n: number, squares: readonly number[]): void {
  const hidden = squares.map((square) => spotOf(n, square)).find((spot) => !isInView(spot));
  if (hidden) glide(squares.length === 1 ? moved(settled(n), 1, hidden, MIDDLE) : wholeBoard(n));
}
