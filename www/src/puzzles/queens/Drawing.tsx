// The one renderer: a canvas that keeps itself painted, at the device's own pixels and in its theme.
import { effect, useSignal } from "@preact/signals";
import type { HTMLAttributes, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { figure } from "../../ui/figures.ts";
import { type Camera, type View, wholeBoard } from "./canvas/camera.ts";
import { listenForGestures, type PointerHandlers } from "./canvas/gestures.ts";
import type { Shown } from "./canvas/layout.ts";
import { Painter } from "./canvas/paint.ts";
import { themeOf } from "./canvas/palette.ts";
import { MAX_DRAWN } from "./game.ts";

/** In CSS pixels: the width of a board that has none on screen, because it is only printed. */
const PAPER_WIDTH = 400;
/** A still picture may be printed or enlarged, so it gets this many pixels to a CSS pixel. */
const STILL_RATIO = 3;

/** Paints what `read` returns, at most once a frame. Returns how to stop. */
function keepPainted(canvas: HTMLCanvasElement, read: () => [Shown, View], isStill: boolean): () => void {
  const painter = new Painter(canvas.getContext("2d") as CanvasRenderingContext2D);
  let theme = themeOf(canvas);
  let width = 0;
  let frame = 0;
  let isPrinting = false;

  const paint = (): void => {
    cancelAnimationFrame(frame);
    frame = 0;
    const pixels = Math.round(width * (isStill ? STILL_RATIO : devicePixelRatio));
    if (canvas.width !== pixels) canvas.width = pixels;
    if (canvas.height !== pixels) canvas.height = pixels;
    painter.paint(...read(), theme, pixels / width);
  };
  const measureAndPaint = (): void => {
    theme = themeOf(canvas, isPrinting);
    width = canvas.clientWidth || PAPER_WIDTH;
    paint();
  };
  const followPrinting = ({ type }: Event): void => {
    isPrinting = type === "beforeprint";
    measureAndPaint();
  };
  const stopFollowing = effect(() => {
    read();
    // No frame comes between the start of printing and the printed page.
    if (isPrinting) paint();
    else frame ||= requestAnimationFrame(paint);
  });
  measureAndPaint();
  const resizes = new ResizeObserver(measureAndPaint);
  const themes = new MutationObserver(measureAndPaint);
  resizes.observe(canvas);
  themes.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  const listening = new AbortController();
  for (const type of ["beforeprint", "afterprint"]) addEventListener(type, followPrinting, listening);
  // A canvas does not redraw its text when the typeface arrives.
  document.fonts.addEventListener("loadingdone", paint, listening);

  return () => {
    listening.abort();
    resizes.disconnect();
    themes.disconnect();
    stopFollowing();
    cancelAnimationFrame(frame);
  };
}

interface Props extends Pick<HTMLAttributes<HTMLCanvasElement>, "onKeyDown" | "onFocus"> {
  shown: Shown;
  label: string;
  /** Without one it is a still picture of the whole board. */
  camera?: Camera;
  /** Makes it playable. */
  handlers?: PointerHandlers;
}

export function Drawing({ shown, label, camera, handlers, ...listeners }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const latest = useSignal({ shown, camera });
  const isStill = !camera;
  useLayoutEffect(() => {
    latest.value = { shown, camera };
  }, [latest, shown, camera]);
  useLayoutEffect(() => {
    const read = (): [Shown, View] => {
      const { shown, camera } = latest.value;
      return [shown, camera?.view.value ?? wholeBoard(shown.n)];
    };
    return keepPainted(canvas.current as HTMLCanvasElement, read, isStill);
  }, [latest, isStill]);
  useLayoutEffect(
    () => camera && listenForGestures(canvas.current as HTMLCanvasElement, camera, handlers),
    [camera, handlers],
  );
  return (
    <canvas
      ref={canvas}
      class={camera?.canZoom ? "queens-board zooms" : "queens-board"}
      role={handlers ? "application" : "img"}
      aria-label={label}
      tabIndex={handlers || camera?.canZoom ? 0 : undefined}
      {...listeners}
    />
  );
}

export function NoBoard({ n }: { n: number }): JSX.Element {
  return (
    <div class="queens-no-board">
      <strong>N = {figure(n)}</strong>
      <p class="muted">
        Boards are drawn up to {MAX_DRAWN}×{MAX_DRAWN}. The answer to this one comes as text.
      </p>
    </div>
  );
}
