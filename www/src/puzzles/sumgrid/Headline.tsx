// The error, large, on a meter that runs from a random grid to the solver's best.
import type { JSX } from "preact";
import type { SumgridAnswer, SumgridScore } from "../../worker/protocol.ts";
import { countEmpty } from "./game.ts";
import { exact, fitted } from "./parts/numbers.ts";
import type { PlayState } from "./state.ts";

/** From 0 to 1. The square root gives more of the meter to the last small gains, which are the hardest. */
function meterShare({ error, randomError, holes }: SumgridScore, best: SumgridAnswer, empty: number): number {
  const left = Math.max(0, error - best.error) / (2 * randomError) || 0;
  return (1 - Math.sqrt(Math.min(0.9, left))) * (1 - holes / Math.max(1, empty));
}

/** An estimate gets fewer digits. */
export function errorText({ error, holes }: SumgridScore): string {
  return fitted(error, 8, holes > 0 ? 3 : 6);
}

export function errorLabel(score: SumgridScore | null): string {
  return score?.holes ? "Estimated error" : "Error";
}

export function Headline({ state }: { state: PlayState }): JSX.Element {
  const { store } = state;
  const score = state.score.value;
  const best = state.best.value;
  const next = state.preview.value?.score;
  const share = score && best ? meterShare(score, best, countEmpty(store.game.value.givens)) : 0;
  return (
    <div class={`sg-headline ${score?.holes ? "estimated" : ""}`}>
      <p>
        <span class="sg-label">{errorLabel(score)}</span>{" "}
        <strong class="sg-error" title={score ? exact(score.error) : undefined}>
          {score ? errorText(score) : "…"}
        </strong>
        {next && <span class="sg-next"> → {errorText(next)}</span>}
      </p>
      <p class="sg-best">
        <span class="sg-label">{best?.optimal ? "Best possible" : "Solver's best"}</span>{" "}
        <b>{best ? fitted(best.error, 8, 6) : "…"}</b>
      </p>
      <div class="sg-meter" aria-hidden="true">
        <i style={{ width: `${(100 * share).toFixed(1)}%` }} />
      </div>
    </div>
  );
}
