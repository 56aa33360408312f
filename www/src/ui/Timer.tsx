import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { AnyStore } from "../state/store.ts";

export function clockTime(seconds: number): string {
  const pad = (part: number): string => String(Math.floor(part % 60)).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`;
  return `${head}:${pad(seconds)}`;
}

/** The time played on this game. It counts only while it is `running` and in view. */
export function Timer({ store, running }: { store: AnyStore; running: boolean }): JSX.Element {
  useEffect(() => {
    if (!running) return;
    const interval = setInterval(() => document.hidden || store.tick(), 1000);
    return () => clearInterval(interval);
  }, [store, running]);
  return (
    <span role="timer" aria-label="Time played">
      {clockTime(store.seconds.value)}
    </span>
  );
}
