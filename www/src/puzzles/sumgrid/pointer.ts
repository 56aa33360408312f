// Mouse, pen and touch, for the board and the tray alike.
import { isSame } from "../../state/format.ts";
import { store } from "./game.ts";
import {
  aimAt,
  choose,
  cursor,
  editing,
  entryAt,
  hand,
  hold,
  moveBetween,
  play,
  type Spot,
  TRAY,
} from "./hand.ts";
import { fitted } from "./numbers.ts";
import { dropped } from "./slide.ts";

/** A press that strays less than this is a tap. */
const DRAG_PIXELS = 8;

/** The click that a browser sends at the end of a drag comes within this time. */
const CLICK_MS = 300;

let isDragging = false;
let draggedAt = -Infinity;

function spotOf(target: EventTarget | null): Spot | null {
  const element =
    target instanceof Element && target.closest<HTMLElement>("[data-cell], [data-entry], .sg-tray");
  if (!element) return null;
  const { cell, entry } = element.dataset;
  if (cell !== undefined) return { cell: Number(cell) };
  return entry === undefined ? TRAY : { entry: Number(entry) };
}

function spotUnder({ clientX, clientY }: PointerEvent): Spot | null {
  return spotOf(document.elementFromPoint(clientX, clientY));
}

/** A number dropped anywhere on the tray goes back to it. */
function dropSpot(event: PointerEvent): Spot | null {
  const spot = spotUnder(event);
  return spot?.entry === undefined ? spot : TRAY;
}

function follow(start: PointerEvent, from: Spot, value: number): void {
  const game = store.game.peek();
  const ghost = document.createElement("div");
  ghost.className = `sg-dragged ${start.pointerType}`;
  ghost.ariaHidden = "true";
  ghost.textContent = fitted(value, 10);
  const listening = new AbortController();
  const on = (
    type: "pointermove" | "pointerup" | "pointercancel",
    handle: (event: PointerEvent) => void,
  ): void =>
    addEventListener(type, (event) => event.pointerId === start.pointerId && handle(event), listening);
  const end = (event: PointerEvent): void => {
    listening.abort();
    if (!ghost.isConnected) return;
    ghost.remove();
    isDragging = false;
    draggedAt = event.timeStamp;
    // A number put back where it was stays in hand: that was an unsteady tap.
    if (event.type === "pointerup" && isSame(spotUnder(event), from)) return;
    // Escape, an undo or a paste may have emptied the hand on the way.
    const move =
      event.type === "pointerup" && hand.peek() === from && moveBetween(game, from, dropSpot(event));
    hold(null);
    if (!move) return;
    dropped.cell = move[1];
    play(move);
  };
  on("pointermove", (event) => {
    if (!ghost.isConnected) {
      const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      if (distance < DRAG_PIXELS || store.game.peek() !== game) return;
      isDragging = true;
      document.body.append(ghost);
      hold(from);
      cursor.value = from.cell ?? null;
    }
    ghost.hidden = hand.peek() !== from;
    ghost.style.translate = `${event.clientX}px ${event.clientY}px`;
    aimAt(dropSpot(event));
  });
  on("pointerup", end);
  on("pointercancel", end);
}

export const pointerHandlers = {
  onPointerDown(event: PointerEvent): void {
    const [game, from] = [store.game.peek(), spotOf(event.target)];
    draggedAt = -Infinity;
    if (!from || event.button !== 0 || !event.isPrimary || editing.peek()) return;
    const value = game.list[entryAt(game, from)];
    if (value !== undefined && !game.locked.includes(from.cell ?? -1)) follow(event, from, value);
  },
  onPointerMove(event: PointerEvent): void {
    if (event.pointerType !== "touch" && !isDragging && hand.peek()) aimAt(spotOf(event.target));
  },
  onPointerLeave(): void {
    if (!isDragging) aimAt(null);
  },
  onClick(event: MouseEvent): void {
    const spot = spotOf(event.target);
    if (spot && event.timeStamp - draggedAt > CLICK_MS) choose(spot);
  },
};
