// The speeds of a run, and the one that suits its length.
import type { ReplayStatus } from "../worker/protocol.ts";

/** Steps a second. */
export const SPEEDS: readonly number[] = [
  ...[1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [1, 2, 3, 5].map((digit) => digit * power)),
  1e7,
  Number.POSITIVE_INFINITY,
];

const RUN_SECONDS = 30;
/** The end of a very long run is not known until play nears it, so it is taken to lie this much further. */
const UNSEEN_FACTOR = 3;

function nearestSpeed(wanted: number): number {
  const distance = (speed: number): number => Math.abs(Math.log(speed / Math.max(1, wanted)));
  return SPEEDS.reduce((best, speed) => (distance(speed) < distance(best) ? speed : best));
}

/** About how many steps the sides make between them in their first `work`. */
function stepsWithin(sides: readonly ReplayStatus[], work: number): number {
  const steps = sides.map(({ known }) => known.steps * Math.min(1, work / Math.max(1, known.work)));
  return steps.reduce((sum, each) => sum + each, 0);
}

/**
 * The speed at which a run takes about half a minute, when it has done `work`. In a race, one side may
 * need a million times the steps of the other, so half of the time is spent before the first one ends.
 */
export function fittingSpeed(sides: readonly ReplayStatus[], work: number): number {
  const lengths = sides.map(({ known, result }) => known.steps * (result ? 1 : UNSEEN_FACTOR));
  const all = lengths.reduce((sum, each) => sum + each, 0);
  const firstEnd = Math.min(...sides.map(({ known }) => known.work));
  const together = stepsWithin(sides, firstEnd);
  if (sides.length < 2 || all <= 2 * together) return nearestSpeed(all / RUN_SECONDS);
  return nearestSpeed((work < firstEnd ? together : all - together) / (RUN_SECONDS / 2));
}
