// The keypad, with the pens beside it, or in the editor the buttons that change signs.
import { ArrowDown, ArrowRight, Delete, Palette, Pencil, Superscript, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { cycleSign, edgeToward, pressKeypad, togglePen } from "./actions.ts";
import { BLANK, countOf } from "./game.ts";
import { DIGITS } from "./parts/geometry.ts";
import { COLOURS } from "./parts/signs.ts";
import type { Pen, PlayState } from "./state.ts";

interface Props {
  state: PlayState;
}

function penProps(state: PlayState, pen: Pen): { pressed: boolean; onClick(): void } {
  return { pressed: state.pen.value === pen, onClick: () => togglePen(state, pen) };
}

function signProps(state: PlayState, side: "right" | "below"): { disabled: boolean; onClick(): void } {
  const edge = edgeToward(state, side);
  return { disabled: !edge, onClick: () => cycleSign(state, edge) };
}

export function Panel({ state }: Props): JSX.Element {
  const { store, editing } = state;
  const pen = state.pen.value;
  const held = state.held.value;
  return (
    <div class="sd-panel">
      <fieldset class={`sd-keypad ${pen}`} aria-label="Keypad">
        {DIGITS.map((digit) => (
          <button
            key={digit}
            type="button"
            class={`button ${pen !== "colour" && countOf(store.game.value, digit) >= 9 ? "used-up" : ""}`}
            title={pen === "colour" ? COLOURS[digit]?.name : undefined}
            style={{ "--ground": COLOURS[digit]?.ground }}
            aria-pressed={held === digit || undefined}
            onClick={() => pressKeypad(state, digit)}
          >
            {digit}
          </button>
        ))}
        <Button
          label="Erase"
          icon={Delete}
          iconOnly
          pressed={held === 0 || undefined}
          onClick={() => pressKeypad(state, 0)}
        />
      </fieldset>
      {editing.value ? (
        <fieldset class="sd-pens play-tools" aria-label="Change a sign of the selected cell">
          <Button label="Right" icon={ArrowRight} {...signProps(state, "right")} />
          <Button label="Below" icon={ArrowDown} {...signProps(state, "below")} />
        </fieldset>
      ) : (
        <div class="sd-pens play-tools">
          <Button label="Corner" icon={Superscript} {...penProps(state, "corner")} />
          <Button label="Colour" icon={Palette} {...penProps(state, "colour")} />
        </div>
      )}
    </div>
  );
}

export function Tool({ state }: Props): JSX.Element {
  const { store, editing } = state;
  if (editing.value) return <Button label="Clear" icon={Trash2} onClick={() => store.move(BLANK)} />;
  return <Button label="Marks" icon={Pencil} {...penProps(state, "centre")} />;
}
