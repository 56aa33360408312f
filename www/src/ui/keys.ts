/** Whether the event belongs to a text field, and so is no shortcut. */
export function isTyping({ target }: Event): boolean {
  const fields =
    "textarea, [contenteditable], input:not([type=checkbox], [type=radio], [type=range], [type=file])";
  return target instanceof Element && target.matches(fields);
}

/** Whether a key press is free to be the page's shortcut: no field, list or dialog wants it. */
export function isShortcut(event: KeyboardEvent): boolean {
  const inDialog = event.target instanceof Element && event.target.closest("dialog") !== null;
  return !event.defaultPrevented && !isTyping(event) && !inDialog;
}

/** The lower-case Latin letter of a key; on other alphabets, the letter at that place on a US keyboard. */
export function letterOf(event: KeyboardEvent): string | null {
  if (/^[a-z]$/i.test(event.key)) return event.key.toLowerCase();
  return /^\p{L}$/u.test(event.key) ? (/^Key(.)$/.exec(event.code)?.[1]?.toLowerCase() ?? null) : null;
}

/** An arrow key's step, as [rows, columns]. */
export const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
