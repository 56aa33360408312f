// Watch's own sentences. Those about a step come from the solver.
import { counted, duration, figure } from "../ui/figures.ts";
import type { RaceDecision, ReplayStatus, SearchResult, StrategyGuide } from "../worker/protocol.ts";
import { PROGRAM } from "./recording/source.ts";
import type { OpenRun } from "./session.ts";

/** A counter or a charted figure, to the four digits that the solvers' sentences give too. */
export function reading(value = Number.NaN): string {
  return Number.isNaN(value) ? "–" : figure(value, 4);
}

export function speedText(speed: number): string {
  return Number.isFinite(speed) ? `${counted(speed, "step")} a second` : "Flat out";
}

/** The user's program, if it is one of the sides. */
export function programSide({ sides }: OpenRun): StrategyGuide | undefined {
  return sides.find(({ id }) => id === PROGRAM);
}

/** A strategy that races itself is told apart by its seed. */
export function sideName({ sides, plan }: OpenRun, side: number): string {
  const label = sides[side]?.label ?? "";
  return sides[0] === sides[1] ? `${label}, seed ${(plan.run.seed + side) % 2 ** 32}` : label;
}

export function timeText({ seconds, isTimed }: ReplayStatus): string {
  return `${isTimed ? "" : "over "}${duration(seconds).replace(" ", "\u00a0")}`;
}

function errorOf(result: SearchResult | undefined): string | null {
  return typeof result === "object" ? reading(result.error) : null;
}

/** "876 squares examined (4.2 µs)". A race with a program is not timed. */
function costText(status: ReplayStatus, withUnit = true): string {
  const work = `${status.result ? "" : "over "}${figure(status.known.work)}`;
  const time = status.isTimed || status.seconds > 0 ? ` (${timeText(status)})` : "";
  return `${work}${withUnit ? ` ${status.workUnit}` : ""}${time}`;
}

export function decisionText(
  decision: RaceDecision,
  names: string[],
  sides: readonly ReplayStatus[],
): string {
  const { winner = 0, byResult } = decision;
  const won = sides[winner];
  const lost = sides[1 - winner];
  const name = names[winner];
  if (!won || !lost) return "";
  if (decision.winner === undefined) {
    return won.result === "gaveUp"
      ? "No winner: neither has an answer."
      : `A tie: both need ${costText(won)}.`;
  }
  const best = errorOf(won.result);
  const worse = errorOf(lost.result);
  if (byResult && worse) return `${name} wins with the lower error, ${best} against ${worse}.`;
  if (lost.result === "gaveUp") {
    return `${name} wins with ${costText(won)}. ${names[1 - winner]} ends without an answer.`;
  }
  const costs = `${costText(won, won.workUnit === lost.workUnit)} against ${costText(lost, false)}`;
  return `${name} wins with less work${best ? " for the same error" : ""}: ${costs}.`;
}
