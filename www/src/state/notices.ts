// What the user is told: notices on screen, and announcements for screen readers alone.
import { type Signal, signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** Problems, and notices with an action, stay until they are dismissed. */
  problem?: boolean;
  action?: { label: string; run: () => void };
}

const SHOWN_FOR_MS = 6000;
const MAX_SHOWN = 3;

export const notices: Signal<readonly Notice[]> = signal([]);
export const announcement: Signal<string> = signal("");

export function notify(text: string, options: Omit<Notice, "text"> = {}): void {
  const notice: Notice = { text, ...options };
  // A passing notice is outdated by the next one.
  const kept = notices.peek().filter((other) => other.text !== text && (other.problem || other.action));
  notices.value = [...kept, notice].slice(-MAX_SHOWN);
  if (!notice.problem && !notice.action) setTimeout(() => dismiss(notice), SHOWN_FOR_MS);
}

export function dismiss(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function announce(text: string): void {
  // Screen readers say nothing when the text stays the same.
  announcement.value = announcement.peek() === text ? `${text}\u00a0` : text;
}
