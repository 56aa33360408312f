// Real numbers in little room. Room is counted in digits.

/** The width of a digit, in ems, in the widest font that the page is likely to get. */
export const DIGIT_EM = 0.64;

export function widthOf(text: string): number {
  return text.length - (text.includes(".") ? 0.5 : 0);
}

function typeset(text: string): string {
  return text.replace(/^-/, "−").replace("e+", "e");
}

/** Every digit. */
export function exact(value: number): string {
  return typeset(String(value));
}

/** As many of the first `digits` significant digits as fit. */
export function fitted(value: number, room: number, digits = 17): string {
  const plain: string[] = [];
  const scientific: string[] = [];
  for (let kept = Math.min(digits, Math.max(1, Math.floor(room))); kept > 0; kept--) {
    const rounded = Number(value.toPrecision(kept));
    // Rounding a whole part would only swap its digits for zeros.
    const text = exact(Math.abs(value) >= 10 ** kept ? Math.round(value) : rounded);
    if (widthOf(text) <= room) return text;
    plain.push(text);
    scientific.push(typeset(rounded.toExponential()));
  }
  const clipped = plain.map((text) => text.replace(/^(−?)0\./, "$1."));
  const fitting = [...clipped, ...scientific].find((text) => widthOf(text) <= room);
  if (fitting || Math.abs(value) < 0.5) return fitting ?? "≈0";
  return [...plain, ...scientific].reduce((best, text) => (widthOf(text) < widthOf(best) ? text : best));
}

export function signed(value: number, room = 9, digits = 3): string {
  const size = fitted(Math.abs(value), room - 1, digits);
  return value === 0 || size === "≈0" ? size : `${value > 0 ? "+" : "−"}${size}`;
}

/** An error, a target or a bound. */
export function amount(value: number): string {
  return fitted(value, 9, 6);
}

/** Enough of a list, from end to end, to tell how long and how large its numbers are. */
export function sampleOf(list: readonly number[]): number[] {
  const count = Math.min(list.length, 500);
  return Array.from({ length: count }, (_, index) => list[Math.floor((index * list.length) / count)] ?? 0);
}

/** The power of ten that a board of tiny or huge numbers takes out of them all; otherwise 0. */
export function commonPower(values: readonly number[]): number {
  const sizes = values.filter((value) => value !== 0).map(Math.abs);
  const power = Math.floor(Math.log10(sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? 1));
  return power < -2 || power > 4 ? power : 0;
}

/** `value` in units of ten to the `power`, with its digits untouched. */
export function shifted(value: number, power: number): number {
  if (power === 0) return value;
  const [digits, exponent] = value.toExponential().split("e");
  return Number(`${digits}e${Number(exponent) - power}`);
}
