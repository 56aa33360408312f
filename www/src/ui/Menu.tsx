import { Check, Ellipsis, type LucideIcon } from "lucide-preact";
import type { CSSProperties, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ARROWS } from "./keys.ts";

export interface MenuItem {
  label: string;
  /** A second, smaller line, such as what it costs. */
  note?: string;
  run(): void;
  icon?: LucideIcon;
  disabled?: boolean;
  /** Makes it a switch. */
  checked?: boolean;
}

interface Props {
  label: string;
  items: readonly MenuItem[];
  icon?: LucideIcon;
  iconOnly?: boolean;
}

/** In pixels: between the menu and its button, and between the menu and the top or bottom of the window. */
const GAP = 4;
const WINDOW_MARGIN = 8;

/** A button that opens a list of commands, towards the side of the window with more room. */
export function Menu({ label, items, icon: Icon = Ellipsis, iconOnly }: Props): JSX.Element {
  // Null while the menu is closed.
  const [position, setPosition] = useState<CSSProperties | null>(null);
  const root = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLButtonElement>(null);
  const entries = (): HTMLElement[] => [
    ...(root.current?.querySelectorAll<HTMLElement>("[role^=menuitem]") ?? []),
  ];

  const toggle = (): void => {
    const { top, bottom, right } = (opener.current as HTMLElement).getBoundingClientRect();
    const side =
      top > innerHeight - bottom ? { bottom: `${innerHeight - top + GAP}px` } : { top: `${bottom + GAP}px` };
    const maxHeight = `${Math.max(top, innerHeight - bottom) - GAP - WINDOW_MARGIN}px`;
    setPosition(
      position ? null : { ...side, maxHeight, left: `max(${GAP}px, ${right}px - var(--menu-width))` },
    );
  };
  useEffect(() => {
    if (!position) return;
    entries()[0]?.focus();
    const closeFromOutside = (event: Event): void => {
      if (!root.current?.contains(event.target as Node)) setPosition(null);
    };
    addEventListener("pointerdown", closeFromOutside);
    return () => removeEventListener("pointerdown", closeFromOutside);
  }, [position]);

  const close = (): void => {
    setPosition(null);
    opener.current?.focus();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const all = entries();
    const step = ARROWS[event.key]?.[0];
    if (step) all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
    else if (event.key === "Escape" || event.key === "Tab") close();
    else return;
    event.preventDefault();
  };
  const choose = (item: MenuItem, event: MouseEvent): void => {
    if (item.disabled) return;
    // After a click the focus goes nowhere, so that Space does not open the menu again.
    if (event.detail === 0) close();
    else setPosition(null);
    item.run();
  };

  return (
    <div class="menu" ref={root}>
      <button
        ref={opener}
        type="button"
        class={`button ${iconOnly ? "quiet" : ""}`}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={position !== null}
        onClick={toggle}
      >
        <Icon size={18} aria-hidden="true" />
        {!iconOnly && <span>{label}</span>}
      </button>
      {position && (
        <div role="menu" class="outlined" aria-label={label} style={position} onKeyDown={onKeyDown}>
          {items.map((item) => {
            const Mark = item.checked ? Check : item.icon;
            const state =
              item.checked === undefined
                ? {}
                : { role: "menuitemcheckbox" as const, "aria-checked": item.checked };
            return (
              <button
                key={item.label}
                type="button"
                role="menuitem"
                {...state}
                aria-disabled={item.disabled || undefined}
                onClick={(event) => choose(item, event)}
              >
                <i>{Mark && <Mark size={16} aria-hidden="true" />}</i>
                <span>{item.label}</span>
                {item.note && <small>{item.note}</small>}
              </button>
            );
          })}
        </div>
      )}
    </div>
  );
}
