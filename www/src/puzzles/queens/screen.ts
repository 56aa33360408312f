// Keeps a canvas painted: at most once a frame, at the device's own pixels, in the page's theme.
import { effect } from "@preact/signals";
import { cameraFor, wholeBoard } from "./camera.ts";
import type { Drawing } from "./drawing.ts";
import { forPaper, Painter, paperSize } from "./paint.ts";
import { ON_PAPER, themePalette } from "./palette.ts";

/** Paints whatever `read` returns, following the signals that it reads. Returns how to stop. */
export function keepPainted(canvas: HTMLCanvasElement, read: () => Drawing): () => void {
  const context = canvas.getContext("2d");
  if (!context) return () => {};
  const painter = new Painter(context);
  const listening = new AbortController();
  const { signal } = listening;
  let palette = themePalette(context);
  let cssWidth = canvas.clientWidth;
  let deviceWidth = Math.round(cssWidth * devicePixelRatio);
  let printing = false;
  let frame = 0;

  const resize = (width: number): void => {
    if (canvas.width !== width || canvas.height !== width) canvas.width = canvas.height = width;
  };
  const paint = (): void => {
    cancelAnimationFrame(frame);
    frame = 0;
    const drawing = read();
    if (printing) {
      const [width, ratio] = paperSize(drawing.n);
      resize(width);
      painter.paint(forPaper(drawing), wholeBoard(drawing.n), ON_PAPER, ratio);
    } else if (deviceWidth > 0) {
      resize(deviceWidth);
      painter.paint(drawing, cameraFor(drawing.n), palette, deviceWidth / cssWidth);
    }
  };
  const repaint = (): void => {
    frame ||= requestAnimationFrame(paint);
  };
  const stopFollowing = effect(() => {
    cameraFor(read().n);
    repaint();
  });

  const observer = new ResizeObserver(([entry]) => {
    cssWidth = entry?.contentRect.width ?? 0;
    const estimate = Math.round(cssWidth * devicePixelRatio);
    const exact = entry?.devicePixelContentBoxSize?.[0]?.inlineSize ?? estimate;
    // An emulated device reports CSS pixels as its own.
    deviceWidth = Math.abs(exact - estimate) <= 1 ? exact : estimate;
    paint();
  });
  const measureAtEachRatio = (): void => {
    observer.disconnect();
    observer.observe(canvas);
    const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    present.addEventListener("change", measureAtEachRatio, { signal, once: true });
  };
  measureAtEachRatio();

  const restyle = (forPrint: boolean): void => {
    printing = forPrint;
    palette = themePalette(context);
    paint();
  };
  const [dark, print] = [matchMedia("screen and (prefers-color-scheme: dark)"), matchMedia("print")];
  dark.addEventListener("change", () => restyle(printing), { signal });
  print.addEventListener("change", () => restyle(print.matches), { signal });
  addEventListener("beforeprint", () => restyle(true), { signal });
  addEventListener("afterprint", () => restyle(false), { signal });

  return () => {
    listening.abort();
    observer.disconnect();
    stopFollowing();
    cancelAnimationFrame(frame);
  };
}
