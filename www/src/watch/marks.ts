// The guesses, dead ends and improvements of a run, as marks along its timeline.
import type { ReplayChart } from "../worker/protocol.ts";
import { type Axis, placeOf } from "./axis.ts";
import type { Jump } from "./player.ts";

/** What a jump goes to, with its name and its key. */
export const JUMPS: readonly (readonly [measure: Jump, name: string, key: string])[] = [
  ["guesses", "guess", "G"],
  ["deadEnds", "dead end", "D"],
  ["improvements", "improvement", "I"],
];

interface Mark {
  measure: Jump;
  /** Which of its kind it is, from 1. */
  count: number;
  /** From 0 to 1. */
  place: number;
}

/**
 * At most about `room` marks. Where there are more, each stands for the first of a stretch. In a long run
 * a place is that of the next sample, which is a little further on.
 */
export function marksOf(chart: ReplayChart, measure: Jump, axis: Axis, room: number): Mark[] {
  const marks: Mark[] = [];
  let before = 0;
  for (const [index, count] of chart[measure].entries()) {
    const place = placeOf(axis, chart[axis.measure][index] ?? 0);
    const isClear = place - (marks.at(-1)?.place ?? -1) >= 1 / room;
    if (count > before && isClear) marks.push({ measure, count: before + 1, place });
    before = count;
  }
  return marks;
}
