import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: number | undefined;
  min?: number;
  placeholder?: string;
  onChange: (value: number | undefined) => void;
}

/** A real number, which may be left out. */
export function OptionalNumber({ label, value, min, placeholder, onChange }: Props): JSX.Element {
  const id = useId();
  const commit = (input: HTMLInputElement): void =>
    onChange(input.value !== "" && input.checkValidity() ? input.valueAsNumber : undefined);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="number"
        step="any"
        min={min}
        placeholder={placeholder}
        ref={(input) => {
          if (input && document.activeElement !== input) input.value = String(value ?? "");
        }}
        onInput={(event) => commit(event.currentTarget)}
        onChange={(event) => event.currentTarget.reportValidity()}
      />
    </div>
  );
}
