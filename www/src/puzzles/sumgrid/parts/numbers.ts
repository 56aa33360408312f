// Formats numbers to fit a cell. Widths, and the room that there is, are counted in digits.
import { figure } from "../../../ui/figures.ts";
import type { GivensAndList } from "../game.ts";

/** The width of a bold digit, in ems. */
export const DIGIT_EM = 0.66;

/** In small type, these stand before a number that is rounded, and after one whose decimals are cut short. */
const ABOUT = "≈";
const MORE = "…";
/** In less room than this, most numbers could keep no decimal, so all are rounded. */
const CUT_FROM = 3.2;
/** A number that is too small to be written in the room. */
const NEARLY_ZERO = `${ABOUT}0`;
/** The room for a deviation or an effect, with its sign. */
export const LONGEST_CHANGE = 7;
/** Numbers this short, and whole parts of this many digits, are never rounded: their type shrinks instead. */
const NEVER_ROUNDED = { width: 4.5, wholeDigits: 6 };

/** The size of long decimals, as a share of the whole part's. style.css has it too. */
const SMALL = 0.8;

interface Parts {
  about: string;
  main: string;
  /** Long or cut decimals after a whole part. */
  decimals: string;
  more: string;
}

/** A written number in parts. All but `main` are set in smaller type. */
export function partsOf(text: string): Parts {
  const about = text.startsWith(ABOUT) ? ABOUT : "";
  const more = text.endsWith(MORE) ? MORE : "";
  const number = text.slice(about.length, text.length - more.length);
  const [, whole = "", decimals = ""] = /^(−?[1-9]\d*)(\.\d+)$/.exec(number) ?? [];
  const isLong = decimals.length > (more ? 0 : 3);
  return isLong ? { about, main: whole, decimals, more } : { about, main: number, decimals: "", more };
}

export function widthOf(text: string): number {
  const { about, main, decimals, more } = partsOf(text);
  const plain = (part: string): number => part.length - (part.includes(".") ? 0.5 : 0);
  return plain(main) + SMALL * plain(about + decimals + more);
}

/** The width that suits most of the texts. The longest are left to shrink on their own. */
export function usualWidth(texts: readonly string[]): number {
  return texts.map(widthOf).sort((a, b) => a - b)[Math.floor(0.75 * texts.length)] ?? 1;
}

function typeset(text: string): string {
  return text.replace(/^-/, "−").replace("e+", "e");
}

/** The number with all its digits. */
export function exact(value: number): string {
  return typeset(String(value));
}

/** The number with as many of the first `digits` significant digits as fit. */
export function fitted(value: number, room: number, digits = 17): string {
  const plain: string[] = [];
  const scientific: string[] = [];
  for (let kept = Math.min(digits, Math.max(1, Math.floor(room))); kept > 0; kept--) {
    const rounded = Number(value.toPrecision(kept));
    if (!Number.isFinite(rounded)) continue;
    // Rounding a whole part would only swap its digits for zeros.
    const text = exact(Math.abs(value) >= 10 ** kept ? Math.round(value) : rounded);
    if (widthOf(text) <= room) return text;
    plain.push(text);
    scientific.push(typeset(rounded.toExponential()));
  }
  const clipped = plain.map((text) => text.replace(/^(−?)0\./, "$1."));
  const fitting = [...clipped, ...scientific].find((text) => widthOf(text) <= room);
  if (fitting || Math.abs(value) < 0.5) return fitting ?? NEARLY_ZERO;
  const shorter = (best: string, text: string): string => (widthOf(text) < widthOf(best) ? text : best);
  return [...plain, ...scientific].reduce(shorter, exact(value));
}

/** The number's first decimals, if one fits or nearly does, and they are enough to tell its size. */
function cutShort(value: number, room: number): string | undefined {
  const [, whole, decimals = ""] = /^(−?\d+\.)(\d+)$/.exec(exact(value)) ?? [];
  if (!whole || room < CUT_FROM) return undefined;
  const kept = Math.max(1, Math.floor(room - widthOf(whole + MORE)));
  if (kept >= decimals.length) return exact(value);
  const text = whole + decimals.slice(0, kept) + MORE;
  const hasTwoDigits = /[1-9]\.?\d/.test(text);
  return hasTwoDigits && widthOf(text) <= room + 1 ? text : undefined;
}

/** A number of the puzzle: whole if there is room, and otherwise shortened and marked so. */
export function written(value: number, room: number): string {
  if (widthOf(exact(value)) <= Math.max(room, NEVER_ROUNDED.width)) return exact(value);
  const cut = cutShort(value, room);
  if (cut) return cut;
  const whole = Math.min(widthOf(exact(Math.round(value))), NEVER_ROUNDED.wholeDigits);
  const fitting = fitted(value, Math.max(room - widthOf(ABOUT), whole, 2.5));
  // Tiny numbers must still be told apart.
  const text = fitting === NEARLY_ZERO ? typeset(value.toExponential(0)) : fitting;
  return text === exact(value) ? text : ABOUT + text;
}

/** As `fitted`, with a sign even if it is positive. */
export function signed(value: number, room = 9, digits = 3): string {
  const size = fitted(Math.abs(value), room - widthOf("+"), digits);
  return value === 0 || size === NEARLY_ZERO ? size : `${value > 0 ? "+" : "−"}${size}`;
}

/** A deviation, to no more decimals than matter beside the worst one. */
export function deviationText(value: number, worst: number): string {
  if (Math.abs(value) >= 0.1) return signed(value, LONGEST_CHANGE);
  const decimals = Math.max(3, 1 - Math.floor(Math.log10(worst)));
  const rounded = Number(value.toFixed(Math.min(100, decimals)));
  if (rounded === 0) return NEARLY_ZERO;
  const text = signed(rounded, LONGEST_CHANGE);
  return worst < 0.1 ? text.replace(/^(.)0\./, "$1.") : text;
}

/** An error or a target, for people. It gets more digits only to tell it from `other`. */
export function amount(value: number, other = value): string {
  const digits = [4, 5, 6, 8, 10].find((count) => figure(value, count) !== figure(other, count));
  return figure(value, digits ?? 4);
}

const SAMPLE_SIZE = 500;

/** The givens and enough of the list, in rising order, to tell how long and how large they are. */
export function sampleOf({ givens, list }: GivensAndList): number[] {
  const stride = Math.ceil(list.length / SAMPLE_SIZE);
  const values = [...givens, ...list.filter((_, index) => index % stride === 0)];
  return values.filter((value) => value !== 0).sort((a, b) => a - b);
}

/** Shortens a board's numbers by a common offset and power of ten, keeping the digits that differ. */
export interface Notation {
  /** A sum of `count` numbers as the board shows it. A difference of sums has a count of 0. */
  shown(value: number, count?: number): number;
  /** How to get from what is shown to the numbers, if they differ. */
  note: string;
}

const notations = new WeakMap<number[], { givens: number[]; notation: Notation }>();

export function notationOf(puzzle: GivensAndList): Notation {
  const known = notations.get(puzzle.list);
  const notation = known?.givens === puzzle.givens ? known.notation : findNotation(puzzle);
  notations.set(puzzle.list, { givens: puzzle.givens, notation });
  return notation;
}

function findNotation(puzzle: GivensAndList): Notation {
  const sample = sampleOf(puzzle);
  const base = commonBase(sample);
  const lessBase = (value: number, count: number): number => {
    if (base === 0 || count === 0) return value;
    // Rounds to 15 digits of the base, beyond which the difference is only floating-point error.
    const decimals = 14 - Math.floor(Math.log10(Math.abs(count * base)));
    return Number((value - count * base).toFixed(Math.min(100, Math.max(0, decimals))));
  };
  const largest = [...puzzle.givens, ...puzzle.list].reduce((most, value) => Math.max(most, Math.abs(value)));
  const power = commonPower(
    sample.map((value) => lessBase(value, 1)),
    largest,
  );
  const factor = typeset(`1e${power}`);
  const offset = exact(base);
  const note = power
    ? `Multiply each number by ${factor}${base ? ` and add ${offset}` : ""}.`
    : `Add ${offset} to each number.`;
  return {
    shown: (value, count = 1) => shifted(lessBase(value, count), power),
    note: power || base ? note : "",
  };
}

/** A round number just below long numbers that lie close together; otherwise 0. */
function commonBase(sorted: readonly number[]): number {
  const outliers = Math.floor(sorted.length / 5);
  const low = sorted[outliers] ?? 0;
  const high = sorted.at(-1 - outliers) ?? 0;
  const isLong = Math.max(widthOf(exact(low)), widthOf(exact(high))) > 5;
  if (!isLong || low === high || high - low > Math.abs(low) / 1000 || Math.abs(low) < 1e-80) return 0;
  const place = Math.floor(Math.log10(high - low)) + 1;
  return Number(`${Math.floor(shifted(low, place))}e${place}`);
}

/** The power of ten that tiny or huge numbers share, unless one dwarfs them; otherwise 0. */
function commonPower(values: readonly number[], largest: number): number {
  const sizes = values.filter((value) => value !== 0).map(Math.abs);
  const power = Math.floor(Math.log10(sizes.sort((a, b) => a - b)[sizes.length >> 1] ?? 1));
  return (power < -2 || power > 5) && shifted(largest, power) < 1e20 ? power : 0;
}

/** `value` in units of ten to the `power`, without the rounding error of a division. */
function shifted(value: number, power: number): number {
  if (power === 0) return value;
  const [digits, exponent] = value.toExponential().split("e");
  return Number(`${digits}e${Number(exponent) - power}`);
}
