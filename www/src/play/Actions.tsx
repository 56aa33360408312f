import {
  CalendarDays,
  Check,
  Clapperboard,
  Eye,
  Lightbulb,
  Pencil,
  Plus,
  Redo2,
  RotateCcw,
  Trophy,
  Undo2,
} from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { Menu, type MenuItem } from "../ui/Menu.tsx";
import type { PlaySession } from "./session.ts";

function MoreMenu({ session }: { session: PlaySession }): JSX.Element {
  const { isWon, isResultClosed } = session;
  const showResult = (): void => {
    isResultClosed.value = false;
  };
  const whilePlaying: MenuItem[] = [
    { label: "Restart", icon: RotateCcw, run: () => session.store.restart() },
    { label: "Edit the puzzle", icon: Pencil, run: () => session.edit() },
    isWon.value
      ? { label: "Show the result", icon: Trophy, disabled: !isResultClosed.value, run: showResult }
      : {
          label: "Show the solution",
          icon: Eye,
          disabled: !session.isPlaying.value,
          run: () => session.showSolution(),
        },
    { label: "Watch the solver (counts as help)", icon: Clapperboard, run: () => session.watchSolver() },
  ];
  const own = session.play.menu().map((item) => (session.paused.value ? { ...item, disabled: true } : item));
  return <Menu label="More" items={[...own, ...(session.editing.value ? [] : whilePlaying)]} />;
}

export function Actions({ session }: { session: PlaySession }): JSX.Element {
  const { store, play, dialog } = session;
  const opening = (name: "today" | "new") => (): void => {
    dialog.value = name;
  };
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
          disabled={!session.isPlaying.value}
          onClick={() => session.hint()}
        />
      )}
      <Button label="Today" icon={CalendarDays} onClick={opening("today")} />
      <Button label="New" icon={Plus} onClick={opening("new")} />
      <MoreMenu session={session} />
    </fieldset>
  );
}
