// The line above a program's run: what a race measures, and why the steps end early.
import { TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import type { RunProps } from "../session.ts";

const ON_OPEN_CASE =
  "The steps are drawn on the case that was open. If they belong to another, open that in Contest first.";

export function ProgramPoint({ run: { plan, sides, player } }: RunProps): JSX.Element {
  const account = plan.source?.account;
  const isText = plan.source && "text" in plan.source.origin;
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
      {!race && !account && (isText ? ON_OPEN_CASE : sides[0]?.about)}
    </>
  );
}
