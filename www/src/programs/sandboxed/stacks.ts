// Gives a program that deep.ts has rewritten as many stacks as it needs, by JavaScript Promise Integration.

type Call = (...values: unknown[]) => unknown;

interface Integration {
  promising(exported: Call): (...values: unknown[]) => Promise<unknown>;
  Suspending: new (imported: Call) => WebAssembly.ImportValue;
}

/** Two million calls. More would take too much memory, of which the limit knows nothing. */
const MOST_STACKS = 2048;

export const canSwitchStacks = (): boolean => "promising" in WebAssembly;

const integration = WebAssembly as unknown as Integration;

/** Only a call that is begun like this can go on to further stacks. */
export const onOwnStack = (exported: Call): Call => integration.promising(exported);

export function supplyStacks({ exports }: WebAssembly.Instance, bridge: WebAssembly.Module): void {
  const callee = exports["stacks.callee"] as WebAssembly.Global;
  const table = exports["stacks.table"] as WebAssembly.Table;
  const entries: Call[] = [];
  let stacks = 1;
  const next = new integration.Suspending(async (...values) => {
    const index = callee.value;
    entries[index] ??= onOwnStack(exports[`stacks.${index}`] as Call);
    stacks += 1;
    if (stacks > MOST_STACKS) throw new RangeError("stack overflow");
    // Lets the caller suspend first, or these calls would fill the browser's own stack.
    await undefined;
    const result = await entries[index](...values);
    stacks -= 1;
    return result;
  });
  const typed = new WebAssembly.Instance(bridge, { page: { call: next } }).exports;
  for (const [type, entry] of Object.entries(typed)) table.set(Number(type), entry);
}
