import { useEffect, useMemo, useState } from "preact/hooks";
import type { Job } from "../worker/task.ts";
import type { Workers } from "../worker/workers.ts";

/** The answer to `ask` for the present `inputs`, or `undefined` until it has come. */
export function useAnswer<T>(
  workers: Workers,
  ask: (job: Job) => Promise<T>,
  inputs: unknown[],
): T | undefined {
  // A new identity whenever the inputs change.
  const question = useMemo(() => ({}), inputs);
  const [answer, setAnswer] = useState<{ question: object; value: T }>();
  useEffect(() => {
    const task = workers.task();
    task.run("", ask).then((value) => value !== undefined && setAnswer({ question, value }));
    return () => task.drop();
  }, [question]);
  return answer?.question === question ? answer.value : undefined;
}
