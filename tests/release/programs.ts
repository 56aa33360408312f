// The checks on running programs, for a browser other than Chromium.
import { afterAll, beforeAll, test } from "vitest";
import { COMPILING_CHECKS, QUICK_CHECKS } from "../programs/checks.ts";
import { hostWithProbe } from "../programs/site.ts";

export const PROGRAMS_TIMEOUT = 600_000;

/** `visit` opens a page, and returns a function that evaluates an expression in it. */
export function testPrograms(
  visit: (url: string) => Promise<(expression: string) => Promise<unknown>>,
  expectAtRest = async () => {},
) {
  let site: Awaited<ReturnType<typeof hostWithProbe>>;
  beforeAll(async () => {
    site = await hostWithProbe();
  }, PROGRAMS_TIMEOUT);
  afterAll(() => site.stop());

  // One visit serves them all, since fetching and starting the languages takes longest.
  test("programs run in every language, and can do no harm", { timeout: PROGRAMS_TIMEOUT }, async () => {
    const evaluate = await visit(site.url);
    for (const check of Object.values({ ...QUICK_CHECKS, ...COMPILING_CHECKS })) await check(evaluate);
    await expectAtRest();
  });
}
