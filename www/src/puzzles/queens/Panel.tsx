// The two tools, and on a large board the ways to get about.
import { ChevronLeft, ChevronRight, CircleCheck } from "lucide-preact";
import type { JSX, TargetedPointerEvent } from "preact";
import { Button } from "../../ui/Button.tsx";
import type { Camera } from "./canvas/camera.ts";
import { CROWN } from "./canvas/pieces.ts";
import { MAX_DRAWN } from "./game.ts";
import type { Tool } from "./moves.ts";
import { ZoomButtons } from "./parts/ZoomButtons.tsx";
import type { PlayState } from "./state.ts";
import { Picture } from "./views.tsx";

function Tools({ context, position, moves }: PlayState): JSX.Element {
  const left = Math.max(0, position.size.value - position.queenCount.value);
  const isEditing = context.editing.value;
  const button = (tool: Tool, label: string, note: string, picture: JSX.Element): JSX.Element => (
    <button
      type="button"
      class="button"
      aria-label={label}
      aria-pressed={moves.tool.value === tool}
      onClick={() => {
        moves.tool.value = tool;
      }}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {picture}
      </svg>
      <span>
        {label} <small>{note}</small>
      </span>
    </button>
  );
  return (
    <fieldset class="queens-tools" aria-label="Tool">
      {button("queen", "Queen", `${left} left`, <path class={isEditing ? "given" : "mine"} d={CROWN} />)}
      {isEditing
        ? button(
            "mark",
            "Block",
            "tap or drag",
            <path class="block" d="M-50-50h100v100h-100zM-30 30 30-30M-30-2-2-30M2 30 30 2" />,
          )
        : button("mark", "Cross", "tap or drag", <path class="cross" d="M-20-20 20 20M20-20-20 20" />)}
    </fieldset>
  );
}

function ViewFrame({ camera }: { camera: Camera }): JSX.Element {
  const { n, left, top, span } = camera.view.value;
  const share = (squares: number): string => `${(100 * squares) / n}%`;
  return (
    <i
      hidden={span >= n}
      style={{ left: share(left + span / 2), top: share(top + span / 2), width: share(span) }}
    />
  );
}

/** The whole board, with a frame round the part in view. Pointing at it goes there. */
function Minimap({ context, position }: PlayState): JSX.Element {
  const camera = position.camera.value;
  const steer = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    camera.centreOn({ x: (event.clientX - left) / width, y: (event.clientY - top) / width });
  };
  return (
    <div class="queens-minimap" onPointerDown={steer} onPointerMove={steer}>
      <Picture game={context.store.game.value} label="Minimap" />
      <ViewFrame camera={camera} />
    </div>
  );
}

export function Panel(state: PlayState): JSX.Element {
  const { position, cursor } = state;
  if (!position.hasBoard.value)
    return <p class="muted">To play by hand, start a board of up to {MAX_DRAWN} with New.</p>;
  const camera = position.camera.value;
  return (
    <div class={`queens-panel ${camera.canZoom ? "large" : ""}`}>
      {camera.canZoom && <Minimap {...state} />}
      <Tools {...state} />
      {camera.canZoom && (
        <div class="queens-travel">
          <ZoomButtons camera={camera} anchor={cursor.isShown.value ? cursor.square.value : null} />
          <Button label="Previous queen" icon={ChevronLeft} iconOnly onClick={() => cursor.jumpToQueen(-1)} />
          <Button label="Next queen" icon={ChevronRight} iconOnly onClick={() => cursor.jumpToQueen(1)} />
        </div>
      )}
    </div>
  );
}

export function CheckButton({ context, solutions }: PlayState): JSX.Element {
  const check = (): unknown =>
    context.advisor.ask("Looking for a way to finish…", (job) => solutions.check(job));
  return <Button label="Check" icon={CircleCheck} onClick={check} />;
}
