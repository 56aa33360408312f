// Asking for numbers: a board's size, and a square. Nothing happens until a button is pressed, and
// the browser refuses a number that is out of range.
import type { JSX, TargetedSubmitEvent } from "preact";
import { freshSeed } from "../../state/ids.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { Field } from "../../ui/fields.tsx";
import type { Job } from "../../worker/task.ts";
import { jumpTo, toggleMark, toggleQueen } from "./actions.ts";
import { BLANK, type Game, gameOf, MAX_DRAWN, rowAndColumn } from "./game.ts";
import type { PlayState } from "./state.ts";

const SMALLEST_SIZE = 4;

interface FormProps {
  fields: readonly { label: string; value: number; min: number; max: number }[];
  /** Each is given the fields' numbers. Enter presses the first. */
  buttons: readonly { label: string; run(...numbers: number[]): void }[];
}

function NumberForm({ fields, buttons }: FormProps): JSX.Element {
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const numbers = Array.from(new FormData(event.currentTarget).values(), Number);
    buttons[Number(event.submitter?.dataset.index)]?.run(...numbers);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row">
        {fields.map(({ label, value, min, max }) => (
          <Field key={label} label={label}>
            <input type="number" name={label} required min={min} max={max} defaultValue={String(value)} />
          </Field>
        ))}
      </div>
      <div class="row">
        {buttons.map(({ label }, index) => (
          <button key={label} type="submit" class="button" data-index={index}>
            {label}
          </button>
        ))}
      </div>
    </form>
  );
}

interface ChoiceProps {
  /** The size of the board in play. */
  size: number;
  start(make: (job: Job) => Promise<Game>): void;
}

export function CustomChoice({ size, start }: ChoiceProps): JSX.Element {
  const value = Math.max(SMALLEST_SIZE, Math.min(size, MAX_DRAWN));
  return (
    <NumberForm
      fields={[{ label: "Board size", value, min: SMALLEST_SIZE, max: MAX_DRAWN }]}
      buttons={[
        { label: "Empty board", run: (n) => start(async () => ({ ...BLANK, n })) },
        {
          label: "With some queens",
          run: (n) =>
            start(async ({ workers, signal }) =>
              gameOf(await workers.background().run("queensChallenge", [n, freshSeed()], { signal })),
            ),
        },
      ]}
    />
  );
}

/** Reaches a square by its numbers, for those who cannot point at it, as with a phone's screen reader. */
export function SquareDialog({ state }: { state: PlayState }): JSX.Element {
  const n = state.size.value;
  const [row, column] = rowAndColumn(n, state.cursor.value);
  const close = (): void => {
    state.isChoosingSquare.value = false;
  };
  const goAnd =
    (act?: (state: PlayState, square: number) => void) =>
    (row: number, column: number): void => {
      close();
      jumpTo(state, (row - 1) * n + column - 1);
      act?.(state, state.cursor.value);
    };
  return (
    <Dialog title="Go to a square" onClose={close}>
      <NumberForm
        fields={[
          { label: "Row", value: row + 1, min: 1, max: n },
          { label: "Column", value: column + 1, min: 1, max: n },
        ]}
        buttons={[
          { label: "Go", run: goAnd() },
          { label: "Place or lift", run: goAnd(toggleQueen) },
          { label: state.editing.value ? "Block or free" : "Cross or clear", run: goAnd(toggleMark) },
        ]}
      />
    </Dialog>
  );
}
