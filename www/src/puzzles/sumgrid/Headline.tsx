// The target, the error, and the solver's best to measure it against.
import type { JSX } from "preact";
import type { SumgridScore } from "../../worker/protocol.ts";
import { NONE, sideOf } from "./game.ts";
import { amount, exact, notationOf } from "./parts/numbers.ts";
import type { PlayState } from "./state.ts";

export function errorLabel(score: SumgridScore): string {
  return score.holes > 0 ? "Estimated error" : "Error";
}

export function Headline({ state }: { state: PlayState }): JSX.Element {
  const game = state.store.game.value;
  const score = state.score.value;
  const best = state.best.value;
  const next = state.preview.value?.score;
  const hasBegun = score?.holes === 0 || game.placed.some((entry) => entry !== NONE);
  // Errors that tie may differ by their rounding.
  const isTied = score?.comparison === "tied" || score?.comparison === "optimal";
  const rival = (other: number | undefined): number | undefined => (isTied ? undefined : other);
  return (
    <dl class="sg-headline">
      <div>
        <dt>Target</dt>
        <dd class="sg-target" title={score ? exact(score.target) : undefined} translate={false}>
          {score ? amount(notationOf(game).shown(score.target, sideOf(game))) : "…"}
        </dd>
      </div>
      {score && hasBegun && (
        <div class="sg-now">
          <dt>{errorLabel(score)}</dt>
          <dd translate={false}>
            <span class="sg-error" title={exact(score.error)}>
              {amount(score.error, rival(best?.error))}
            </span>
            {next && <span class="sg-next">{` → ${amount(next.error)}`}</span>}
          </dd>
        </div>
      )}
      {/* At a level the best is always 0. */}
      {!game.level && (
        <div class="sg-best">
          <dt>{best?.optimal ? "Best possible" : "Solver's best"}</dt>
          <dd title={best ? exact(best.error) : undefined} translate={false}>
            {best ? amount(best.error, rival(score?.error)) : "…"}
          </dd>
        </div>
      )}
    </dl>
  );
}
