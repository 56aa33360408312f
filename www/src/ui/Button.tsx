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
  /** It disappears when pressed, so the second tap of a double tap is blocked. */
  vanishes?: boolean;
}

const DOUBLE_TAP_MS = 400;

function absorbSecondTap(button: Element): void {
  const { left, top, width, height } = button.getBoundingClientRect();
  const shield = document.body.appendChild(document.createElement("div"));
  shield.style.cssText = `position: fixed; z-index: 40; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px`;
  setTimeout(() => shield.remove(), DOUBLE_TAP_MS);
}

export function Button({
  label,
  onClick,
  icon: Icon,
  iconOnly,
  look,
  disabled,
  pressed,
  vanishes,
}: Props): JSX.Element {
  const press = (event: MouseEvent): void => {
    if (vanishes && event.detail > 0) absorbSecondTap(event.currentTarget as Element);
    onClick();
  };
  return (
    // Not the disabled attribute, which would drop the focus of someone who undoes to the start.
    <button
      type="button"
      class={`button ${look ?? ""}`}
      title={iconOnly ? label : undefined}
      aria-label={iconOnly ? label : undefined}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      onClick={disabled ? undefined : press}
    >
      {Icon && <Icon size={18} aria-hidden="true" />}
      {!iconOnly && <span>{label}</span>}
    </button>
  );
}
