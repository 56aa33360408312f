// The keypad, with the switch for what it writes, or in the editor the buttons that change signs.
import { ArrowDown, ArrowRight, Check, Delete, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { Segmented } from "../../ui/fields.tsx";
import { cycleSign, edgeToward, pressKeypad } from "./actions.ts";
import { BLANK, countOf } from "./game.ts";
import { DIGITS } from "./parts/geometry.ts";
import { COLOURS } from "./parts/signs.ts";
import type { Pen, PlayState } from "./state.ts";

interface Props {
  state: PlayState;
}

const PENS: readonly (readonly [Pen, string])[] = [
  ["digit", "Digit"],
  ["centre", "Marks"],
  ["corner", "Corner"],
  ["colour", "Colour"],
];

function signProps(state: PlayState, side: "right" | "below"): { disabled: boolean; onClick(): void } {
  const edge = edgeToward(state, side);
  return { disabled: !edge, onClick: () => cycleSign(state, edge) };
}

function Key({ state, digit }: Props & { digit: number }): JSX.Element {
  const colour = state.pen.value === "colour" ? COLOURS[digit] : undefined;
  const isUsedUp = !colour && countOf(state.store.game.value, digit) >= 9;
  return (
    <button
      type="button"
      class={isUsedUp ? "button used-up" : "button"}
      title={isUsedUp ? "All nine are placed" : colour?.name}
      style={{ "--ground": colour?.ground }}
      aria-pressed={state.held.value === digit || undefined}
      onClick={() => pressKeypad(state, digit)}
    >
      {digit}
      {isUsedUp && <Check size={12} strokeWidth={3} aria-hidden="true" />}
    </button>
  );
}

export function Panel({ state }: Props): JSX.Element {
  const pen = state.pen.value;
  const choosePen = (chosen: Pen): void => {
    state.pen.value = chosen === pen ? "digit" : chosen;
  };
  return (
    <div class="sd-panel">
      <fieldset class={`sd-keypad ${pen}`} aria-label="Keypad" translate={false}>
        {DIGITS.map((digit) => (
          <Key key={digit} state={state} digit={digit} />
        ))}
      </fieldset>
      {state.editing.value ? (
        <div class="sd-pens play-tools">
          <fieldset aria-label="Change a sign of the selected cell">
            <Button label="Right" icon={ArrowRight} {...signProps(state, "right")} />
            <Button label="Below" icon={ArrowDown} {...signProps(state, "below")} />
          </fieldset>
        </div>
      ) : (
        <div class="sd-pens">
          <Segmented label="What the keypad writes" options={PENS} value={pen} onChange={choosePen} />
        </div>
      )}
      <Button
        label="Erase"
        icon={Delete}
        pressed={state.held.value === 0 || undefined}
        onClick={() => pressKeypad(state, 0)}
      />
    </div>
  );
}

export function Tool({ state }: Props): JSX.Element | null {
  const { store, editing } = state;
  return editing.value ? <Button label="Clear" icon={Trash2} onClick={() => store.move(BLANK)} /> : null;
}
