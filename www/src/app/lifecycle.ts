// What runs for as long as the page does: saving, updates, and news of lost workers.
import { registerSW } from "virtual:pwa-register";
import { effect } from "@preact/signals";
import { rooms } from "../puzzles/rooms.ts";
import { notify } from "../state/notices.ts";
import { showProblem } from "../ui/problems.ts";
import type { FailureKind } from "../worker/connection.ts";
import { background, lastFailure, quick } from "../worker/engine.ts";

const FAILURES: Record<FailureKind, string> = {
  load: "The solver could not be loaded. Your work is safe. Check the connection, then try again.",
  trap: "The solver crashed and was restarted. Your work is safe.",
  hang: "The solver stopped answering and was restarted. Your work is safe.",
};

export function superviseWorkers(): void {
  effect(() => {
    const kind = lastFailure.value?.kind;
    const action = kind === "load" ? { label: "Reload", run: (): void => location.reload() } : undefined;
    if (kind) notify(FAILURES[kind], { problem: true, action });
  });
  // One after the other, so that the second finds the wasm in the browser's cache.
  quick
    .warmUp()
    .then(() => background().warmUp())
    .catch(showProblem);
}

export function keepSaving(): void {
  const flush = (): void => {
    for (const room of Object.values(rooms)) room.store.flush();
  };
  addEventListener("pagehide", flush);
  document.addEventListener("visibilitychange", flush);
}

export function workOffline(): void {
  const update = registerSW({
    onNeedRefresh: (): void =>
      notify("A new version of Gridwright is ready. Your games carry over.", {
        action: { label: "Update", run: () => update() },
      }),
  });
}
