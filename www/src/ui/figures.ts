// Numbers as people read them.

const whole = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

/** A count in full, anything else to `digits` significant digits. */
export function figure(value: number, digits = 4): string {
  if (Number.isSafeInteger(value)) return whole.format(value).replace("-", "−");
  const rounded = Number(value.toPrecision(digits));
  return Number.isSafeInteger(rounded) ? figure(rounded) : String(rounded).replace(/^-/, "−");
}

/** "950", "12.3K", "4M": for axes and for the sizes of subtrees. */
export function short(value: number): string {
  return Math.abs(value) >= 1000 ? compact.format(value) : figure(value, 3);
}

/** "1 case", "10,000 cases". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${figure(count)} ${count === 1 ? noun : plural}`;
}

export function duration(seconds: number): string {
  if (seconds < 0.001) return `${figure(seconds * 1e6, 3)} µs`;
  return seconds < 1 ? `${figure(seconds * 1e3, 3)} ms` : `${figure(seconds, 3)} s`;
}

/** "3:07", "1:03:07". */
export function clockTime(seconds: number): string {
  const pad = (part: number): string => String(Math.floor(part % 60)).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  return `${head}:${pad(seconds)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
