import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { TIMER } from "../state/settings.ts";
import { Button } from "../ui/Button.tsx";
import { clockTime, counted } from "../ui/figures.ts";
import { copy, copyOutcome } from "../ui/transfer.ts";
import { headline, helpWords, resultText } from "./result.ts";
import type { PlaySession } from "./session.ts";

export function WinCard({ session, onNew }: { session: PlaySession; onNew: () => void }): JSX.Element {
  const { puzzle, store, play } = session;
  const { notices, settings, storage } = session.page;
  const facts = store.facts.value;
  const seconds = store.seconds.value;
  const game = store.game.value;
  const level = puzzle.levelOf(game);
  const showsTime = settings.isOn(TIMER);
  const best = level && showsTime ? storage.wins.bestTime(puzzle.kind, level) : null;
  const streak = storage.wins.streak(puzzle.kind);
  const isBest = best === seconds && facts.hints === 0 && !facts.helped;

  const title = headline(facts, seconds, showsTime);
  const sentences = [
    play.winDetail?.(),
    `With ${helpWords(facts)}.`,
    facts.helped && level && `It sets no best time${facts.daily ? " and keeps no streak" : ""}.`,
    best !== null &&
      !facts.helped &&
      (isBest ? "Your best time." : `Your best without hints is ${clockTime(best)}.`),
    facts.daily && streak > 0 && `Streak: ${counted(streak, "day")}.`,
  ];
  const detail = sentences.filter(Boolean).join(" ");
  useEffect(() => notices.announce(`${title}. ${detail}`), []);

  const copyResult = async (): Promise<void> => {
    const text = resultText(puzzle.title, puzzle.format.summary(game).level, facts, seconds, streak);
    notices.show(copyOutcome("Result", await copy(text)));
  };
  return (
    <section class="card play-card accent" aria-label="Result">
      <div class="play-card-head">
        <h2 class="play-card-title">{title}</h2>
        <Button label="Copy the result" icon={Copy} iconOnly look="quiet" onClick={copyResult} />
        <Button
          label="Play another"
          look="primary"
          vanishes
          onClick={level ? () => session.newGame(level) : onNew}
        />
      </div>
      <p class="play-card-body">{detail}</p>
    </section>
  );
}
