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
import { COUNTS_AS_HELP } from "../puzzles/advisor.ts";
import { Button } from "../ui/Button.tsx";
import { Menu, type MenuItem } from "../ui/Menu.tsx";
import type { PlaySession } from "./session.ts";

function MoreMenu({ session }: { session: PlaySession }): JSX.Element {
  const { isWon, isResultClosed } = session;
  const showResult = (): void => {
    isResultClosed.value = false;
  };
  const note = session.store.facts.value.won ? undefined : COUNTS_AS_HELP;
  const whilePlaying: MenuItem[] = [
    { label: "Restart", icon: RotateCcw, run: () => session.store.restart() },
    { label: "Edit the puzzle", icon: Pencil, run: () => session.edit() },
    isWon.value
      ? { label: "Show the result", icon: Trophy, disabled: !isResultClosed.value, run: showResult }
      : {
          label: "Show the solution",
          note,
          icon: Eye,
          disabled: !session.isPlaying.value,
          run: () => session.showSolution(),
        },
    { label: "Watch the solver", note, icon: Clapperboard, run: () => session.watchSolver() },
  ];
  const own = session.play
    .menu()
    .map((item) => (session.isCovered.value ? { ...item, disabled: true } : item));
  return <Menu label="More" items={[...own, ...(session.editing.value ? [] : whilePlaying)]} />;
}

/** Whether an earlier day's game is under way, and none of today's puzzles of its kind is begun. */
function isTodayWaiting({ store, puzzle, isPlaying }: PlaySession): boolean {
  const today = store.results.today.value;
  const isEarlier = (store.facts.value.daily ?? today) < today;
  return (
    isPlaying.value && isEarlier && !store.results.ofKind(puzzle.kind).some(({ daily }) => daily === today)
  );
}

export function Actions({ session }: { session: PlaySession }): JSX.Element {
  const { store, play, dialog } = session;
  const isCovered = session.isCovered.value;
  const opening = (name: "today" | "new") => (): void => {
    dialog.value = name;
  };
  return (
    <fieldset class="play-actions" aria-label="Actions">
      <Button
        label="Undo"
        icon={Undo2}
        disabled={isCovered || !store.canUndo.value}
        onClick={() => session.undo()}
      />
      <Button
        label="Redo"
        icon={Redo2}
        disabled={isCovered || !store.canRedo.value}
        onClick={() => session.redo()}
      />
      <div inert={isCovered}>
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
      <Button
        label="Today"
        icon={CalendarDays}
        look={isTodayWaiting(session) ? "primary" : undefined}
        onClick={opening("today")}
      />
      <Button label="New" icon={Plus} onClick={opening("new")} />
      <MoreMenu session={session} />
    </fieldset>
  );
}
