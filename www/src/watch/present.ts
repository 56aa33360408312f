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
  // Full screen begins and ends late, and Present may have changed again by then.
  let isLeaving = false;
  const leaveScreen = (): void => {
    if (!document.fullscreenElement) return;
    isLeaving = true;
    document.exitFullscreen().catch(() => {});
  };
  const onChange = (): void => {
    const wasLeftByUser = !document.fullscreenElement && !isLeaving;
    isLeaving = false;
    if (wasLeftByUser) stopPresenting(session);
    else if (!session.isPresenting.peek()) leaveScreen();
  };
  const stop = effect(() => (session.isPresenting.value ? leaveScreen : undefined));
  document.addEventListener("fullscreenchange", onChange);
  return () => {
    document.removeEventListener("fullscreenchange", onChange);
    stop();
  };
}
