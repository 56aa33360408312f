import { Maximize, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import type { Camera } from "./canvas/camera.ts";
import { ZOOM_STEP } from "./keys.ts";

interface Props {
  camera: Camera;
  /** The square to zoom in on. */
  anchor: number | null;
}

export function ZoomButtons({ camera, anchor }: Props): JSX.Element {
  const { span } = camera.view.value;
  const buttons = [
    ["Zoom in", ZoomIn, ZOOM_STEP, span <= camera.narrowestSpan],
    ["Zoom out", ZoomOut, 1 / ZOOM_STEP, span >= camera.n],
    ["Whole board", Maximize, 1 / camera.n, span >= camera.n],
  ] as const;
  return (
    <>
      {buttons.map(([label, icon, factor, disabled]) => (
        <Button
          key={label}
          {...{ label, icon, disabled }}
          iconOnly
          onClick={() => camera.zoomOn(anchor, factor)}
        />
      ))}
    </>
  );
}
