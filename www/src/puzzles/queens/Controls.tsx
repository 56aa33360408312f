// The Play panel.
import { Eraser, Pin, PinOff, Shuffle, X } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { Checkbox, NumberField, Segmented, Select } from "../../ui/fields.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { useReveal } from "../../ui/reveal.ts";
import { clockTime, Timer } from "../../ui/Timer.tsx";
import { advice, cancel, dismissAdvice, progress } from "./advice.ts";
import { countWays } from "./counting.ts";
import { MAX_DRAWN, rowAndColumn } from "./game.ts";
import { cursorShown, goTo } from "./input.ts";
import { applyTool, clearBoard, cursor, pin, showAttacked, startEmpty, tool, unpin, won } from "./moves.ts";
import { hasBoard, queenCount, size, solved, store } from "./position.ts";
import { askIfFinishable, finishBoard, STRATEGIES, startChallenge, strategy } from "./questions.ts";

const SMALLEST = 4;

function Completion(): JSX.Element {
  const n = size.value;
  const seconds = store.seconds.value;
  return (
    <div class="card accent row spread">
      <p>
        <strong>Solved{won.value && seconds > 0 && ` in ${clockTime(seconds)}`}.</strong> No queen attacks
        another.
      </p>
      {n >= SMALLEST && n < MAX_DRAWN && (
        <Button label={`Try ${n + 1}×${n + 1}`} look="primary" onClick={() => startEmpty(n + 1)} />
      )}
    </div>
  );
}

function AdviceCard(): JSX.Element | null {
  if (progress.value) return <Progress {...progress.value} onCancel={cancel} />;
  if (!advice.value) return solved.value ? <Completion /> : null;
  const { verdict, text, isBad, next } = advice.value;
  return (
    <div class={`card queens-advice ${isBad ? "danger" : "accent"}`}>
      <p>
        {verdict && <strong>{verdict} </strong>}
        {text}
      </p>
      <Button label="Dismiss" icon={X} iconOnly look="quiet" onClick={dismissAdvice} />
      {next && <Button label={next.label} onClick={next.run} />}
    </div>
  );
}

function Answer(): JSX.Element {
  const box = useReveal<HTMLElement>(progress.value ? "working" : advice.value);
  return (
    <section ref={box} class="queens-answer" aria-label="Answer">
      <AdviceCard />
    </section>
  );
}

/** Reaches any square without aiming, as a screen reader on a phone must. */
function SquareByNumber(): JSX.Element {
  const n = size.value;
  const [row, column] = rowAndColumn(n, cursor.value);
  const go = (square: number): void => {
    cursorShown.value = true;
    goTo(square);
  };
  return (
    <details class="queens-by-number">
      <summary>Choose a square by number</summary>
      <div class="row">
        <NumberField
          label="Row"
          min={1}
          max={n}
          value={row + 1}
          onChange={(to) => go((to - 1) * n + column)}
        />
        <NumberField
          label="Column"
          min={1}
          max={n}
          value={column + 1}
          onChange={(to) => go(row * n + to - 1)}
        />
        <Button
          label={tool.value === "queen" ? "Place or lift" : "Block or free"}
          onClick={() => applyTool(cursor.value)}
        />
      </div>
    </details>
  );
}

function SizeField(): JSX.Element {
  return (
    <NumberField label="Board size" min={SMALLEST} max={MAX_DRAWN} value={size.value} onChange={startEmpty} />
  );
}

export function Controls(): JSX.Element {
  if (!hasBoard.value) {
    return (
      <>
        <p class="muted">To play by hand, choose a size up to {MAX_DRAWN}.</p>
        <SizeField />
      </>
    );
  }
  const { n, given, queens, blocked } = store.game.value;
  return (
    <>
      <div class="queens-tools">
        <Segmented
          label="Tool"
          options={[
            ["queen", "Queen"],
            ["block", "Block"],
          ]}
          value={tool.value}
          onChange={(chosen) => {
            tool.value = chosen;
          }}
        />
        <Checkbox
          label="Show attacked"
          checked={showAttacked.value}
          onChange={(checked) => {
            showAttacked.value = checked;
          }}
        />
        <Timer store={store} running={!solved.value && queens.length > 0} />
      </div>
      <div class="queens-thirds">
        <Button label="Can this be finished?" onClick={askIfFinishable} />
        <Button label={solved.value ? "Find another way" : "Finish it for me"} onClick={finishBoard} />
        <Button label="Count the ways" onClick={countWays} />
      </div>
      <Answer />
      <Select
        label="Finish with"
        options={STRATEGIES.map(({ id, label }) => [id, label] as const)}
        value={strategy.value}
        onChange={(id) => {
          strategy.value = id;
        }}
      />
      <div class="row">
        <SizeField />
        <Button label="New challenge" icon={Shuffle} disabled={n < SMALLEST} onClick={startChallenge} />
      </div>
      <div class="queens-thirds">
        <Button
          label="Clear"
          icon={Eraser}
          disabled={queens.length + blocked.length === 0}
          onClick={clearBoard}
        />
        <Button label="Pin queens" icon={Pin} disabled={queens.length === 0} onClick={pin} />
        <Button
          label="Unpin"
          icon={PinOff}
          disabled={given.length === 0 || queenCount.value > n}
          onClick={unpin}
        />
      </div>
      <SquareByNumber />
    </>
  );
}
