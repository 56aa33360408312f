import { CalendarDays, CircleCheckBig } from "lucide-preact";
import { Fragment, type JSX } from "preact";
import { localDay } from "../state/wins.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { capitalised, clockTime, counted } from "../ui/figures.ts";
import type { Job } from "../worker/task.ts";
import type { PlaySession } from "./session.ts";

export function NewDialog({ session, onClose }: { session: PlaySession; onClose: () => void }): JSX.Element {
  const { puzzle, play } = session;
  const { wins } = session.page.storage;
  const today = localDay();
  const streak = wins.streak(puzzle.kind);
  const date = new Date().toLocaleDateString("en", { weekday: "long", day: "numeric", month: "long" });
  const closing = (start: () => unknown) => (): void => {
    onClose();
    start();
  };
  const startCustom = (make: (job: Job) => Promise<object>): void => closing(() => session.start(make))();

  const row = (level: string): JSX.Element => {
    const label = capitalised(level);
    const best = wins.bestTime(puzzle.kind, level);
    const isDone = wins.isDailyDone(puzzle.kind, today, level);
    return (
      <Fragment key={level}>
        <Button label={label} look="primary" onClick={closing(() => session.newGame(level))} />
        <button type="button" class="button" onClick={closing(() => session.dailyGame(today, level))}>
          {isDone ? (
            <CircleCheckBig size={18} class="new-done" aria-label="Done:" />
          ) : (
            <CalendarDays size={18} aria-hidden="true" />
          )}
          Today's {label}
        </button>
        {best !== null && (
          <span class="muted">
            Best <b>{clockTime(best)}</b>
          </span>
        )}
      </Fragment>
    );
  };
  return (
    <Dialog title={`New ${puzzle.title}`} onClose={onClose}>
      <div class="new-levels">{puzzle.levels.map(row)}</div>
      <p class="muted">
        Today's puzzles, for {date}, are the same for everyone.{" "}
        {streak > 0 ? `Your streak is ${counted(streak, "day")}.` : "Solve one to start a streak."}
      </p>
      {play.CustomChoice && (
        <details class="new-custom">
          <summary>Custom</summary>
          <div class="stack">
            <play.CustomChoice start={startCustom} />
          </div>
        </details>
      )}
    </Dialog>
  );
}
