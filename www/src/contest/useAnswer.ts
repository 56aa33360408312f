import { useEffect, useState } from "preact/hooks";
import { showProblem } from "../ui/problems.ts";

/** What `ask` answers for these `inputs`; undefined until it has, and never an answer for others. */
export function useAnswer<T>(
  ask: (signal: AbortSignal) => Promise<T>,
  inputs: readonly unknown[],
): T | undefined {
  const [known, setKnown] = useState<{ inputs: readonly unknown[]; answer: T }>();
  useEffect(() => {
    const controller = new AbortController();
    ask(controller.signal).then(
      (answer) => controller.signal.aborted || setKnown({ inputs, answer }),
      showProblem,
    );
    return () => controller.abort();
  }, inputs);
  return known?.inputs.every((input, place) => input === inputs[place]) ? known.answer : undefined;
}
