// Typing a number into the cursor's cell.

import { placedValue } from "../game.ts";
import type { Context, Hand } from "../moves.ts";
import type { Editor } from "./editor.ts";
import { notationOf } from "./numbers.ts";

/** After this long, a number that no other in the tray continues is placed without Enter. */
const PAUSE_MS = 600;

export class Typing {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly context: Context,
    private readonly hand: Hand,
    private readonly editor: Editor,
  ) {}

  type(character: string): void {
    const { hand } = this;
    const text = (hand.typed.peek() ?? "") + character;
    this.show(text);
    const { shown } = notationOf(this.context.store.game.peek());
    const goesOn = (value: number): boolean => String(value).startsWith(text) && String(value) !== text;
    const isOpen = hand.piles.peek().some(({ value }) => goesOn(value) || goesOn(shown(value)));
    if (isOpen || !/\d$/.test(text) || this.context.editing.peek()) return;
    this.timer = setTimeout(() => hand.typed.peek() === text && this.commit(), PAUSE_MS);
  }

  /** Takes the last character away, and says whether there was one. */
  erase(): boolean {
    const text = this.hand.typed.peek();
    if (text !== null) this.show(text.slice(0, -1) || null);
    return text !== null;
  }

  /** Types the tray's next larger or smaller number. */
  step(direction: 1 | -1): void {
    const { hand } = this;
    const own = placedValue(this.context.store.game.peek(), hand.cursor.peek() ?? 0);
    const from = this.value() ?? own ?? -direction * Infinity;
    const beyond = hand.piles.peek().filter(({ value }) => direction * value > direction * from);
    const next = beyond.at(direction > 0 ? 0 : -1);
    if (!next) return;
    this.show(String(next.value));
    this.context.notices.announce(String(next.value));
  }

  /**
   * The number that the typed text stands for: itself, or the one that the board shows so. Only
   * decimals may be cut short, so 1 never turns into 1.2 or 12.
   */
  value(): number | undefined {
    const text = this.hand.typed.value;
    if (text === null || !Number.isFinite(Number(text))) return undefined;
    const game = this.context.store.game.peek();
    const typed = Number(text);
    if (game.list.includes(typed)) return typed;
    const { shown } = notationOf(game);
    const start = text.replace(/^(-?)\./, "$10.");
    const longer = this.hand.piles.peek().filter(({ value }) => String(value).startsWith(start));
    const completed = /\.\d/.test(text) && longer.length === 1 ? longer[0]?.value : undefined;
    return game.list.find((value) => shown(value) === typed) ?? completed ?? typed;
  }

  /** Places what was typed, and says whether there was anything. */
  commit(): boolean {
    const { hand } = this;
    const text = hand.typed.peek();
    const cell = hand.cursor.peek();
    if (text === null || cell === null) return false;
    const value = this.value();
    hand.hold(null);
    if (this.context.editing.peek()) this.editor.setGivens([cell], text);
    else if (value === undefined) hand.refuse(`${text} is not a number.`);
    else hand.play({ kind: "put", value, cell });
    return true;
  }

  private show(text: string | null): void {
    clearTimeout(this.timer);
    this.hand.hold(null);
    this.hand.cursor.value ??= Math.max(0, this.context.store.game.peek().givens.indexOf(0));
    this.hand.typed.value = text;
  }
}
