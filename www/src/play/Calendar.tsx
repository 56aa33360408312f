// A month of one puzzle, with a mark for each level of each day. The chosen day's levels are under it.
import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { addDays } from "../state/days.ts";
import { Button } from "../ui/Button.tsx";
import { ARROWS } from "../ui/keys.ts";
import { DayCard, stageOf } from "./DayCard.tsx";
import { type Daily, resultOf } from "./daily.ts";
import type { PlaySession } from "./session.ts";
import { formatDay } from "./wording.ts";

const WEEKDAYS = ["Mo", "Tu", "We", "Th", "Fr", "Sa", "Su"];

interface Props {
  session: PlaySession;
  onChoose: (daily: Daily) => void;
}

export function Calendar({ session, onChoose }: Props): JSX.Element {
  const { puzzle, store } = session;
  const today = store.results.today.value;
  const [chosen, setChosen] = useState(store.facts.peek().daily ?? today);
  const month = chosen.slice(0, 7);
  const first = `${month}-01`;
  const days = Array.from({ length: 31 }, (_, index) => addDays(first, index));
  const nextMonth = `${addDays(first, 31).slice(0, 7)}-01`;

  const chosenButton = useRef<HTMLButtonElement>(null);
  const isMovingByKey = useRef(false);
  useLayoutEffect(() => {
    if (isMovingByKey.current) chosenButton.current?.focus();
    isMovingByKey.current = false;
  }, [chosen]);
  const moveByKey = (event: KeyboardEvent): void => {
    const [rows, columns] = ARROWS[event.key] ?? [0, 0];
    const day = addDays(chosen, rows * WEEKDAYS.length + columns);
    if (day === chosen || (day > today && day > chosen)) return;
    event.preventDefault();
    isMovingByKey.current = true;
    setChosen(day);
  };

  const dayButton = (day: string): JSX.Element => {
    const stages = puzzle.levels.map((level) => stageOf(resultOf(store.results, { puzzle, day, level })));
    const won = stages.filter((stage) => stage === "won").length;
    const date = formatDay(day, { month: "long", day: "numeric" });
    return (
      <button
        key={day}
        ref={day === chosen ? chosenButton : undefined}
        type="button"
        class={won > 0 ? "won" : undefined}
        style={day === first ? { gridColumn: new Date(first).getUTCDay() || WEEKDAYS.length } : undefined}
        aria-label={won > 0 ? `${date}, ${won} of ${stages.length} solved` : date}
        aria-pressed={day === chosen}
        aria-current={day === today ? "date" : undefined}
        disabled={day > today && day !== chosen}
        tabIndex={day === chosen ? 0 : -1}
        onClick={() => setChosen(day)}
        onKeyDown={moveByKey}
      >
        {Number(day.slice(8))}
        <span class="calendar-marks">
          {stages.some((stage) => stage !== "new") && stages.map((stage, at) => <i key={at} class={stage} />)}
        </span>
      </button>
    );
  };
  return (
    <div class="calendar">
      <div class="row spread">
        <Button
          label="Previous month"
          icon={ChevronLeft}
          iconOnly
          look="quiet"
          onClick={() => setChosen(addDays(first, -1))}
        />
        <h3 aria-live="polite">{formatDay(first, { month: "long", year: "numeric" })}</h3>
        <Button
          label="Next month"
          icon={ChevronRight}
          iconOnly
          look="quiet"
          disabled={nextMonth > today}
          onClick={() => setChosen(nextMonth)}
        />
      </div>
      <fieldset class="calendar-days" aria-label="Days">
        {WEEKDAYS.map((name) => (
          <span key={name} aria-hidden="true">
            {name}
          </span>
        ))}
        {days.filter((day) => day < nextMonth).map(dayButton)}
      </fieldset>
      <DayCard session={session} puzzle={puzzle} day={chosen} onChoose={onChoose} />
    </div>
  );
}
