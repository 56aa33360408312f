// The choice between queens and marks, and on a large board the ways to get about.
import { ChevronLeft, ChevronRight, CircleCheck } from "lucide-preact";
import type { JSX, TargetedPointerEvent } from "preact";
import { Button } from "../../ui/Button.tsx";
import { jumpToQueen } from "./actions.ts";
import type { Camera } from "./canvas/camera.ts";
import { CROWN } from "./canvas/pieces.ts";
import { MAX_DRAWN } from "./game.ts";
import { check } from "./solutions.ts";
import { ASSISTS, type Pen, type PlayState } from "./state.ts";
import { Picture } from "./views.tsx";
import { ZoomButtons } from "./ZoomButtons.tsx";

function Pens({ state }: { state: PlayState }): JSX.Element {
  const button = (pen: Pen, label: string, picture: JSX.Element): JSX.Element => (
    <button
      type="button"
      aria-pressed={state.pen.value === pen}
      onClick={() => {
        state.pen.value = pen;
      }}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        {picture}
      </svg>
      {label}
    </button>
  );
  return (
    <fieldset class="segmented queens-tools" aria-label="Tool">
      {button("queen", "Queen", <path d={CROWN} />)}
      {state.editing.value
        ? button("mark", "Block", <path d="M-30-30h60v60h-60z" />)
        : button("mark", "Cross", <path class="cross" d="M-20-20 20 20M20-20-20 20" />)}
    </fieldset>
  );
}

/** The kinds of square, each with its name in the key. */
const SQUARES = { open: "Open", closed: "Attacked", blocked: "Blocked" };

function Key(): JSX.Element {
  return (
    <ul class="queens-key" aria-label="Key to the squares">
      {Object.entries(SQUARES).map(([kind, name]) => (
        <li key={kind}>
          <i class={`swatch-queens-${kind}`} />
          {name}
        </li>
      ))}
    </ul>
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
function Minimap({ state }: { state: PlayState }): JSX.Element {
  const camera = state.camera.value;
  const steer = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.buttons !== 1) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    camera.centreOn({ x: (event.clientX - left) / width, y: (event.clientY - top) / width });
  };
  return (
    <div class="queens-minimap" onPointerDown={steer} onPointerMove={steer}>
      <Picture game={state.store.game.value} label="Minimap" />
      <ViewFrame camera={camera} />
    </div>
  );
}

export function Panel({ state }: { state: PlayState }): JSX.Element {
  if (!state.hasBoard.value)
    return <p class="muted">To play by hand, start a board of up to {MAX_DRAWN} with New.</p>;
  const camera = state.camera.value;
  return (
    <div class={`queens-panel ${camera.canZoom ? "large" : ""}`}>
      {camera.canZoom && <Minimap state={state} />}
      <Pens state={state} />
      {!camera.canZoom && state.isOn(ASSISTS.attacked) && <Key />}
      {camera.canZoom && (
        <div class="queens-travel">
          <ZoomButtons camera={camera} anchor={state.isCursorShown.value ? state.cursor.value : null} />
          <Button label="Previous queen" icon={ChevronLeft} iconOnly onClick={() => jumpToQueen(state, -1)} />
          <Button label="Next queen" icon={ChevronRight} iconOnly onClick={() => jumpToQueen(state, 1)} />
        </div>
      )}
    </div>
  );
}

export function Tool({ state }: { state: PlayState }): JSX.Element {
  const onClick = (): unknown =>
    state.advisor.ask("Looking for a way to finish…", (job) => check(state, job));
  return <Button label="Check" icon={CircleCheck} onClick={onClick} />;
}
