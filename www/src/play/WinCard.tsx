import { Copy, X } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { dailyFragment } from "../state/link.ts";
import { TIMER } from "../state/settings.ts";
import { Button } from "../ui/Button.tsx";
import { capitalised } from "../ui/figures.ts";
import { copy, copyOutcome, linkAddress } from "../ui/transfer.ts";
import { Streak } from "./DayCard.tsx";
import { nextDaily } from "./daily.ts";
import type { PartProps, PlaySession } from "./session.ts";
import { headline, resultText, standing, streakMade } from "./wording.ts";

/** The next of today's puzzles or, once all are won, another like this one. */
function NextButton({ session }: { session: PlaySession }): JSX.Element {
  const { puzzle, store, page, dialog } = session;
  const puzzles = Object.values(page.puzzles).map((open) => open.puzzle);
  const next = nextDaily(store.results, puzzle, puzzles);
  if (next) {
    const name = next.puzzle === puzzle ? capitalised(next.level) : next.puzzle.title;
    return (
      <Button
        label={`Next: Today's ${name}`}
        look="primary"
        vanishes
        onClick={() => session.goToDaily(next)}
      />
    );
  }
  const playAnother = (): void => {
    const level = puzzle.levelOf(store.game.peek());
    if (level) session.newGame(level);
    else dialog.value = "new";
  };
  return <Button label="Play another" look="primary" vanishes onClick={playAnother} />;
}

export function WinCard({ session, onClose }: PartProps): JSX.Element {
  const { puzzle, store, play } = session;
  const { notices, settings } = session.page;
  const result = store.result.value;
  const all = store.results.ofKind(puzzle.kind);
  const showsTime = settings.isOn(TIMER);
  const streak = streakMade(result, all);

  const title = headline(result, showsTime);
  const detail = [play.winDetail?.(), standing(result, all, showsTime)].filter(Boolean).join(" ");
  useEffect(() => notices.announce(`${title}. ${detail}`), []);

  const copyResult = async (): Promise<void> => {
    const { daily, level } = result;
    const levelName = level ? capitalised(level) : puzzle.format.summary(store.game.peek()).level;
    const lines = [resultText(puzzle.title, levelName, result, streak)];
    if (daily && level) lines.push(linkAddress(dailyFragment({ kind: puzzle.kind, day: daily, level })));
    notices.show(copyOutcome("Result", await copy(lines.join("\n"))));
  };
  return (
    <section class="card play-card win-card" aria-label="Result">
      <div class="play-card-head">
        <h2 class="play-card-title">{title}</h2>
        {streak > 0 && <Streak days={streak} isLabelled />}
        <Button label="Close the result" icon={X} iconOnly look="quiet" vanishes onClick={onClose} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, by keys too */}
      <p class="play-card-body" tabIndex={0}>
        {detail}
      </p>
      <div class="win-card-actions">
        {result.won && <Button label="Copy the result" icon={Copy} onClick={copyResult} />}
        <NextButton session={session} />
      </div>
    </section>
  );
}
