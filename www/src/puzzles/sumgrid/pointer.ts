// Mouse, pen and touch, for the board and the tray alike.
import { isSame } from "../../state/format.ts";
import { type Spot, TRAY } from "./moves.ts";
import { fitted, notationOf } from "./parts/numbers.ts";
import { type PlayState, tap } from "./state.ts";

/** A press that strays less than this is a tap. */
const DRAG_PIXELS = 8;

export interface PointerHandlers {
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

export function createPointerHandlers(state: PlayState): PointerHandlers {
  const { hand, typing, store, editing } = state;
  /** Whether the latest press became a drag or a scroll, whose click is then no tap. */
  let hasStrayed = false;
  let isDragging = false;

  const follow = (start: PointerEvent, from: Spot, value: number): void => {
    const ghost = document.createElement("div");
    ghost.className = `sg-dragged ${start.pointerType}`;
    ghost.ariaHidden = "true";
    const tray = start.pointerType === "touch" && (start.target as Element).closest(".sg-tray");
    const scrolled = tray && tray.scrollHeight > tray.clientHeight ? { tray, top: tray.scrollTop } : null;
    const listening = new AbortController();
    const on = (
      type: "pointermove" | "pointerup" | "pointercancel",
      handle: (event: PointerEvent) => void,
    ): void =>
      addEventListener(type, (event) => event.pointerId === start.pointerId && handle(event), listening);

    on("pointermove", (event) => {
      if (!isDragging) {
        const across = event.clientX - start.clientX;
        const down = event.clientY - start.clientY;
        hasStrayed ||= Math.hypot(across, down) >= DRAG_PIXELS;
        if (!hasStrayed) return;
        // A finger scrolls a long tray, and carries its number once it is over the board.
        if (scrolled && spotUnder(event)?.cell === undefined)
          return scrolled.tray.scrollTo(0, scrolled.top - down);
        scrolled?.tray.scrollTo(0, scrolled.top);
        isDragging = true;
        ghost.textContent = fitted(notationOf(store.game.peek()).shown(value), 10);
        document.body.append(ghost);
        typing.commit();
        hand.hold(from);
        hand.cursor.value = from.cell ?? null;
      }
      ghost.hidden = hand.held.peek() !== from;
      ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
      hand.aimAt(dropSpot(event));
    });
    const end = (event: PointerEvent): void => {
      listening.abort();
      if (!isDragging) return;
      ghost.remove();
      isDragging = false;
      // A number put back where it was stays in hand: that was an unsteady tap.
      if (event.type === "pointerup" && isSame(spotUnder(event), from)) return;
      // Escape, an undo or a paste may have emptied the hand on the way.
      const to = event.type === "pointerup" && hand.held.peek() === from ? dropSpot(event) : null;
      if (to) hand.choose(to);
      else hand.hold(null);
    };
    on("pointerup", end);
    on("pointercancel", end);
  };

  return {
    onPointerDown(event): void {
      const from = spotOf(event.target);
      if (!event.isPrimary) return;
      hasStrayed = false;
      // Before the press moves the focus, and with it the cursor.
      typing.commit();
      if (!from || event.button !== 0 || editing.peek()) return;
      const value = hand.valueAt(from);
      if (value !== undefined && !store.game.peek().locked.includes(from.cell ?? -1))
        follow(event, from, value);
    },
    onPointerMove(event): void {
      if (event.pointerType !== "touch" && !isDragging && hand.held.peek()) hand.aimAt(spotOf(event.target));
    },
    // Chrome takes a quick drag for a fling, and then spends the next tap on stopping it.
    onTouchMove(event): void {
      if (hasStrayed && !(event.target as Element).closest(".enlarged")) event.preventDefault();
    },
    onPointerLeave(): void {
      if (!isDragging) hand.aimAt(null);
    },
    onClick(event): void {
      const spot = spotOf(event.target);
      // A click from a screen reader follows no press.
      if (spot && (!hasStrayed || event.detail === 0)) tap(state, spot);
    },
  };
}
