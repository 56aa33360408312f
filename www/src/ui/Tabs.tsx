import type { JSX } from "preact";
import { ARROWS } from "./keys.ts";

interface Props<Id extends string> {
  label: string;
  tabs: readonly (readonly [id: Id, label: string])[];
  selected: Id;
  onSelect: (id: Id) => void;
  look?: "tabs" | "segmented";
}

export function Tabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  look = "tabs",
}: Props<Id>): JSX.Element {
  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const step = ARROWS[event.key]?.[1];
    if (!step) return;
    event.preventDefault();
    const siblings = (event.currentTarget as HTMLElement).parentElement?.children;
    const next = siblings?.[(index + step + tabs.length) % tabs.length] as HTMLElement;
    next.focus();
    next.click();
  };
  return (
    <div class={look} role="tablist" aria-label={label}>
      {tabs.map(([id, name], index) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === selected}
          tabIndex={id === selected ? 0 : -1}
          onClick={() => onSelect(id)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
