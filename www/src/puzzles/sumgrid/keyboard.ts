// The keys of the board.
import { announce } from "../../state/notices.ts";
import { activePanel } from "../../state/view.ts";
import { ARROWS, letterOf } from "../../ui/keys.ts";
import { setGiven } from "./edits.ts";
import { entryIn, NONE, type Pile, sideOf, store } from "./game.ts";
import {
  aimAt,
  choose,
  cursor,
  editing,
  entryAt,
  hand,
  hold,
  piles,
  takeBack,
  toggleLock,
  typed,
} from "./hand.ts";
import { exact } from "./numbers.ts";

export const SHORTCUTS: readonly (readonly [keys: string, effect: string])[] = [
  ["Arrows, Home, End", "Move on the board or in the tray"],
  ["Enter, Space", "Pick a number up, or put it down; on an empty cell, go to the tray"],
  ["Digits, point, minus", "Pick up the tray’s number that starts so"],
  ["Page Up, Page Down", "Try the tray’s next larger or smaller number"],
  ["T", "Go to the tray"],
  ["Delete, Backspace", "Take the number back"],
  ["L", "Lock or unlock the number"],
  ["Esc", "Let go"],
];

/** After this long, a key that cannot continue a number starts another. */
const TYPING_PAUSE_MS = 1000;

export function focusCell(cell = cursor.peek() ?? 0): void {
  document.querySelector<HTMLElement>(`.sg-board [data-cell="${cell}"]`)?.focus();
}

/** Focuses a control of the Play panel, which may have to be drawn first. */
function focusInPanel(selector: string): void {
  const focus = (): void => document.querySelector<HTMLElement>(selector)?.focus();
  if (activePanel.peek() === "play") focus();
  else requestAnimationFrame(focus);
  activePanel.value = "play";
}

/** The character of a number that a key types, whatever the keyboard's layout. */
function numeralOf({ key, code }: KeyboardEvent): string | undefined {
  if (/^\d$/.test(key)) return key;
  if (key === "." || key === ",") return ".";
  // Where the top row needs Shift for its digits, it gives them without too.
  return /^Digit(\d)$/.exec(code)?.[1] ?? (key === "-" || code === "Minus" ? "-" : undefined);
}

function pickUp(pile: Pile | undefined, cell: number): void {
  hold(pile ? { entry: pile.entry } : null, { cell });
  if (pile) announce(`Picked up ${exact(pile.value)}.`);
}

/** The pile that is written as `text`, or else the one nearest to zero that starts so. */
function pileTyped(text: string): Pile | undefined {
  const start = text.replace(/^(-?)\./, "$10.");
  const matches = piles.peek().filter(({ value }) => String(value).startsWith(start));
  const whole = matches.find(({ value }) => String(value) === start);
  return whole ?? matches.at(start.startsWith("-") ? -1 : 0);
}

let lastTypedAt = 0;

/** Adds a key to what has been typed, and finds that number in the tray. Says whether it was a numeral. */
export function typeAhead(event: KeyboardEvent, onTyped: (pile: Pile | undefined) => void): boolean {
  const numeral = numeralOf(event);
  if (numeral === undefined) return false;
  const longer = typed.peek() + numeral;
  const isAfresh = event.timeStamp - lastTypedAt > TYPING_PAUSE_MS && !pileTyped(longer);
  const text = isAfresh ? numeral : longer;
  const pile = pileTyped(text);
  lastTypedAt = event.timeStamp;
  onTyped(pile);
  if (!pile) announce(notInTray(text));
  typed.value = text;
  return true;
}

export function notInTray(text: string): string {
  return `No number in the tray starts with ${text}.`;
}

function tryNext(cell: number, step: number): void {
  const game = store.game.peek();
  const from = game.list[entryAt(game, hand.peek() ?? { cell })] ?? -step * Infinity;
  const lies = ({ value }: Pile): boolean => step * value > step * from;
  const pile = step > 0 ? piles.peek().find(lies) : piles.peek().findLast(lies);
  if (pile) pickUp(pile, cell);
}

function destination(key: string, cell: number): number | undefined {
  const side = sideOf(store.game.peek());
  const [rows, columns] = ARROWS[key] ?? { Home: [0, -side], End: [0, side] }[key] ?? [];
  if (rows === undefined || columns === undefined) return undefined;
  const within = (line: number): number => Math.min(side - 1, Math.max(0, line));
  return within(Math.floor(cell / side) + rows) * side + within((cell % side) + columns);
}

function confirm(cell: number): void {
  choose({ cell });
  if (hand.peek() && entryIn(store.game.peek(), cell) === NONE) focusInPanel(".sg-tray");
}

function playKey(event: KeyboardEvent, cell: number): boolean {
  const erase = (): void => (hand.peek()?.entry === undefined && !typed.peek() ? takeBack() : hold(null));
  const actions: Record<string, () => void> = {
    Enter: () => confirm(cell),
    " ": () => confirm(cell),
    Escape: () => hold(null),
    Delete: erase,
    Backspace: erase,
    PageUp: () => tryNext(cell, 1),
    PageDown: () => tryNext(cell, -1),
    l: toggleLock,
    t: () => focusInPanel(".sg-tray"),
  };
  const action = actions[letterOf(event) ?? event.key];
  action?.();
  return action !== undefined || typeAhead(event, (pile) => pickUp(pile, cell));
}

function editKey(event: KeyboardEvent, cell: number): boolean {
  const erases = event.key === "Delete" || event.key === "Backspace";
  if (erases) setGiven([cell], "");
  // A numeral is left to land in the field.
  else if (event.key === "Enter" || numeralOf(event)) focusInPanel(".sg-given");
  return erases || event.key === "Enter";
}

export function onBoardKey(event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const cell = cursor.peek() ?? 0;
  const next = destination(event.key, cell);
  if (next !== undefined) {
    focusCell(next);
    typed.value = "";
    // An empty cell waits for a number only while the cursor is on it.
    if (entryAt(store.game.peek(), hand.peek() ?? {}) === NONE) hold(null);
    else aimAt({ cell: next });
  }
  if (next !== undefined || (editing.peek() ? editKey : playKey)(event, cell)) event.preventDefault();
}
