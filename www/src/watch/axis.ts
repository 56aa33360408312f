// What the timeline measures, and where on it each amount lies.
import type { ReplayStatus } from "../worker/protocol.ts";

export interface Axis {
  /** A race counts work, the only measure that both sides have. */
  measure: "steps" | "work";
  /** As far as the run is known. */
  length: number;
  /** The amount that lies half way along. */
  middle: number;
}

/** The side of a race that ends first gets at least half of the timeline, or it could be a pixel long. */
export function axisOf(sides: readonly ReplayStatus[]): Axis {
  const measure = sides.length > 1 ? "work" : "steps";
  const length = Math.max(0, ...sides.map(({ known }) => known[measure]));
  const ends = sides.filter(({ result }) => result).map(({ known }) => known[measure]);
  return { measure, length, middle: Math.min(length / 2, ...ends.filter((end) => end > 0)) };
}

/** From 0 to 1. */
export function placeOf({ length, middle }: Axis, amount: number): number {
  if (amount >= length) return length > 0 ? 1 : 0;
  return (amount <= middle ? amount / middle : 1 + (amount - middle) / (length - middle)) / 2;
}

export function amountAt({ length, middle }: Axis, place: number): number {
  return Math.round(place <= 0.5 ? 2 * place * middle : middle + (2 * place - 1) * (length - middle));
}
