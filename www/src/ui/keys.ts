// Key tables. One table both handles the keys and lists them in Help.

/** What a binding is told of the press. */
export interface KeyPress {
  /** The name that matched, as the table spells it. */
  name: string;
  /** For `Digit`, from 0 to 9. */
  digit: number;
  /** For `Arrow`, in rows and columns. */
  step: readonly [rows: number, columns: number];
}

export interface KeyBinding {
  /**
   * Each is `Ctrl+`, `Alt+` and `Shift+` in that order, then a capital letter, `Digit`, `Arrow`,
   * `Space` or a key's standard name (`Escape`, `ArrowLeft`). A sign such as `-` or `?` takes no
   * `Shift+`. Ctrl stands for ⌘ too.
   */
  keys: readonly string[];
  effect: string;
  /** Returning `false` passes the press on to later bindings, and then to the browser. */
  run(press: KeyPress): unknown;
}

export type KeyTable = readonly KeyBinding[];

export type KeyEvent = Pick<
  KeyboardEvent,
  "key" | "code" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey" | "getModifierState"
>;

/** An arrow key's step, in rows and columns. */
export const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** How far a key goes in a list that is `columns` across and shows `rows`; 0 if it is for something else. */
export function listStep(key: string, columns: number, rows: number): number {
  const [down = 0, across = 0] = ARROWS[key] ?? [];
  const jumps: Record<string, number> = { PageUp: -rows, PageDown: rows, Home: -Infinity, End: Infinity };
  return (jumps[key] ?? down) * columns + (columns > 1 ? across : 0);
}

/** The names that a press matches, the most literal first. */
function namesOf(event: KeyEvent): string[] {
  const { key, code } = event;
  const held = (event.ctrlKey || event.metaKey ? "Ctrl+" : "") + (event.altKey ? "Alt+" : "");
  const shifted = held + (event.shiftKey ? "Shift+" : "");
  // On a French keyboard Shift is simply how a digit is typed.
  if (/^\d$/.test(key)) return [`${code.startsWith("Numpad") ? shifted : held}Digit`];
  // Windows hides Shift from the number pad, and sends the navigation key instead.
  if (/^Numpad\d$/.test(code) && event.getModifierState("NumLock")) return [`${held}Shift+Digit`];
  const onDigitKey = /^Digit\d$/.test(code) ? [`${shifted}Digit`] : [];
  if (/^[a-z]$/i.test(key)) return [shifted + key.toUpperCase()];
  // On other alphabets, a letter is named after the one at that place on a US keyboard.
  if (/^\p{L}$/u.test(key) && code.startsWith("Key")) return [shifted + code.slice(3)];
  if (key === " ") return [`${shifted}Space`];
  if (key in ARROWS) return [shifted + key, `${shifted}Arrow`];
  return [(key.length === 1 ? held : shifted) + key, ...onDigitKey];
}

/** Runs the first binding that takes the press, and says whether there was one. */
export function pressKey(table: KeyTable, event: KeyEvent): boolean {
  const digit = Number(/^\d$/.test(event.key) ? event.key : event.code.at(-1));
  const step = ARROWS[event.key] ?? [0, 0];
  return namesOf(event).some((name) =>
    table.some((binding) => binding.keys.includes(name) && binding.run({ name, digit, step }) !== false),
  );
}

/** Whether the event belongs to a text field. */
export function isTyping(event: Event): boolean {
  const fields =
    "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  return event.composedPath().some((target) => target instanceof Element && target.matches(fields));
}

/** Whether the focused control, or an open dialog or menu, has its own use for the key. */
export function isTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || isTyping(event)) return true;
  if (document.querySelector("dialog[open], [role=menu]")) return true;
  const isIn = (selector: string): boolean =>
    event.target instanceof Element && event.target.matches(selector);
  if (event.key === " " || event.key === "Enter") return isIn("button, summary, select, a, [type=checkbox]");
  return /^(Arrow|Home|End|Page)/.test(event.key) && isIn("select, input");
}
