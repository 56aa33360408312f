// The Play panel.
import { type Signal, signal } from "@preact/signals";
import {
  CornerDownLeft,
  Dices,
  Eraser,
  Lock,
  LockOpen,
  Pencil,
  Plus,
  Sparkles,
  Trophy,
  ZoomIn,
} from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { Select } from "../../ui/fields.tsx";
import { Progress } from "../../ui/Progress.tsx";
import { useReveal } from "../../ui/reveal.ts";
import { Timer } from "../../ui/Timer.tsx";
import { type Advice, advice, improve, work } from "./advice.ts";
import { score } from "./analysis.ts";
import { canEnlarge, enlarged } from "./Board.tsx";
import { Editor } from "./Editor.tsx";
import { newPuzzle } from "./edits.ts";
import { entryIn, isFree, NONE, ORDERS, store, valuesOf } from "./game.ts";
import { clear, cursor, editing, fillAtRandom, hold, takeBack, toggleLock } from "./hand.ts";
import { focusCell } from "./keyboard.ts";
import { Tray } from "./Tray.tsx";
import { verdict } from "./verdict.ts";
import "./controls.css";

const FAMILIES = [
  ["order-2", "Short decimals"],
  ["integers", "Whole numbers"],
  ["classic", "Classic sudoku"],
  ["uniform", "Uniform"],
  ["open", "Open"],
  ["no-spares", "No spares"],
  ["crowded", "Crowded"],
  ["signed", "Signed"],
  ["skewed", "Skewed"],
] as const;

const family: Signal<string> = signal(FAMILIES[0][0]);
const order: Signal<string> = signal("2");

function AdviceCard({ advice: { text, action } }: { advice: Advice }): JSX.Element {
  const card = useReveal<HTMLDivElement>(text);
  const run = (): void => {
    // The button is about to go, and would take the focus with it.
    if (card.current?.querySelector(":focus-visible")) focusCell();
    action?.run();
  };
  return (
    <div ref={card} class="card accent sg-advice">
      <p>{text}</p>
      {action && <Button label={action.label} onClick={run} />}
    </div>
  );
}

function Status(): JSX.Element | null {
  if (work.value)
    return <Progress text={work.value.text} share={work.value.share} onCancel={work.value.cancel} />;
  if (advice.value) return <AdviceCard advice={advice.value} />;
  if (!verdict.value?.earned) return null;
  return (
    <div class="card accent sg-praise">
      <Trophy size={30} aria-hidden="true" />
      <p>
        <strong>{verdict.value.title}</strong> {verdict.value.text}
      </p>
    </div>
  );
}

function Tools(): JSX.Element {
  const [game, cell] = [store.game.value, cursor.value ?? NONE];
  const [isPlaced, isLocked] = [entryIn(game, cell) !== NONE, game.locked.includes(cell)];
  const canClear = game.placed.some((entry, at) => entry !== NONE && isFree(game, at));
  const isFull = !valuesOf(game, game.placed).includes(undefined);
  return (
    <fieldset class="sg-tools" aria-label="Tools">
      <Button label="Take back" icon={CornerDownLeft} disabled={!isPlaced || isLocked} onClick={takeBack} />
      <Button
        label={isLocked ? "Unlock" : "Lock"}
        icon={isLocked ? LockOpen : Lock}
        disabled={!isPlaced}
        onClick={toggleLock}
      />
      <Button label="Fill" icon={Dices} disabled={isFull} onClick={fillAtRandom} />
      <Button label="Clear" icon={Eraser} disabled={!canClear} onClick={clear} />
      <Button label="Improve" icon={Sparkles} disabled={work.value !== null} onClick={improve} />
    </fieldset>
  );
}

function Clock(): JSX.Element {
  const { standing = "behind" } = score.value ?? {};
  return <Timer store={store} running={standing === "behind"} />;
}

function PuzzleTools(): JSX.Element {
  const edit = (): void => {
    hold(null);
    editing.value = true;
    focusCell();
  };
  const toggleSize = (): void => {
    enlarged.value = !enlarged.peek();
  };
  const setter =
    (choice: Signal<string>) =>
    (id: string): void => {
      choice.value = id;
    };
  return (
    <>
      <div class="row spread">
        <div class="row">
          <Button label="Edit puzzle" icon={Pencil} onClick={edit} />
          {canEnlarge(store.game.value) && (
            <Button label="Enlarge" icon={ZoomIn} pressed={enlarged.value} onClick={toggleSize} />
          )}
        </div>
        <Clock />
      </div>
      <div class="sg-new">
        <Select
          label="Order"
          options={ORDERS.map((each) => [String(each), `${each}: ${each ** 2}×${each ** 2}`] as const)}
          value={order.value}
          onChange={setter(order)}
        />
        <Select label="Family" options={FAMILIES} value={family.value} onChange={setter(family)} />
        <Button label="New" icon={Plus} onClick={() => newPuzzle(family.peek(), Number(order.peek()))} />
      </div>
    </>
  );
}

export function Controls(): JSX.Element {
  if (editing.value) return <Editor />;
  return (
    <>
      <Status />
      <Tray />
      <Tools />
      <PuzzleTools />
    </>
  );
}
