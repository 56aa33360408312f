// The Play panel: the keypad, then either the game's tools or the editor's.
import { Check, Delete, PartyPopper, Pencil, RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { announce } from "../../state/notices.ts";
import { Button } from "../../ui/Button.tsx";
import { Checkbox, Segmented } from "../../ui/fields.tsx";
import { counted } from "../../ui/figures.ts";
import { Progress } from "../../ui/Progress.tsx";
import { clockTime, Timer } from "../../ui/Timer.tsx";
import type { SumdokuLevel, SumdokuSurveyReport } from "../../worker/protocol.ts";
import { BLANK, digitAt, filledCount, LEVELS, NO_PROGRESS, store, titleOf } from "./game.ts";
import { CELLS, DIGITS, digitsOf } from "./geometry.ts";
import { HintCard } from "./HintCard.tsx";
import { lesson } from "./hints.ts";
import { enter, generating, newPuzzle } from "./moves.ts";
import { editing, mode, shownGame, slowSurvey, solved, survey } from "./session.ts";
import "./panel.css";

function setEditing(on: boolean): void {
  editing.value = on;
}

function Keypad(): JSX.Element {
  const game = shownGame.value;
  const isUsedUp = (digit: number): boolean =>
    CELLS.filter((cell) => digitAt(game, cell) === digit).length >= 9;
  return (
    <fieldset class={`sd-keypad ${editing.value ? "digit" : mode.value}`} aria-label="Keypad">
      {DIGITS.map((digit) => (
        <button
          key={digit}
          type="button"
          class={`button ${isUsedUp(digit) ? "used-up" : ""}`}
          onClick={() => enter(digit)}
        >
          {digit}
        </button>
      ))}
      <Button label="Erase" icon={Delete} iconOnly onClick={() => enter(0)} />
    </fieldset>
  );
}

function Victory(): JSX.Element {
  const { revealed, level } = store.game.value;
  return (
    <section class="card accent sd-news" aria-label="Result">
      <div class="sd-news-head">
        {!revealed && <PartyPopper aria-hidden="true" />}
        <h2 class="sd-victory">
          {revealed ? "Solved for you" : `Solved in ${clockTime(store.seconds.value)}`}
        </h2>
        <Button label="Play another" look="primary" onClick={() => newPuzzle(level || "hard")} />
      </div>
      <p>
        {revealed
          ? "This is the smallest solution. Undo brings your game back."
          : "Every row, column, box and sum holds."}
      </p>
    </section>
  );
}

function NewPuzzle(): JSX.Element {
  return (
    <fieldset class="sd-levels" aria-busy={generating.value}>
      <legend class="muted">New puzzle</legend>
      {(Object.entries(LEVELS) as [SumdokuLevel, string][]).map(([level, name]) => (
        <Button key={level} label={name} disabled={generating.value} onClick={() => newPuzzle(level)} />
      ))}
    </fieldset>
  );
}

function Tips(): JSX.Element {
  return (
    <details class="sd-tips muted" open>
      <summary>Where to start</summary>
      <ul>
        <li>
          A glyph is about the sum, never about which cell is larger: 7 &lt; 2 is right, as 7 + 2 is below 10.
        </li>
        <li>An = joins 1 and 9, 2 and 8, 3 and 7, or 4 and 6.</li>
        <li>
          9 never touches &lt;, 1 never touches &gt;, and 5 never touches =. Where can they go in each box?
        </li>
      </ul>
    </details>
  );
}

function Playing(): JSX.Element {
  const game = store.game.value;
  return (
    <>
      {!solved.value && <Keypad />}
      {!solved.value && (
        <Segmented
          label="Keys write"
          options={[
            ["digit", "Digit"],
            ["corner", "Corner mark"],
            ["centre", "Centre mark"],
          ]}
          value={mode.value}
          onChange={(chosen) => {
            mode.value = chosen;
          }}
        />
      )}
      {solved.value ? <Victory /> : lesson.value && <HintCard {...lesson.value} />}
      <div class="row spread">
        <Checkbox
          label="Automatic candidates"
          checked={game.auto}
          onChange={(auto) => store.move({ auto })}
        />
        <span class="sd-tools">
          <Button label="Restart" icon={RotateCcw} look="quiet" onClick={() => store.move(NO_PROGRESS)} />
          <Button label="Edit" icon={Pencil} look="quiet" onClick={() => setEditing(true)} />
        </span>
      </div>
      <NewPuzzle />
      {!lesson.value && !solved.value && <Tips />}
    </>
  );
}

function findings(report: SumdokuSurveyReport): [headline: string, detail: string] {
  const { count, exact, level, candidates, clashingEdges, clashingCells } = report;
  const undecided = candidates.filter((mask) => digitsOf(mask).length > 1).length;
  const clashing = clashingEdges.length + clashingCells.length;
  const where = undecided ? `The ${undecided} shaded cells are undecided, and show what they can be.` : "";
  if (!exact && count === 0) return ["No solution found yet", ""];
  if (!exact) return [`At least ${counted(count, "solution")}`, where];
  if (count === 0)
    return ["No solution", clashing ? `The ${clashing} marked clues cannot all hold. Change one.` : ""];
  if (count > 1) return [counted(count, "solution"), where];
  return [
    "Exactly one solution",
    level ? `Difficulty: ${LEVELS[level]}.` : "Finding it takes a long search.",
  ];
}

function task({ exact, count }: SumdokuSurveyReport): string {
  return exact && count === 0 ? "Finding the clues that clash…" : "Searching…";
}

function Editing(): JSX.Element {
  const [report, slow] = [survey.value, slowSurvey.value];
  const [headline, detail] = report ? findings(report) : ["Counting…", ""];
  useEffect(() => {
    if (report && !report.stale) announce(`${headline}. ${detail}`);
  }, [report]);
  const failed = report?.exact && report.count === 0;
  return (
    <>
      <section
        class={`card sd-news sd-survey ${failed ? "danger" : "accent"}`}
        aria-label="Solutions"
        aria-busy={report?.stale}
      >
        <div class="sd-news-head">
          <h2>{slow ? findings(slow.report)[0] : headline}</h2>
          <Button label="Done" icon={Check} look="primary" onClick={() => setEditing(false)} />
        </div>
        {slow ? <Progress text={task(slow.report)} onCancel={slow.stop} /> : <p>{detail}</p>}
      </section>
      <Keypad />
      <p class="muted">
        Click or tap an edge to cycle its glyph through &lt;, =, &gt; and none, or press R or D for the edge
        right of the selected cell or down from it. Digits entered here are givens.
      </p>
      <div class="row">
        <Button label="Remove the givens" onClick={() => store.move({ givens: BLANK.givens, level: "" })} />
        <Button label="Start from a blank grid" onClick={() => store.start(BLANK)} />
      </div>
    </>
  );
}

export function Controls(): JSX.Element {
  const game = store.game.value;
  return (
    <>
      <div class="row spread sd-status">
        <h2>{editing.value ? "Editing" : titleOf(game)}</h2>
        <span class="muted">
          {!editing.value && `${filledCount(game)} of 81 · `}
          <Timer store={store} running={!solved.value && !editing.value} />
        </span>
      </div>
      {editing.value ? <Editing /> : <Playing />}
    </>
  );
}
