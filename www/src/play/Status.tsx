import { CircleCheck, Pause, Play } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { TIMER } from "../state/settings.ts";
import { Button } from "../ui/Button.tsx";
import { capitalised, clockTime } from "../ui/figures.ts";
import type { PlaySession } from "./session.ts";
import { dayName } from "./wording.ts";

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
        disabled={!session.isPlaying.value && !paused.value}
        onClick={() => session.togglePause()}
      />
    </>
  );
}

/** Which game this is, how far it has come, and its clock. */
export function Status({ session }: { session: PlaySession }): JSX.Element {
  const { store, puzzle } = session;
  if (session.editing.value) {
    return (
      <>
        <h2>Editing a copy</h2>
        <span class="muted">{puzzle.editHelp}</span>
      </>
    );
  }
  const { level, progress } = puzzle.format.summary(store.game.value);
  const { name, daily, won } = store.facts.value;
  // A daily puzzle may have come by a link that does not know its level.
  const dailyLevel = capitalised(store.result.peek().level ?? level);
  const isToday = daily === store.results.today.value;
  const ofDay = isToday ? `Today's ${dailyLevel}` : daily && `${dailyLevel}, ${dayName(daily)}`;
  return (
    <>
      <h2>{name || ofDay || level}</h2>
      <span class="muted">{progress}</span>
      {won && !session.isWon.value && (
        <CircleCheck class="play-solved" size={18} role="img">
          <title>Solved before. Your first result stays.</title>
        </CircleCheck>
      )}
      <Clock session={session} />
    </>
  );
}
