// Labelled form controls.
import { cloneElement, type JSX, type VNode } from "preact";
import { useId } from "preact/hooks";

/** A control under its label. */
export function Field({ label, children }: { label: string; children: VNode }): JSX.Element {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {cloneElement(children, { id })}
    </div>
  );
}

interface ChoiceProps<Id extends string> {
  label: string;
  options: readonly (readonly [id: Id, label: string])[];
  value: Id;
  onChange: (id: Id) => void;
}

/** With `isBare`, the label is for screen readers only. */
export function Select<Id extends string>(props: ChoiceProps<Id> & { isBare?: boolean }): JSX.Element {
  const { label, options, value, onChange, isBare } = props;
  const list = (
    <select
      aria-label={isBare ? label : undefined}
      value={value}
      onChange={(event) => onChange(event.currentTarget.value as Id)}
    >
      {options.map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
  return isBare ? list : <Field label={label}>{list}</Field>;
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

interface NumberProps<Value> {
  label: string;
  value: Value;
  min?: number;
  max?: number;
  allowsFractions?: boolean;
  disabled?: boolean;
  onChange: (value: Value) => void;
}

/** A number, by default whole. One out of range stays in the field, with the browser's own message. */
export function NumberField(props: NumberProps<number>): JSX.Element {
  const { label, value, allowsFractions, onChange, ...limits } = props;
  return (
    <Field label={label}>
      <input
        {...limits}
        // Uncontrolled, so that a redraw never wipes what is being typed.
        ref={(input) => {
          if (!input || input.defaultValue === String(value)) return;
          input.defaultValue = String(value);
          input.value = String(value);
        }}
        type="number"
        required
        step={allowsFractions ? "any" : 1}
        onChange={({ currentTarget: input }) => input.reportValidity() && onChange(input.valueAsNumber)}
      />
    </Field>
  );
}

/** A number that may be left out, which `unset` explains. One that is not allowed counts as left out. */
export function OptionalNumber(props: NumberProps<number | undefined> & { unset: string }): JSX.Element {
  const { label, value, unset, allowsFractions, onChange, ...limits } = props;
  const commit = (input: HTMLInputElement): void =>
    onChange(input.value !== "" && input.reportValidity() ? input.valueAsNumber : undefined);
  return (
    <Field label={label}>
      <input
        {...limits}
        type="number"
        step={allowsFractions ? "any" : 1}
        placeholder={unset}
        defaultValue={value}
        onInput={(event) => commit(event.currentTarget)}
      />
    </Field>
  );
}
