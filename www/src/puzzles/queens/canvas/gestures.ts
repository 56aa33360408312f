// Turns pointer events into zooming and panning, and hands the board what is left.
import { type Camera, clamp, isInView, type Spot } from "./camera.ts";
import { rulerWidth } from "./layout.ts";
import { themeOf } from "./palette.ts";

export interface Drag {
  /** The spot never leaves the view. */
  move(spot: Spot): void;
  drop(): void;
  cancel(): void;
}

/** `secondary` means the right mouse button. */
export interface Hands {
  hover(square: number | null): void;
  tap(square: number, secondary: boolean): void;
  /** The last tap turned out to be half of a double tap. */
  takeTapBack(): void;
  /** Null leaves the drag to pan the board. */
  grab(square: number, secondary: boolean): Drag | null;
}

/** In CSS pixels: how far a tap may slip, and the smallest square that can be hit for sure. */
const FINGER = { slip: 9, leastSquare: 20 };
const MOUSE = { slip: 4, leastSquare: 6 };
/** A tap on a smaller square zooms in until squares are this wide. */
const COMFORTABLE_SQUARE = 34;
const DOUBLE_TAP = { ms: 350, pixels: 30 };
/** A drag this near the edge, as a share of the view, pans by up to a view a second. */
const PANNING_EDGE = 0.07;

interface Press {
  start: Spot;
  /** Null where the press cannot mean one square. */
  square: number | null;
  secondary: boolean;
  slip: number;
  dragging: boolean;
  hasLeftSquare: boolean;
  drag: Drag | null;
}

function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function midway(a: Spot, b: Spot): Spot {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** Without `hands` the board is only looked at. Returns how to stop listening. */
export function listenForGestures(canvas: HTMLCanvasElement, camera: Camera, hands?: Hands): () => void {
  const listening = new AbortController();
  const pointers = new Map<number, Spot>();
  let press: Press | null = null;
  let lastTap: { spot: Spot; at: number; zoomed: boolean } | null = null;
  /** The board's width in CSS pixels. */
  let side = 1;

  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => canvas.addEventListener(name, listener, { signal: listening.signal, passive: false });
  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const ruler = rulerWidth(camera.n, width, themeOf(canvas).rulerScale);
    side = width - ruler;
    return { x: (clientX - left - ruler) / side, y: (clientY - top - ruler) / side };
  };
  const squareWidth = (): number => side / camera.view.peek().span;
  const squareAt = (spot: Spot): number | null => (isInView(spot) ? camera.squareNear(spot) : null);
  const abandon = (): void => {
    press?.drag?.cancel();
    press = null;
  };

  const carry = (drag: Drag, { x, y }: Spot): void => drag.move({ x: clamp(x, 0, 1), y: clamp(y, 0, 1) });
  const panAtEdges = (drag: Drag, before: number): void => {
    requestAnimationFrame(() => {
      const [spot] = pointers.values();
      const now = performance.now();
      if (press?.drag !== drag || !spot) return;
      const push = (place: number): number => {
        const depth = (place - clamp(place, PANNING_EDGE, 1 - PANNING_EDGE)) / PANNING_EDGE;
        return (clamp(depth, -1, 1) * Math.min(now - before, 100)) / 1000;
      };
      const step = { x: push(spot.x), y: push(spot.y) };
      if (step.x !== 0 || step.y !== 0) {
        camera.follow(1, step, { x: 0, y: 0 });
        carry(drag, spot);
      }
      panAtEdges(drag, now);
    });
  };

  const tap = ({ start, square, secondary }: Press, event: PointerEvent): void => {
    const first = lastTap;
    const isSecond =
      first &&
      event.timeStamp - first.at < DOUBLE_TAP.ms &&
      distance(first.spot, start) * side < DOUBLE_TAP.pixels;
    lastTap = { spot: start, at: event.timeStamp, zoomed: square === null };
    if (isSecond && first.zoomed) lastTap.zoomed = true;
    else if (isSecond && camera.canZoom && event.pointerType === "touch") {
      hands?.takeTapBack();
      lastTap.zoomed = true;
      camera.zoomBy(camera.view.peek().span > camera.narrowestSpan ? 2 : 1 / camera.n, start);
    } else if (square !== null) hands?.tap(square, secondary);
    else camera.zoomBy(COMFORTABLE_SQUARE / squareWidth(), start);
  };

  on("pointerdown", (event) => {
    const start = spotOf(event);
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, start);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    abandon();
    if (pointers.size > 1 || event.shiftKey || ![0, 2].includes(event.button)) return;
    const { slip, leastSquare } = event.pointerType === "touch" ? FINGER : MOUSE;
    const isPrecise = squareWidth() >= leastSquare || camera.view.peek().span <= camera.narrowestSpan;
    const square = isPrecise ? squareAt(start) : null;
    const secondary = event.button === 2;
    press = { start, square, secondary, slip, dragging: false, hasLeftSquare: false, drag: null };
  });

  on("pointermove", (event) => {
    const spot = spotOf(event);
    const before = pointers.get(event.pointerId);
    hands?.hover(before ? null : squareAt(spot));
    if (!before) return;
    if (press && !press.dragging) {
      if (distance(spot, press.start) * side < press.slip) return;
      press.dragging = true;
      press.drag = press.square === null ? null : (hands?.grab(press.square, press.secondary) ?? null);
      if (press.drag && camera.isZoomed) panAtEdges(press.drag, performance.now());
    }
    if (press && squareAt(spot) !== press.square) press.hasLeftSquare = true;
    pointers.set(event.pointerId, spot);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (press?.drag) carry(press.drag, spot);
    else if (!other) camera.follow(1, before, spot);
    else {
      const factor = distance(spot, other) / distance(before, other);
      if (factor > 0 && Number.isFinite(factor))
        camera.follow(factor, midway(before, other), midway(spot, other));
    }
  });

  on("pointerup", (event) => {
    pointers.delete(event.pointerId);
    if (!press) return;
    const { start, square, dragging, hasLeftSquare, drag } = press;
    // A drag that pans nothing and never leaves its square is a clumsy tap.
    const isClumsy = !camera.isZoomed && square !== null && !hasLeftSquare;
    const ended = press;
    press = null;
    if (dragging && !isClumsy) return drag?.drop();
    drag?.cancel();
    if (isInView(start)) tap(ended, event);
  });

  on("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    abandon();
  });
  // Or else Chrome takes a quick drag for a fling, and swallows the next tap to stop it.
  on("touchmove", (event) => (hands || camera.canZoom) && event.cancelable && event.preventDefault());
  on("pointerleave", () => hands?.hover(null));
  on("contextmenu", (event) => hands && event.preventDefault());

  on("wheel", (event) => {
    if (!camera.canZoom) return;
    event.preventDefault();
    const spot = spotOf(event);
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 32;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      camera.follow(1, spot, { x: spot.x - (event.deltaX * pixels) / side, y: spot.y });
    } else {
      // A pinch on a trackpad arrives as a wheel with Ctrl, in much smaller amounts.
      const amount = -event.deltaY * pixels * (event.ctrlKey && Math.abs(event.deltaY) < 50 ? 0.01 : 0.0025);
      camera.follow(Math.exp(amount), spot);
    }
    hands?.hover(squareAt(spot));
  });

  return () => {
    listening.abort();
    abandon();
    hands?.hover(null);
  };
}
