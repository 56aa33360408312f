// The panel for changing the givens and the list.
import { Check } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useId, useMemo, useRef } from "preact/hooks";
import { Button } from "../../ui/Button.tsx";
import { counted } from "../../ui/figures.ts";
import { draftGiven, givenDrafts, listDraft, type Refusal, setGiven, setList } from "./edits.ts";
import { cellName, store } from "./game.ts";
import { cursor, editing } from "./hand.ts";
import { focusCell } from "./keyboard.ts";

function Refused({ where, refusal }: { where: string; refusal: Refusal }): JSX.Element {
  return (
    <p class="card danger" role="alert">
      {where}: {refusal.message}.
    </p>
  );
}

function GivenField(): JSX.Element {
  const [game, cell, id] = [store.game.value, cursor.value ?? 0, useId()];
  const draft = givenDrafts.value.get(cell);
  const commit = (): void => {
    const latest = givenDrafts.peek().get(cell);
    if (latest) setGiven([cell], latest.text);
  };
  return (
    <>
      <div class="row">
        <div class="field">
          <label for={id}>Given in {cellName(game, cell)}</label>
          <input
            id={id}
            class="sg-given"
            type="text"
            autocomplete="off"
            placeholder="empty"
            value={draft?.text ?? (game.givens[cell] || "")}
            aria-invalid={draft?.refusal !== undefined}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => draftGiven(cell, { text: event.currentTarget.value })}
            onBlur={commit}
            onKeyDown={(event) => {
              if (event.key === "Escape") draftGiven(cell, null);
              if (event.key === "Enter" || event.key === "Escape") focusCell();
            }}
          />
        </div>
        <Button label="Empty all cells" onClick={() => setGiven([...game.givens.keys()], "")} />
      </div>
      {[...givenDrafts.value].map(
        ([at, { refusal }]) =>
          refusal &&
          at < game.givens.length && <Refused key={at} where={cellName(game, at)} refusal={refusal} />,
      )}
    </>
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

function ListField(): JSX.Element {
  const [{ list }, draft, id] = [store.game.value, listDraft.value, useId()];
  const field = useRef<HTMLTextAreaElement>(null);
  const written = useMemo(() => list.join(" "), [list]);
  const place = draft?.refusal?.place;
  useEffect(() => {
    if (place && field.current) select(field.current, place);
  }, [place]);
  const revert = (): void => {
    listDraft.value = null;
  };
  return (
    <>
      <div class="field">
        <label for={id}>List ({draft ? "changes not applied yet" : counted(list.length, "number")})</label>
        <textarea
          id={id}
          ref={field}
          class="sg-list"
          rows={7}
          spellcheck={false}
          value={draft?.text ?? written}
          aria-invalid={draft?.refusal !== undefined}
          onInput={(event) => {
            listDraft.value = { text: event.currentTarget.value };
          }}
        />
      </div>
      {draft?.refusal && (
        <Refused
          where={place ? `Line ${place[0]}, column ${place[1]}` : "The list"}
          refusal={draft.refusal}
        />
      )}
      <div class="row">
        <Button label="Apply list" disabled={!draft} onClick={() => draft && setList(draft.text)} />
        <Button label="Revert list" disabled={!draft} onClick={revert} />
      </div>
    </>
  );
}

export function Editor(): JSX.Element {
  const done = (): void => {
    const draft = listDraft.peek();
    const close = (): void => {
      editing.value = false;
      focusCell();
    };
    if (draft) setList(draft.text, close);
    else close();
  };
  return (
    <>
      <div class="row spread">
        <p class="muted">Choose a cell and type its given.</p>
        <Button label="Done" icon={Check} look="primary" onClick={done} />
      </div>
      <GivenField />
      <ListField />
    </>
  );
}
