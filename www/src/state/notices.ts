// What the user is told: notices on screen, and announcements for screen readers alone.
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";

export interface NoticeOptions {
  /** A problem does not leave by itself. */
  problem?: boolean;
  action?: { label: string; run: () => void };
  /** A notice replaces the one with the same key. The default is its text. */
  key?: string;
  /** It stays true whatever the user does next. A lasting problem cannot be dismissed by hand. */
  lasting?: boolean;
}

export interface Notice extends NoticeOptions {
  text: string;
  key: string;
}

const SHOWN_FOR_MS = { plain: 6000, withAction: 15_000 };

export class Notices {
  readonly announcement: Signal<string> = signal("");
  private readonly lasting: Signal<readonly Notice[]> = signal([]);
  private readonly latest: Signal<Notice | null> = signal(null);
  /** Only one notice shows. A lasting notice comes back when the latest leaves. */
  readonly shown: ReadonlySignal<Notice | undefined> = computed(
    () => this.latest.value ?? this.lasting.value.find(({ problem }) => problem) ?? this.lasting.value[0],
  );

  show(text: string, options: NoticeOptions = {}): void {
    const notice: Notice = { text, ...options, key: options.key ?? text };
    if (notice.lasting) {
      this.lasting.value = [notice, ...this.lasting.peek().filter(({ key }) => key !== notice.key)];
      if (notice.problem) this.dropStale();
      return;
    }
    this.latest.value = notice;
    if (notice.problem) return;
    const leave = (): void => {
      if (this.latest.peek() === notice) this.dropStale();
    };
    setTimeout(leave, SHOWN_FOR_MS[notice.action ? "withAction" : "plain"]);
  }

  showError(error: unknown): void {
    this.show(error instanceof Error ? error.message : String(error), { problem: true });
  }

  dismiss(key: string): void {
    if (this.latest.peek()?.key === key) this.dropStale();
    this.lasting.value = this.lasting.peek().filter((notice) => notice.key !== key);
  }

  /** Dismisses the latest notice, unless it is a lasting one. */
  dropStale(): void {
    this.latest.value = null;
  }

  announce(text: string): void {
    // Screen readers say nothing when the text stays the same.
    this.announcement.value = this.announcement.peek() === text ? `${text}\u00a0` : text;
  }
}
