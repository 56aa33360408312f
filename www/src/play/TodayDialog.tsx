// Today's puzzles, the earlier days, and the statistics.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { Calendar } from "./Calendar.tsx";
import { TodayCards } from "./DayCard.tsx";
import type { Daily } from "./daily.ts";
import { Statistics } from "./Statistics.tsx";
import type { PartProps } from "./session.ts";
import { Week } from "./Week.tsx";
import { formatDay } from "./wording.ts";
import "./dialogs.css";

const TABS = [
  ["puzzles", "Puzzles"],
  ["calendar", "Calendar"],
  ["statistics", "Statistics"],
] as const;

export function TodayDialog({ session, onClose }: PartProps): JSX.Element {
  const [tab, setTab] = useState<(typeof TABS)[number][0]>("puzzles");
  const today = session.store.results.today.value;
  const choose = (daily: Daily): void => {
    onClose();
    session.goToDaily(daily);
  };
  return (
    <Dialog title={`Today, ${formatDay(today, { month: "long", day: "numeric" })}`} onClose={onClose}>
      <Tabs label="View" tabs={TABS} selected={tab} onSelect={setTab} />
      {tab === "puzzles" && (
        <>
          <TodayCards session={session} onChoose={choose} />
          <Week session={session} />
          <p class="muted">
            Everyone gets the same puzzles. To keep a streak, begin any level on its day and solve it, without
            the solver, by the end of the next.
          </p>
        </>
      )}
      {tab === "calendar" && <Calendar session={session} onChoose={choose} />}
      {tab === "statistics" && <Statistics session={session} />}
    </Dialog>
  );
}
