import {
  Check,
  Clapperboard,
  Eye,
  Lightbulb,
  Pencil,
  Play,
  Plus,
  Redo2,
  RotateCcw,
  Undo2,
} from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Frame } from "../ui/Frame.tsx";
import { Menu, type MenuItem } from "../ui/Menu.tsx";
import { Progress } from "../ui/Progress.tsx";
import { AdviceCard } from "./AdviceCard.tsx";
import { NewDialog } from "./NewDialog.tsx";
import { Status } from "./Status.tsx";
import type { PlaySession } from "./session.ts";
import { WinCard } from "./WinCard.tsx";

interface Props {
  session: PlaySession;
  onNew: () => void;
}

function MoreMenu({ session }: { session: PlaySession }): JSX.Element {
  const whilePlaying: MenuItem[] = [
    { label: "Restart", icon: RotateCcw, run: () => session.store.restart() },
    { label: "Edit the puzzle", icon: Pencil, run: () => session.edit() },
    {
      label: "Show the solution",
      icon: Eye,
      disabled: !session.isClockRunning.value,
      run: () => session.showSolution(),
    },
    { label: "Watch the solver (counts as help)", icon: Clapperboard, run: () => session.watchSolver() },
  ];
  const own = session.play.menu().map((item) => (session.paused.value ? { ...item, disabled: true } : item));
  return <Menu label="More" items={[...own, ...(session.editing.value ? [] : whilePlaying)]} />;
}

function Actions({ session, onNew }: Props): JSX.Element {
  const { store, play } = session;
  return (
    <fieldset class="play-actions" aria-label="Actions">
      <Button label="Undo" icon={Undo2} disabled={!store.canUndo.value} onClick={() => session.undo()} />
      <Button label="Redo" icon={Redo2} disabled={!store.canRedo.value} onClick={() => session.redo()} />
      <div inert={session.paused.value}>
        <play.Tool />
      </div>
      {session.editing.value ? (
        <Button label="Done" icon={Check} look="primary" onClick={() => session.finishEditing()} />
      ) : (
        <Button
          label="Hint"
          icon={Lightbulb}
          disabled={!session.isClockRunning.value}
          onClick={() => session.hint()}
        />
      )}
      <Button label="New" icon={Plus} onClick={onNew} />
      <MoreMenu session={session} />
    </fieldset>
  );
}

/** One card at a time. On a phone it lies over the keypad; a desktop shows the rule in its place. */
function Card({ session, onNew }: Props): JSX.Element {
  const { advisor } = session;
  const advice = advisor.advice.value;
  if (advisor.task.progress.value) {
    return (
      <div class="card play-card">
        <Progress task={advisor.task} />
      </div>
    );
  }
  if (advice && !session.paused.value) return <AdviceCard advisor={advisor} advice={advice} />;
  if (session.isWon.value) return <WinCard session={session} onNew={onNew} />;
  return (
    <div class="play-rule">
      <p>{session.puzzle.rule}</p>
      <session.puzzle.RulePicture />
    </div>
  );
}

function Board({ session }: { session: PlaySession }): JSX.Element {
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
      onPointerDownCapture={() => session.dismissGoBack()}
      onClickCapture={uncoverKeypad}
    >
      {session.paused.value ? (
        <div class="play-paused">
          <h2>Paused</h2>
          <Button label="Go on" icon={Play} look="primary" onClick={() => session.togglePause()} />
        </div>
      ) : (
        <session.play.Board />
      )}
    </div>
  );
}

export function PlayView({ session }: { session: PlaySession }): JSX.Element {
  const [isChoosing, setChoosing] = useState(false);
  const onNew = (): void => setChoosing(true);
  const isPaused = session.paused.value;
  useEffect(() => {
    // An open hint would be printed with the board.
    const closeAdvice = (): void => session.advisor.close();
    addEventListener("beforeprint", closeAdvice);
    return () => removeEventListener("beforeprint", closeAdvice);
  }, []);
  return (
    <Frame
      class="play"
      notices={session.page.notices}
      status={<Status session={session} />}
      board={<Board session={session} />}
      line={!isPaused && <session.play.Caption />}
    >
      <div class="play-input" inert={isPaused} onPointerDownCapture={() => session.dismissGoBack()}>
        <session.play.Panel />
      </div>
      <Actions session={session} onNew={onNew} />
      <Card session={session} onNew={onNew} />
      {isChoosing && <NewDialog session={session} onClose={() => setChoosing(false)} />}
    </Frame>
  );
}
