// Repeats a run that has overflowed the browser's stack, with a program that deep.ts has rewritten.
import type { Execution, Runnable } from "./program.ts";
import { abortable } from "./sandbox.ts";
import { STACK_OVERFLOW } from "./sandboxed/endings.ts";
import { canSwitchStacks } from "./sandboxed/stacks.ts";

export function withDeepRecursion(plain: Runnable, makeDeep: () => Promise<Runnable>): Runnable {
  if (!canSwitchStacks()) return plain;
  /** It holds nothing if the program is of a kind that cannot be rewritten. */
  let deep: Promise<Runnable | undefined> | undefined;
  return {
    async run(input, limits, options): Promise<Execution> {
      const execution = await plain.run(input, limits, options);
      const { ending } = execution;
      // What has been passed on as it was written cannot be taken back.
      if (ending.type !== "crash" || ending.how !== STACK_OVERFLOW || options.onStderr) return execution;
      deep ??= makeDeep().catch(() => undefined);
      const runnable = await abortable(deep, options.signal);
      return runnable ? runnable.run(input, limits, options) : execution;
    },
    close(): void {
      plain.close();
      void deep?.then((runnable) => runnable?.close());
    },
  };
}
