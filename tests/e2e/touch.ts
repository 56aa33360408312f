// Gestures that Playwright's own touchscreen lacks.
import type { Page } from "@playwright/test";
import { expect } from "./support.ts";

type Finger = readonly [x: number, y: number];

/** Each stage lists where the fingers are. */
export async function touchPath(page: Page, ...stages: (readonly Finger[])[]) {
  const session = await page.context().newCDPSession(page);
  for (const [index, fingers] of stages.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    const type = fingers.length > (stages[index - 1]?.length ?? 0) ? "touchStart" : "touchMove";
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Spreads two fingers, and expects the page to zoom. */
export async function pinch(page: Page, [x, y]: Finger) {
  const apart = (gap: number): Finger[] => [
    [x - gap, y],
    [x + gap, y],
  ];
  await touchPath(page, ...[20, 35, 50, 65, 80].map(apart));
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1.2);
}
