// Turns pointer events into zooming and panning, and passes taps and drags on to the board.
import { type Camera, clamp, isInView, type Point } from "./camera.ts";
import { rulerWidth } from "./layout.ts";
import { themeOf } from "./palette.ts";

export interface Drag {
  /** The point never leaves the view. */
  move(point: Point): void;
  drop(): void;
  cancel(): void;
}

/** `secondary` means the right mouse button. */
export interface PointerHandlers {
  hover(square: number | null): void;
  tap(square: number, secondary: boolean): void;
  /** Called when the last tap turns out to be the first half of a double tap. */
  undoTap(): void;
  /** Starts a drag on the board, or returns null to let it pan the view. */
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
/** A longer frame pans no further, so that a stall does not make the view jump. */
const LONGEST_FRAME_MS = 100;
/** A wheel that counts in lines is taken to move this many pixels for each. */
const LINE_PIXELS = 32;
/** The logarithm of the zoom for each pixel. A trackpad's pinch arrives as Ctrl and small wheel steps. */
const ZOOM_RATE = { wheel: 0.0025, pinch: 0.01 };
const LARGEST_PINCH_STEP = 50;

interface Press {
  start: Point;
  /** Null off the board, or if the squares are too small to hit. */
  square: number | null;
  secondary: boolean;
  slip: number;
  dragging: boolean;
  hasLeftSquare: boolean;
  drag: Drag | null;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

function midway(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** Without `handlers` the board is only looked at. Returns how to stop listening. */
export function listenForGestures(
  canvas: HTMLCanvasElement,
  camera: Camera,
  handlers?: PointerHandlers,
): () => void {
  const listening = new AbortController();
  const pointers = new Map<number, Point>();
  let press: Press | null = null;
  let lastTap: { point: Point; square: number | null; at: number; zoomed: boolean } | null = null;
  /** The board's width in CSS pixels. */
  let side = 1;

  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => void,
  ): void => canvas.addEventListener(name, listener, { signal: listening.signal, passive: false });
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top, width } = canvas.getBoundingClientRect();
    const ruler = rulerWidth(camera.n, width, themeOf(canvas).rulerScale);
    side = width - ruler;
    return { x: (clientX - left - ruler) / side, y: (clientY - top - ruler) / side };
  };
  const squareWidth = (): number => side / camera.view.peek().span;
  const squareAt = (point: Point): number | null => (isInView(point) ? camera.squareNear(point) : null);
  const abandon = (): void => {
    press?.drag?.cancel();
    press = null;
  };

  const carry = (drag: Drag, { x, y }: Point): void => drag.move({ x: clamp(x, 0, 1), y: clamp(y, 0, 1) });
  const panAtEdges = (drag: Drag, before: number): void => {
    requestAnimationFrame(() => {
      const [point] = pointers.values();
      const now = performance.now();
      if (press?.drag !== drag || !point) return;
      const push = (place: number): number => {
        const depth = (place - clamp(place, PANNING_EDGE, 1 - PANNING_EDGE)) / PANNING_EDGE;
        return (clamp(depth, -1, 1) * Math.min(now - before, LONGEST_FRAME_MS)) / 1000;
      };
      const step = { x: push(point.x), y: push(point.y) };
      if (step.x !== 0 || step.y !== 0) {
        camera.follow(1, step, { x: 0, y: 0 });
        carry(drag, point);
      }
      panAtEdges(drag, now);
    });
  };

  const tap = ({ start, square, secondary }: Press, event: PointerEvent): void => {
    const first = lastTap;
    const isSecond =
      first &&
      event.timeStamp - first.at < DOUBLE_TAP.ms &&
      distance(first.point, start) * side < DOUBLE_TAP.pixels;
    lastTap = { point: start, square, at: event.timeStamp, zoomed: square === null };
    if (isSecond && first.zoomed) lastTap.zoomed = true;
    // Quick taps on neighbouring squares are two moves.
    else if (isSecond && square === first.square && camera.canZoom && event.pointerType === "touch") {
      handlers?.undoTap();
      lastTap.zoomed = true;
      camera.zoomBy(camera.view.peek().span > camera.narrowestSpan ? 2 : 1 / camera.n, start);
    } else if (square !== null) handlers?.tap(square, secondary);
    else camera.zoomBy(COMFORTABLE_SQUARE / squareWidth(), start);
  };

  on("pointerdown", (event) => {
    const start = pointOf(event);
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
    const point = pointOf(event);
    const before = pointers.get(event.pointerId);
    handlers?.hover(before ? null : squareAt(point));
    if (!before) return;
    if (press && !press.dragging) {
      if (distance(point, press.start) * side < press.slip) return;
      press.dragging = true;
      press.drag = press.square === null ? null : (handlers?.grab(press.square, press.secondary) ?? null);
      if (press.drag && camera.isZoomed) panAtEdges(press.drag, performance.now());
    }
    if (press && squareAt(point) !== press.square) press.hasLeftSquare = true;
    pointers.set(event.pointerId, point);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (press?.drag) carry(press.drag, point);
    else if (!other) camera.follow(1, before, point);
    else {
      const factor = distance(point, other) / distance(before, other);
      if (factor > 0 && Number.isFinite(factor))
        camera.follow(factor, midway(before, other), midway(point, other));
    }
  });

  on("pointerup", (event) => {
    pointers.delete(event.pointerId);
    if (!press) return;
    const { start, square, dragging, hasLeftSquare, drag } = press;
    // A drag that pans nothing and never leaves its square counts as a tap.
    const countsAsTap = !camera.isZoomed && square !== null && !hasLeftSquare;
    const ended = press;
    press = null;
    if (dragging && !countsAsTap) return drag?.drop();
    drag?.cancel();
    if (isInView(start)) tap(ended, event);
  });

  on("pointercancel", (event) => {
    pointers.delete(event.pointerId);
    abandon();
  });
  // Otherwise Chrome treats a quick drag as a fling, and ignores the tap that stops it.
  on("touchmove", (event) => (press?.drag || camera.canZoom) && event.cancelable && event.preventDefault());
  on("pointerleave", () => handlers?.hover(null));
  on("contextmenu", (event) => handlers && event.preventDefault());

  on("wheel", (event) => {
    if (!camera.canZoom) return;
    event.preventDefault();
    const point = pointOf(event);
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) {
      camera.follow(1, point, { x: point.x - (event.deltaX * pixels) / side, y: point.y });
    } else {
      const isPinch = event.ctrlKey && Math.abs(event.deltaY) < LARGEST_PINCH_STEP;
      const amount = -event.deltaY * pixels * (isPinch ? ZOOM_RATE.pinch : ZOOM_RATE.wheel);
      camera.follow(Math.exp(amount), point);
    }
    handlers?.hover(squareAt(point));
  });

  return () => {
    listening.abort();
    abandon();
    handlers?.hover(null);
  };
}
