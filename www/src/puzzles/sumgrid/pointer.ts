// Mouse, pen and touch, for the board and the tray alike.
import { isSame } from "../../state/format.ts";
import { choose, commitTyped, hold, hover, tap } from "./actions.ts";
import { type Spot, TRAY, valueAt } from "./moves.ts";
import { notationOf, written } from "./parts/numbers.ts";
import { letGo, type PlayState } from "./state.ts";

/** A press that strays less than this is a tap. */
const DRAG_PIXELS = 8;

interface PointerHandlers {
  onPointerDown(event: PointerEvent): void;
  onPointerMove(event: PointerEvent): void;
  onTouchMove(event: TouchEvent): void;
  onPointerLeave(): void;
  onClick(event: MouseEvent): void;
}

function spotOf(target: EventTarget | null): Spot | null {
  const element =
    target instanceof Element &&
    target.closest<HTMLElement>("[data-cell], [data-value]:not([aria-disabled]), .sg-tray");
  if (!element) return null;
  const { cell, value } = element.dataset;
  if (cell !== undefined) return { cell: Number(cell) };
  return value === undefined ? TRAY : { value: Number(value) };
}

function spotUnder({ clientX, clientY }: PointerEvent): Spot | null {
  return spotOf(document.elementFromPoint(clientX, clientY));
}

/** A number dropped anywhere on the tray goes back to it. */
function dropSpot(event: PointerEvent): Spot | null {
  const spot = spotUnder(event);
  return spot?.value === undefined ? spot : TRAY;
}

/** Follows a press on a number until it ends, as a drag once it has moved far enough. */
function followPress(state: PlayState, start: PointerEvent, from: Spot, value: number): void {
  const ghost = document.createElement("div");
  ghost.className = `sg-dragged ${start.pointerType}`;
  ghost.ariaHidden = "true";
  const tray = start.pointerType === "touch" && (start.target as Element).closest(".sg-tray");
  const scrolled = tray && tray.scrollHeight > tray.clientHeight ? { tray, top: tray.scrollTop } : null;
  const before = { held: state.held.peek(), cursor: state.cursor.peek() };
  const listening = new AbortController();
  const on = (
    type: "pointermove" | "pointerup" | "pointercancel",
    handle: (event: PointerEvent) => void,
  ): void =>
    addEventListener(type, (event) => event.pointerId === start.pointerId && handle(event), listening);

  on("pointermove", (event) => {
    if (!state.isDragging) {
      const across = event.clientX - start.clientX;
      const down = event.clientY - start.clientY;
      state.hasStrayed ||= Math.hypot(across, down) >= DRAG_PIXELS;
      if (!state.hasStrayed) return;
      // A finger scrolls a long tray, and drags its number only once it is over the board.
      if (scrolled && spotUnder(event)?.cell === undefined)
        return scrolled.tray.scrollTo(0, scrolled.top - down);
      scrolled?.tray.scrollTo(0, scrolled.top);
      state.isDragging = true;
      ghost.textContent = written(notationOf(state.store.game.peek()).shown(value), 10);
      document.body.append(ghost);
      commitTyped(state);
      hold(state, from);
      state.cursor.value = from.cell ?? null;
    }
    ghost.hidden = state.held.peek() !== from;
    ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
    hover(state, dropSpot(event));
  });
  /** Says whether the press was a drag. */
  const end = (): boolean => {
    const wasDragging = state.isDragging;
    listening.abort();
    ghost.remove();
    state.isDragging = false;
    return wasDragging;
  };
  /** The press was part of a scroll or a pinch, or its end was lost. */
  const cancel = (): void => {
    if (!end() || state.held.peek() !== from) return;
    letGo(state);
    state.held.value = before.held;
    state.cursor.value = before.cursor;
  };
  on("pointerup", (event) => {
    // A drag that ends where it began counts as a tap, so the number stays held.
    if (!end() || isSame(spotUnder(event), from)) return;
    // Escape, an undo or a paste may have let go of the number during the drag.
    const to = state.held.peek() === from ? dropSpot(event) : null;
    if (to) choose(state, to);
    else letGo(state);
  });
  on("pointercancel", cancel);
  addEventListener("pointerdown", cancel, { signal: listening.signal, capture: true });
  addEventListener("blur", cancel, listening);
}

export function pointerOf(state: PlayState): PointerHandlers {
  const { store, editing } = state;
  return {
    onPointerDown(event): void {
      const from = spotOf(event.target);
      if (!event.isPrimary) return;
      state.hasStrayed = false;
      // This must come before the press moves the focus, and with it the cursor.
      commitTyped(state);
      if (!from || event.button !== 0 || editing.peek()) return;
      // On an enlarged board a finger scrolls, and moves numbers by tapping.
      if (event.pointerType !== "mouse" && (event.target as Element).closest(".enlarged")) return;
      const value = valueAt(store.game.peek(), from);
      if (value !== undefined && !store.game.peek().locked.includes(from.cell ?? -1))
        followPress(state, event, from, value);
    },
    onPointerMove(event): void {
      if (event.pointerType !== "touch" && !state.isDragging && state.held.peek())
        hover(state, spotOf(event.target));
    },
    // Otherwise Chrome treats a quick drag as a fling, and ignores the tap that stops it.
    onTouchMove(event): void {
      if (state.hasStrayed && event.touches.length === 1 && event.cancelable) event.preventDefault();
    },
    onPointerLeave(): void {
      if (!state.isDragging) hover(state, null);
    },
    onClick(event): void {
      const spot = spotOf(event.target);
      // A click from a screen reader follows no press.
      if (spot && (!state.hasStrayed || event.detail === 0)) tap(state, spot);
    },
  };
}
