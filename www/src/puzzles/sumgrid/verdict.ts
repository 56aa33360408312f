// How a full grid compares with the solver's, in words.
import { computed, type ReadonlySignal } from "@preact/signals";
import { score, scoredGame, solverAnswer } from "./analysis.ts";
import { amount } from "./numbers.ts";

export interface Verdict {
  title: string;
  text: string;
  /** Whether the player has done as well as the solver, or better, unaided. */
  earned: boolean;
}

export const verdict: ReadonlySignal<Verdict | null> = computed(() => {
  const { standing, error = 0 } = score.value ?? {};
  if (!standing) return null;
  const { error: rival = 0, bound = 0, optimal } = solverAnswer.value ?? {};
  const earned = !scoredGame.value?.helped && standing !== "behind";
  const gap = amount(Math.abs(error - rival));
  const slack = bound > 0 ? `No grid goes below ${amount(bound)}.` : "A smaller error may yet exist.";
  const [praise, fact, text] = {
    optimal: [
      "You found the optimum!",
      "Optimal.",
      error === 0 ? "Every sum is the same." : `No grid has an error below ${amount(error)}.`,
    ],
    ahead: [`You beat the solver by ${gap}!`, `${gap} below the solver’s first answer.`, slack],
    level: ["You matched the solver!", "The solver’s answer.", slack],
    behind: ["", `${gap} above the ${optimal ? "optimum" : "solver’s error"}.`, ""],
  }[standing] as [string, string, string];
  return { title: earned ? praise : fact, text, earned };
});
