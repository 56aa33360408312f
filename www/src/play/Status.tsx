import { Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { TIMER } from "../state/settings.ts";
import { localDay } from "../state/wins.ts";
import { Button } from "../ui/Button.tsx";
import { clockTime } from "../ui/figures.ts";
import { dayName } from "./result.ts";
import type { PlaySession } from "./session.ts";

/** Counts time only while the board is in view with no dialog over it, whether or not the time is shown. */
function Clock({ session }: { session: PlaySession }): JSX.Element {
  const { store, paused } = session;
  const isRunning = session.isClockRunning.value;
  useEffect(() => {
    if (!isRunning) return;
    const isAway = (): boolean => document.hidden || document.querySelector("dialog[open]") !== null;
    const interval = setInterval(() => isAway() || store.tick(), 1000);
    return () => clearInterval(interval);
  }, [isRunning, store.id.value]);
  return (
    <>
      {session.page.settings.isOn(TIMER) && (
        <span role="timer" aria-label="Time played">
          {clockTime(store.seconds.value)}
        </span>
      )}
      <Button
        label={paused.value ? "Go on playing" : "Pause the game"}
        icon={paused.value ? Play : Pause}
        iconOnly
        look="quiet"
        disabled={!isRunning && !paused.value}
        onClick={() => session.togglePause()}
      />
    </>
  );
}

/** Which game this is, how far it has come, and its clock. */
export function Status({ session }: { session: PlaySession }): JSX.Element {
  const { level, progress } = session.puzzle.format.summary(session.store.game.value);
  const { name, daily } = session.store.facts.value;
  const ofDay = daily === localDay() ? `Today's ${level}` : daily && `${level}, ${dayName(daily)}`;
  return (
    <>
      <h2>{session.editing.value ? "Editing" : name || ofDay || level}</h2>
      {!session.editing.value && <span class="muted">{progress}</span>}
      <Clock session={session} />
    </>
  );
}
