import type { JSX } from "preact";
import type { Task } from "../worker/task.ts";
import { Button } from "./Button.tsx";

/** A task's progress with its Cancel button, once the task has run long enough to show. */
export function Progress({ task }: { task: Task }): JSX.Element | null {
  const progress = task.progress.value;
  if (!progress) return null;
  return (
    <div class="progress">
      <span>{progress.text}</span>
      <progress aria-label="Progress" max={1} value={progress.share} />
      <Button label="Cancel" onClick={() => task.cancel()} />
    </div>
  );
}
