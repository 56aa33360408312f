// The games that were won. A win is a record of its own, so it outlives its game.
import { type Signal, signal } from "@preact/signals";
import type { RecordCache } from "./record-cache.ts";
import type { Header, WinHeader } from "./schema.ts";

type Win = Pick<WinHeader, "kind" | "level" | "seconds" | "hints" | "helped" | "daily">;

const DAY_MS = 24 * 60 * 60 * 1000;

/** The date on the user's own calendar, as YYYY-MM-DD. */
export function localDay(date: Date = new Date()): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

function dayBefore(day: string): string {
  return new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);
}

/** Its methods read a signal, so a component that calls one is redrawn after a win. */
export class Wins {
  private readonly wins: Signal<readonly Win[]> = signal([]);

  constructor(private readonly records: RecordCache) {}

  /** Takes the wins from a list of all records. */
  load(headers: readonly Header[]): void {
    this.wins.value = headers.filter((header) => header.type === "win");
  }

  add({ kind, level, seconds, hints, helped, daily }: Win): void {
    const win = { kind, level, seconds, hints, helped, daily };
    const record = this.records.create<WinHeader>({ type: "win", name: "", ...win }, new Map());
    record.edit(win, new Map());
    this.records.save(record);
    this.wins.value = [win, ...this.wins.peek()];
  }

  /** The fewest seconds of any win without help. */
  bestTime(kind: string, level: string): number | null {
    const wins = this.wins.value.filter((win) => win.kind === kind && win.level === level && !win.helped);
    return wins.length > 0 ? wins.reduce((best, win) => Math.min(best, win.seconds), Infinity) : null;
  }

  isDailyDone(kind: string, day: string, level: string): boolean {
    return this.wins.value.some((win) => win.kind === kind && win.daily === day && win.level === level);
  }

  /** The days in a row whose puzzle was won, up to today or, until today's is won, yesterday. */
  streak(kind: string, today: string = localDay()): number {
    const days = new Set(this.wins.value.filter((win) => win.kind === kind).map((win) => win.daily));
    let length = 0;
    for (let day = days.has(today) ? today : dayBefore(today); days.has(day); day = dayBefore(day)) length++;
    return length;
  }
}
