// A board's canvas with its caption and zoom buttons.
import { type ReadonlySignal, useComputed, useSignal } from "@preact/signals";
import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { figure } from "../../ui/figures.ts";
import { ARROWS } from "../../ui/keys.ts";
import { cameraFor, isInView, NARROWEST_SPAN, panBy, spotOf, zoomBy } from "./camera.ts";
import type { Drawing } from "./drawing.ts";
import { MAX_DRAWN } from "./game.ts";
import { type Hands, listenForGestures } from "./gestures.ts";
import { keepPainted } from "./screen.ts";
import "./queens.css";

const ZOOM_STEP = 2;
const KEY_ZOOMS: Readonly<Record<string, number>> = {
  "+": ZOOM_STEP,
  "=": ZOOM_STEP,
  "-": 1 / ZOOM_STEP,
  "0": 1 / MAX_DRAWN,
};
const PAN_STEP = 0.25;

/** What makes a board playable. */
export interface Play {
  hands: Hands;
  /** Says whether it took the key. */
  press(event: KeyboardEvent): boolean;
  focus(byKeyboard: boolean): void;
}

interface Props {
  drawing: Drawing;
  label: string;
  play?: Play;
  /** The square to zoom in on. */
  anchor?: number | null;
  children?: ComponentChildren;
}

function ZoomButtons({
  shown,
  zoom,
}: {
  shown: ReadonlySignal<Drawing>;
  zoom: (factor: number) => void;
}): JSX.Element {
  const span = useComputed(() => cameraFor(shown.value.n).span);
  const widest = useComputed(() => span.value >= shown.value.n).value;
  const closest = useComputed(() => span.value <= NARROWEST_SPAN).value;
  const buttons = [
    ["Zoom out", ZoomOut, 1 / ZOOM_STEP, widest],
    ["Zoom in", ZoomIn, ZOOM_STEP, closest],
    ["Whole board", Maximize, 1 / MAX_DRAWN, widest],
  ] as const;
  return (
    <div class="queens-zoom">
      {buttons.map(([label, icon, factor, disabled]) => (
        <Button
          key={label}
          {...{ label, icon, disabled }}
          iconOnly
          look="quiet"
          onClick={() => zoom(factor)}
        />
      ))}
    </div>
  );
}

export function Surface({ drawing, label, play, anchor, children }: Props): JSX.Element {
  const { n } = drawing;
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useSignal(drawing);
  useLayoutEffect(() => {
    shown.value = drawing;
  }, [shown, drawing]);
  useLayoutEffect(
    () => (canvas.current ? keepPainted(canvas.current, () => shown.value) : undefined),
    [shown],
  );
  useLayoutEffect(
    () => (canvas.current ? listenForGestures(canvas.current, n, play?.hands) : undefined),
    [n, play],
  );

  const zoomable = n > NARROWEST_SPAN;
  const zoom = (factor: number): void => {
    const spot = typeof anchor === "number" ? spotOf(n, anchor) : null;
    zoomBy(n, factor, spot && isInView(spot) ? spot : undefined);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [factor, arrow] = [KEY_ZOOMS[event.key], ARROWS[event.key]];
    if (factor) zoom(factor);
    else if (!play && arrow) panBy(n, arrow[0] * PAN_STEP, arrow[1] * PAN_STEP);
    else if (!play?.press(event)) return;
    event.preventDefault();
  };
  return (
    <div class="queens-surface">
      <canvas
        ref={canvas}
        role={play ? "application" : "img"}
        aria-label={label}
        tabIndex={play || zoomable ? 0 : undefined}
        onKeyDown={onKeyDown}
        onFocus={(event) => play?.focus(event.currentTarget.matches(":focus-visible"))}
        onBlur={() => play?.focus(false)}
      />
      <div class="queens-caption screen-only">
        {children}
        {zoomable && <ZoomButtons shown={shown} zoom={zoom} />}
      </div>
    </div>
  );
}

export function NoBoard({ n }: { n: number }): JSX.Element {
  return (
    <div class="queens-no-board">
      <h2>N = {figure(n)}</h2>
      <p class="muted">
        Boards are drawn up to {MAX_DRAWN}×{MAX_DRAWN}. The answer to this one comes as text.
      </p>
    </div>
  );
}
