// The line above a program's run: what a race measures, and why the steps end early.
import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { RunProps } from "../session.ts";

const ON_OPEN_CASE =
  "The steps are drawn on the case that was open. For another, drop its input together with them.";

export function ProgramPoint({ run: { plan, lineup, sides, player } }: RunProps): JSX.Element {
  const account = plan.source?.account;
  // A board that is known by its size alone takes that from the steps.
  const mayBeOtherCase = !plan.source?.isProgram && !lineup.guide.growth;
  const unit = player.sides.value[0]?.workUnit;
  const race = sides.length > 1 && unit ? `The race is by ${unit}, which both sides count alike. ` : "";
  return (
    <>
      {race}
      {account && (
        <span class="program-account" role="status">
          <TriangleAlert size="1em" aria-hidden="true" /> {account}
        </span>
      )}
      {!race && !account && (mayBeOtherCase ? ON_OPEN_CASE : sides[0]?.about)}
    </>
  );
}
