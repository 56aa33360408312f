// Turns pointer events into zooming and panning, and hands the board what is left.
import { cameraFor, follow, NARROWEST_SPAN, type Spot, squareAt, zoomBy } from "./camera.ts";
import { rulerWidth } from "./drawing.ts";

export interface Drag {
  move(spot: Spot): void;
  drop(spot: Spot): void;
  cancel(): void;
}

/** `secondary` means the right mouse button. */
export interface Hands {
  hover(square: number | null): void;
  tap(square: number, secondary: boolean): void;
  /** Null leaves the drag to pan the board. */
  grab(square: number, secondary: boolean): Drag | null;
}

/** In CSS pixels: how far a tap may slip, and the smallest square that can be hit for sure. */
const FINGER = { slip: 9, leastSquare: 20 };
const MOUSE = { slip: 4, leastSquare: 6 };
/** A tap on a smaller square zooms in until squares are this wide. */
const COMFORTABLE_SQUARE = 34;

interface Press {
  start: Spot;
  /** Null where the press cannot mean one square. */
  square: number | null;
  secondary: boolean;
  slip: number;
  dragging: boolean;
  drag: Drag | null;
}

function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function midway(a: Spot, b: Spot): Spot {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** Without `hands` the board is only looked at. Returns how to stop listening. */
export function listenForGestures(canvas: HTMLCanvasElement, n: number, hands?: Hands): () => void {
  const listening = new AbortController();
  const pointers = new Map<number, Spot>();
  let press: Press | null = null;
  /** The board's width in CSS pixels. */
  let side = 1;

  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => canvas.addEventListener(name, listener, { signal: listening.signal, passive: false });
  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const ruler = rulerWidth(n, width);
    side = width - ruler;
    return { x: (clientX - left - ruler) / side, y: (clientY - top - ruler) / side };
  };
  const squareWidth = (): number => side / cameraFor(n).span;
  const abandon = (): void => {
    press?.drag?.cancel();
    press = null;
  };

  on("pointerdown", (event) => {
    const start = spotOf(event);
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, start);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    abandon();
    if (pointers.size > 1 || event.shiftKey || ![0, 2].includes(event.button)) return;
    const { slip, leastSquare } = event.pointerType === "touch" ? FINGER : MOUSE;
    const isPrecise = squareWidth() >= leastSquare || cameraFor(n).span <= NARROWEST_SPAN;
    const square = isPrecise ? squareAt(n, start) : null;
    press = { start, square, secondary: event.button === 2, slip, dragging: false, drag: null };
  });

  on("pointermove", (event) => {
    const [spot, before] = [spotOf(event), pointers.get(event.pointerId)];
    hands?.hover(before ? null : squareAt(n, spot));
    if (!before) return;
    if (press && !press.dragging) {
      if (distance(spot, press.start) * side < press.slip) return;
      press.dragging = true;
      press.drag = press.square === null ? null : (hands?.grab(press.square, press.secondary) ?? null);
    }
    pointers.set(event.pointerId, spot);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (press?.drag) press.drag.move(spot);
    else if (!other) follow(n, 1, before, spot);
    else {
      const factor = distance(spot, other) / distance(before, other);
      if (factor > 0 && Number.isFinite(factor))
        follow(n, factor, midway(before, other), midway(spot, other));
    }
  });

  on("pointerup", (event) => {
    pointers.delete(event.pointerId);
    if (!press) return;
    const { start, square, secondary, dragging, drag } = press;
    const spot = spotOf(event);
    press = null;
    // Where a drag has nothing to move or pan, one that stays on its square is a clumsy tap.
    const isClumsy = cameraFor(n).span >= n && square !== null && squareAt(n, spot) === square;
    if (drag) drag.drop(spot);
    else if (dragging && !isClumsy) return;
    else if (square !== null) hands?.tap(square, secondary);
    else if (squareAt(n, start) !== null) zoomBy(n, COMFORTABLE_SQUARE / squareWidth(), start, start);
  });

  on("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    abandon();
  });
  on("pointerleave", () => hands?.hover(null));
  on("contextmenu", (event) => hands && event.preventDefault());

  on("wheel", (event) => {
    if (n <= NARROWEST_SPAN) return;
    event.preventDefault();
    const spot = spotOf(event);
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      follow(n, 1, spot, { x: spot.x - (event.deltaX * pixels) / side, y: spot.y });
    } else {
      // A pinch on a trackpad arrives as a wheel with Ctrl, in much smaller amounts.
      const amount = -event.deltaY * pixels * (event.ctrlKey && Math.abs(event.deltaY) < 50 ? 0.01 : 0.0025);
      follow(n, Math.exp(amount), spot);
    }
    hands?.hover(squareAt(n, spot));
  });

  return () => {
    listening.abort();
    abandon();
    hands?.hover(null);
  };
}
