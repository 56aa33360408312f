import type { LucideIcon } from "lucide-preact";
import type { JSX } from "preact";

interface Props {
  label: string;
  onClick: () => void;
  icon?: LucideIcon;
  /** Shows the icon alone; the label is still its name and tooltip. */
  iconOnly?: boolean;
  look?: "primary" | "quiet";
  disabled?: boolean;
  /** Makes it a toggle. */
  pressed?: boolean;
}

export function Button({
  label,
  onClick,
  icon: Icon,
  iconOnly,
  look,
  disabled,
  pressed,
}: Props): JSX.Element {
  return (
    // Not the disabled attribute, which would drop the focus of someone who undoes to the start.
    <button
      type="button"
      class={`button ${look ?? ""}`}
      title={iconOnly ? label : undefined}
      aria-label={iconOnly ? label : undefined}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      onClick={disabled ? undefined : () => onClick()}
    >
      {Icon && <Icon size={18} aria-hidden="true" />}
      {!iconOnly && <span>{label}</span>}
    </button>
  );
}
