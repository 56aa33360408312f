import { notify } from "../state/notices.ts";
import { WorkerFailure } from "../worker/connection.ts";

/** Tells the user why something failed. A lost worker has its own notice already. */
export function showProblem(error: unknown): void {
  if (error instanceof WorkerFailure) return;
  const text = error instanceof Error ? error.message : String(error);
  notify(text.charAt(0).toUpperCase() + text.slice(1), { problem: true });
}
