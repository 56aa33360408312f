// Labelled form controls.
import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps<Id extends string> {
  label: string;
  options: readonly (readonly [id: Id, label: string])[];
  value: Id;
  onChange: (id: Id) => void;
}

export function Select<Id extends string>({ label, options, value, onChange }: ChoiceProps<Id>): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Id)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** A few choices, all in view. */
export function Segmented<Id extends string>({
  label,
  options,
  value,
  onChange,
}: ChoiceProps<Id>): JSX.Element {
  return (
    <fieldset class="segmented" aria-label={label}>
      {options.map(([option, name]) => (
        <button key={option} type="button" aria-pressed={option === value} onClick={() => onChange(option)}>
          {name}
        </button>
      ))}
    </fieldset>
  );
}

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, checked, onChange }: CheckboxProps): JSX.Element {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  allowsFractions?: boolean;
  onChange: (value: number) => void;
}

/** A number, by default whole. One out of range stays in the field, with the browser's own message. */
export function NumberField({ label, value, min, max, allowsFractions, onChange }: NumberProps): JSX.Element {
  const id = useId();
  const commit = (input: HTMLInputElement): void => {
    if (input.reportValidity()) onChange(input.valueAsNumber);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        // Uncontrolled, so that a redraw never wipes what is being typed.
        ref={(input) => {
          if (input && input.defaultValue !== String(value)) input.value = input.defaultValue = String(value);
        }}
        type="number"
        required
        step={allowsFractions ? "any" : 1}
        min={min}
        max={max}
        onChange={(event) => commit(event.currentTarget)}
      />
    </div>
  );
}

interface OptionalNumberProps {
  label: string;
  value: number | undefined;
  /** What leaving it empty means. */
  unset: string;
  min?: number;
  max?: number;
  isWhole?: boolean;
  disabled?: boolean;
  onChange: (value: number | undefined) => void;
}

/** A number that may be left out. One that is not allowed counts as left out, and the field says why. */
export function OptionalNumber({
  label,
  value,
  unset,
  min,
  max,
  isWhole,
  disabled,
  onChange,
}: OptionalNumberProps): JSX.Element {
  const id = useId();
  const commit = (input: HTMLInputElement): void =>
    onChange(input.value !== "" && input.reportValidity() ? input.valueAsNumber : undefined);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="number"
        step={isWhole ? 1 : "any"}
        min={min}
        max={max}
        placeholder={unset}
        disabled={disabled}
        defaultValue={value}
        onInput={(event) => commit(event.currentTarget)}
      />
    </div>
  );
}
