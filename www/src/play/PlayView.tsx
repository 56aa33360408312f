import { effect, untracked } from "@preact/signals";
import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Frame } from "../ui/Frame.tsx";
import { Progress } from "../ui/Progress.tsx";
import { useMedia } from "../ui/useMedia.ts";
import { Actions } from "./Actions.tsx";
import { AdviceCard } from "./AdviceCard.tsx";
import { TodayCards } from "./DayCard.tsx";
import { LazyPart } from "./LazyPart.tsx";
import { Status } from "./Status.tsx";
import type { PlaySession } from "./session.ts";
import { Week } from "./Week.tsx";
import { formatDay } from "./wording.ts";

interface Props {
  session: PlaySession;
}

/** One card at a time. It lies over the keypad or, for a hint on a laptop, over the week. */
function Card({ session }: Props): JSX.Element | null {
  const { advisor, isResultClosed } = session;
  const advice = advisor.advice.value;
  const closeResult = (): void => {
    isResultClosed.value = true;
  };
  if (advisor.task.progress.value) {
    return (
      <div class="card play-card">
        <Progress task={advisor.task} />
      </div>
    );
  }
  if (advice && !session.paused.value) return <AdviceCard advisor={advisor} advice={advice} />;
  if (!session.isWon.value || isResultClosed.value) return null;
  return <LazyPart name="win" session={session} onClose={closeResult} />;
}

/** The rule until the first touch. A custom puzzle's caption may have more to say, such as a clash of clues. */
function Line({ session }: Props): JSX.Element | null {
  const { puzzle, store } = session;
  if (session.isCovered.value) return null;
  const showsRule = session.isUntouched.value && puzzle.levelOf(store.game.value) !== null;
  if (showsRule) return <p class="play-rule">{puzzle.rule}</p>;
  return <session.play.Caption />;
}

/** What stands in the board's place while a game is being made, or is paused. */
function Cover({ session }: Props): JSX.Element {
  const isMaking = session.isAwaited.value || session.maker.progress.value !== null;
  return (
    <div class="play-paused">
      {isMaking ? (
        <Progress task={session.maker} />
      ) : (
        <>
          <h2>Paused</h2>
          <Button label="Go on" icon={Play} look="primary" onClick={() => session.togglePause()} />
        </>
      )}
    </div>
  );
}

function Board({ session }: Props): JSX.Element {
  // On a phone a hint covers the keypad, so choosing a cell closes it.
  const uncoverKeypad = ({ target }: MouseEvent): void => {
    const { advisor } = session;
    const advice = advisor.advice.peek();
    const keypad = document.querySelector(".play-input") as Element;
    const isCovered = advice && !advice.action?.manual && getComputedStyle(keypad).visibility === "hidden";
    if (isCovered && (target as Element).closest("[role=grid]")) advisor.close();
  };
  return (
    <div
      class="board-box play-board"
      data-game={session.store.id.value}
      onPointerDownCapture={() => session.touch()}
      onClickCapture={uncoverKeypad}
    >
      {session.isCovered.value ? <Cover session={session} /> : <session.play.Board />}
    </div>
  );
}

function Today({ session }: Props): JSX.Element {
  const date = formatDay(session.store.results.today.value, {
    weekday: "long",
    month: "long",
    day: "numeric",
  });
  // A dialog may have buttons of the same names.
  const isBehindDialog = session.dialog.value !== null;
  return (
    <section
      class="play-today"
      aria-label="Today's puzzles"
      inert={isBehindDialog}
      aria-hidden={isBehindDialog}
    >
      <h2 class="play-today-title">
        Today <span class="muted">{date}</span>
      </h2>
      <TodayCards session={session} onChoose={(daily) => session.goToDaily(daily)} />
    </section>
  );
}

export function PlayView({ session }: Props): JSX.Element {
  const { advisor, store, dialog, page } = session;
  const isPhone = useMedia("--phone");
  const closeDialog = (): void => {
    dialog.value = null;
  };
  useLayoutEffect(() => {
    const followDay = (): void => {
      store.results.today.value;
      store.id.value;
      // A game that was under way may have been won in another tab.
      store.result.value;
      untracked(() => session.openToday());
    };
    return effect(followDay);
  }, []);
  useEffect(() => {
    // An open hint would be printed with the board.
    const closeAdvice = (): void => advisor.close();
    addEventListener("beforeprint", closeAdvice);
    return () => {
      removeEventListener("beforeprint", closeAdvice);
      closeDialog();
    };
  }, []);

  const isAwaited = session.isAwaited.value;
  const waiting = (
    <div class="board-box">
      <Cover session={session} />
    </div>
  );
  return (
    <Frame
      class="play"
      notices={page.notices}
      status={!isAwaited && <Status session={session} />}
      board={isAwaited ? waiting : <Board session={session} />}
      line={!isAwaited && <Line session={session} />}
    >
      {!isAwaited && (
        <>
          <div
            class="play-input"
            inert={session.isCovered.value}
            onPointerDownCapture={() => session.touch()}
          >
            <session.play.Panel />
          </div>
          <Actions session={session} />
          <Card session={session} />
          {!isPhone && <Week session={session} />}
          {!isPhone && <Today session={session} />}
        </>
      )}
      {dialog.value && (
        <LazyPart key={dialog.value} name={dialog.value} session={session} onClose={closeDialog} />
      )}
    </Frame>
  );
}
