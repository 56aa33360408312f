// Asking for numbers: a board's size, and a square. Nothing happens until a button is pressed, and
// the browser refuses a number that is out of range.

import type { JSX, TargetedSubmitEvent } from "preact";
import { freshSeed } from "../../../state/format.ts";
import { Dialog } from "../../../ui/Dialog.tsx";
import { Field } from "../../../ui/fields.tsx";
import type { Job } from "../../../worker/task.ts";
import { BLANK, type Game, gameOf, MAX_DRAWN, rowAndColumn } from "../game.ts";
import type { PlayState } from "../state.ts";

const SMALLEST = 4;

interface FormProps {
  fields: readonly { label: string; value: number; min: number; max: number }[];
  /** Each is given the fields' numbers. Enter presses the first. */
  buttons: Readonly<Record<string, (...numbers: number[]) => void>>;
}

function NumberForm({ fields, buttons }: FormProps): JSX.Element {
  const submit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const numbers = Array.from(new FormData(event.currentTarget).values(), Number);
    buttons[event.submitter?.textContent ?? ""]?.(...numbers);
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
        {Object.keys(buttons).map((label) => (
          <button key={label} type="submit" class="button">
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
  const value = Math.max(SMALLEST, Math.min(size, MAX_DRAWN));
  return (
    <NumberForm
      fields={[{ label: "Board size", value, min: SMALLEST, max: MAX_DRAWN }]}
      buttons={{
        "Empty board": (n) => start(async () => ({ ...BLANK, n })),
        "With some queens": (n) =>
          start(async ({ workers, signal }) =>
            gameOf(await workers.background().run("queensChallenge", [n, freshSeed()], { signal })),
          ),
      }}
    />
  );
}

/** Reaches any square without aiming, as a screen reader on a phone must. */
export function SquareDialog({ context, position, moves, cursor, isChoosingSquare }: PlayState): JSX.Element {
  const n = position.size.value;
  const [row, column] = rowAndColumn(n, cursor.square.value);
  const close = (): void => {
    isChoosingSquare.value = false;
  };
  const goAnd =
    (act?: (square: number) => void) =>
    (row: number, column: number): void => {
      close();
      cursor.jumpTo((row - 1) * n + column - 1);
      act?.(cursor.square.value);
    };
  return (
    <Dialog title="Go to a square" onClose={close}>
      <NumberForm
        fields={[
          { label: "Row", value: row + 1, min: 1, max: n },
          { label: "Column", value: column + 1, min: 1, max: n },
        ]}
        buttons={{
          Go: goAnd(),
          "Place or lift": goAnd((square) => moves.toggleQueen(square)),
          [context.editing.value ? "Block or free" : "Cross or clear"]: goAnd((square) =>
            moves.toggleMark(square),
          ),
        }}
      />
    </Dialog>
  );
}
