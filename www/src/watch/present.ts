// Presenting fills the window, and the screen too where the browser allows it.
import { effect } from "@preact/signals";
import type { WatchSession } from "./session.ts";

/** Present starts paused, because the presenter steps through the run by keys. */
export function present(session: WatchSession): void {
  session.run.peek()?.player.pause();
  session.isPresenting.value = true;
  // An iPhone has no full screen, and a frame may be refused it.
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

export function stopPresenting(session: WatchSession): void {
  session.isPresenting.value = false;
}

/** Ends Present when full screen ends, and the reverse, until the function returned is called. */
export function followFullScreen(session: WatchSession): () => void {
  const onChange = (): void => {
    if (!document.fullscreenElement) stopPresenting(session);
  };
  const leaveScreen = (): void => {
    if (document.fullscreenElement) document.exitFullscreen().catch(() => {});
  };
  const stop = effect(() => (session.isPresenting.value ? leaveScreen : undefined));
  document.addEventListener("fullscreenchange", onChange);
  return () => {
    document.removeEventListener("fullscreenchange", onChange);
    stop();
  };
}
