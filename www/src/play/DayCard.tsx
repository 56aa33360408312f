// One puzzle on one day: its streak, and a button for each level.
import { Circle, CircleCheck, CircleDotDashed, Eye, Flame, type LucideIcon } from "lucide-preact";
import type { JSX } from "preact";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { type Result, streakOn } from "../state/result.ts";
import { capitalised, counted } from "../ui/figures.ts";
import { type Daily, resultOf } from "./daily.ts";
import type { PlaySession } from "./session.ts";
import { dayName } from "./wording.ts";

const STAGES = {
  new: { words: "Not begun", Icon: Circle },
  begun: { words: "Begun", Icon: CircleDotDashed },
  helped: { words: "Solved with help", Icon: Eye },
  won: { words: "Solved", Icon: CircleCheck },
} satisfies Record<string, { words: string; Icon: LucideIcon }>;

export function stageOf(result: Result | undefined): keyof typeof STAGES {
  if (!result) return "new";
  if (!result.won) return "begun";
  return result.helped ? "helped" : "won";
}

interface Props {
  session: PlaySession;
  puzzle: Puzzle;
  day: string;
  onChoose: (daily: Daily) => void;
}

export function DayCard({ session, puzzle, day, onChoose }: Props): JSX.Element {
  const { results, facts, game } = session.store;
  const isToday = day === results.today.value;
  const isOwn = puzzle === session.puzzle;
  const streak = streakOn(results.ofKind(puzzle.kind), results.today.value);
  const levelOnBoard = isOwn && facts.value.daily === day ? puzzle.levelOf(game.value) : null;

  const levelButton = (level: string): JSX.Element => {
    const stage = stageOf(resultOf(results, { puzzle, day, level }));
    const { words, Icon } = STAGES[stage];
    const name = capitalised(level);
    const ownName = isToday ? `Today's ${name}` : `${name}, ${dayName(day)}`;
    return (
      <button
        key={level}
        type="button"
        class={`button day-level ${stage}`}
        aria-label={isOwn ? ownName : `${puzzle.title} ${name}`}
        aria-current={level === levelOnBoard || undefined}
        title={words}
        onClick={() => onChoose({ puzzle, day, level })}
      >
        <Icon size={18} aria-hidden="true" />
        {name}
      </button>
    );
  };
  return (
    <fieldset class="day-card" aria-label={puzzle.title}>
      <div class="day-card-name">
        <b>{puzzle.title}</b>
        {isToday ? <Streak days={streak} /> : <span class="streak">{dayName(day)}</span>}
      </div>
      {puzzle.levels.map(levelButton)}
    </fieldset>
  );
}

export function Streak({ days, isLabelled }: { days: number; isLabelled?: boolean }): JSX.Element {
  if (days === 0) return <span class="streak">No streak yet</span>;
  return (
    <span class="streak running">
      <Flame size={14} aria-hidden="true" />
      <span class={isLabelled ? undefined : "visually-hidden"}>Streak: </span>
      {counted(days, "day")}
    </span>
  );
}

/** The cards of all puzzles for today. */
export function TodayCards({ session, onChoose }: Pick<Props, "session" | "onChoose">): JSX.Element {
  const day = session.store.results.today.value;
  return (
    <>
      {Object.values(session.page.puzzles).map(({ puzzle }) => (
        <DayCard key={puzzle.kind} session={session} puzzle={puzzle} day={day} onChoose={onChoose} />
      ))}
    </>
  );
}
