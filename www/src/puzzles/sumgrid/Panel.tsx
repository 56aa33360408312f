// The tray with its tools, the editor's fields, and the choice of a custom puzzle.
import { CornerDownLeft, Eraser, Lock, LockOpen, Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { freshSeed } from "../../state/ids.ts";
import { Button } from "../../ui/Button.tsx";
import { Field, Select } from "../../ui/fields.tsx";
import { counted } from "../../ui/figures.ts";
import { ARROWS } from "../../ui/keys.ts";
import type { Job } from "../../worker/task.ts";
import { generate } from "../library.ts";
import { commitTyped, erase, moveCursor, toggleLock } from "./actions.ts";
import { commitList, discardGiven } from "./editor.ts";
import { CONTEST_SAMPLE } from "./examples.ts";
import { cellName, freshGame, type Game, gameOf, NONE, placedValue, SIDES } from "./game.ts";
import { settled } from "./queue.ts";
import { improve } from "./solutions.ts";
import { letGo, type PlayState } from "./state.ts";
import { Tray } from "./Tray.tsx";

function GivenField({ state }: { state: PlayState }): JSX.Element {
  const { store } = state;
  const game = store.game.value;
  const cell = state.cursor.value ?? 0;
  const refused = state.refusedGivens.value.get(cell);
  const written = refused?.text ?? String(game.givens[cell] || "");

  const onKeyDown = (event: KeyboardEvent): void => {
    const { selectionStart, selectionEnd, value } = event.currentTarget as HTMLInputElement;
    const staysInText =
      (event.key === "ArrowLeft" && selectionStart !== 0) ||
      (event.key === "ArrowRight" && selectionEnd !== value.length);
    const step = ARROWS[event.key];
    if (step && !staysInText && !event.shiftKey) moveCursor(state, step);
    else if (event.key === "Enter") commitTyped(state);
    else if (event.key === "Escape") {
      letGo(state);
      discardGiven(state, cell);
    } else return;
    event.preventDefault();
    state.cursor.value ??= cell;
    state.focus.value = { on: "board" };
  };
  return (
    <Field label={`Given in ${cellName(game, cell)}`}>
      <input
        type="text"
        autocomplete="off"
        placeholder="empty"
        value={state.typed.value ?? written}
        aria-invalid={refused !== undefined}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => {
          state.cursor.value = cell;
          state.typed.value = event.currentTarget.value;
        }}
        onBlur={() => commitTyped(state)}
        onKeyDown={onKeyDown}
      />
    </Field>
  );
}

/** Selects the word at a line and a column, both counted from 1. */
function select(field: HTMLTextAreaElement, [line, column]: [number, number]): void {
  const lines = field.value.split("\n");
  const before = [...lines.slice(0, line - 1), [...(lines[line - 1] ?? "")].slice(0, column - 1).join("")];
  const start = before.join("\n").length;
  // Focusing afterwards is what scrolls the selection into view.
  field.setSelectionRange(start, start + field.value.slice(start).search(/\s|$/));
  field.focus();
}

function ListField({ state }: { state: PlayState }): JSX.Element {
  const { store } = state;
  const { list } = store.game.value;
  const draft = state.listDraft.value;
  const field = useRef<HTMLTextAreaElement>(null);
  const written = useMemo(() => list.join(" "), [list]);
  const refusal = draft?.refusal;
  useEffect(() => {
    if (refusal?.place && field.current) select(field.current, refusal.place);
  }, [refusal]);
  return (
    <Field label={`List (${draft ? "being changed" : counted(list.length, "number")})`}>
      <textarea
        ref={field}
        spellcheck={false}
        value={draft?.text ?? written}
        aria-invalid={refusal !== undefined}
        onInput={(event) => {
          state.listDraft.value = { text: event.currentTarget.value };
        }}
        onBlur={() => commitList(state)}
      />
    </Field>
  );
}

export function Panel({ state }: { state: PlayState }): JSX.Element {
  const { store, advisor, editing } = state;
  if (editing.value) {
    return (
      <div class="sg-editor">
        <GivenField state={state} />
        <ListField state={state} />
      </div>
    );
  }
  const game = store.game.value;
  const cell = state.cursor.value ?? NONE;
  const isLocked = game.locked.includes(cell);
  // A level has one answer, so there is nothing to improve on, and the tray gets the room.
  const hasTools = !game.level || game.locked.length > 0;
  return (
    <div class="sg-panel">
      <Tray key={store.id.value} state={state} />
      {hasTools && (
        <div class="sg-tools">
          <Button
            label={isLocked ? "Unlock" : "Lock"}
            icon={isLocked ? LockOpen : Lock}
            disabled={placedValue(game, cell) === undefined}
            onClick={() => toggleLock(state)}
          />
          <Button
            label="Improve for me"
            icon={Sparkles}
            disabled={advisor.task.progress.value !== null}
            onClick={() => settled(state).then(() => improve(state))}
          />
        </div>
      )}
    </div>
  );
}

export function Tool({ state }: { state: PlayState }): JSX.Element {
  const game = state.store.game.value;
  const cell = state.cursor.value ?? NONE;
  const onClick = (): void => erase(state);
  if (state.editing.value) return <Button label="Empty" icon={Eraser} onClick={onClick} />;
  const isEmpty = placedValue(game, cell) === undefined;
  return <Button label="Remove" icon={CornerDownLeft} disabled={isEmpty} onClick={onClick} />;
}

/** The generator's kinds of numbers, each with its label. */
const NUMBERS = [
  ["order-2", "Short decimals"],
  ["integers", "Whole numbers, 1 to 30"],
  ["classic", "A sudoku and its missing digits"],
  ["uniform", "Decimals, with some to spare"],
  ["open", "Decimals, with few givens"],
  ["no-spares", "Decimals, with none to spare"],
  ["crowded", "Decimals, with many givens"],
  ["signed", "Positive and negative"],
  ["skewed", "Mostly small, a few large"],
  ["two-clusters", "Small and large, none between"],
  ["few-values", "A few values, many times each"],
] as const;

export function CustomChoice({ start }: { start(make: (job: Job) => Promise<Game>): void }): JSX.Element {
  const [numbers, setNumbers] = useState<string>(NUMBERS[0][0]);
  const [side, setSide] = useState("4");
  const make = async (job: Job): Promise<Game> => {
    const options = { family: numbers, order: Math.sqrt(Number(side)), seed: freshSeed() };
    return gameOf({ sumgrid: await generate("sumgrid", options, job) });
  };
  const sizes = SIDES.map((each) => [String(each), `${each}×${each}`] as const);
  return (
    <>
      <div class="row">
        <Select label="Size" options={sizes} value={side} onChange={setSide} />
        <Select label="Numbers" options={NUMBERS} value={numbers} onChange={setNumbers} />
      </div>
      <div class="row">
        <Button label="Start" look="primary" onClick={() => start(make)} />
        <Button label="The contest's sample" onClick={() => start(async () => freshGame(CONTEST_SAMPLE))} />
      </div>
    </>
  );
}
