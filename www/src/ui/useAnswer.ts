import { useEffect, useMemo, useState } from "preact/hooks";
import { unlessCancelled } from "../worker/engine.ts";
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
    // What is asked about may be closed a frame before this effect is cleaned up.
    const answered = task.run("", (job) => unlessCancelled(ask(job)));
    answered.then((value) => value !== undefined && setAnswer({ question, value }));
    return () => task.drop();
  }, [question]);
  return answer?.question === question ? answer.value : undefined;
}
