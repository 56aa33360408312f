// The contest workbench, as the shell sees it.
import type { ComponentChildren } from "preact";

export function solve(): void {}
export function ContestPanel(): null {
  return null;
}
export function ContestStatus(): null {
  return null;
}
export function ContestStage({ children }: { children: ComponentChildren }): ComponentChildren {
  return children;
}
