// Dates on the user's own calendar, as YYYY-MM-DD. In that form they compare as text.

const DAY_MS = 24 * 60 * 60 * 1000;

export function localDay(date: Date = new Date()): string {
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function isDay(text: string): boolean {
  return !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

/** Everyone gets the same puzzle for a day and a level. */
export function dailySeed(day: string, levelIndex: number): number {
  return Number(day.replaceAll("-", "")) * 10 + levelIndex;
}
