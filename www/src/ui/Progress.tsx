import type { JSX } from "preact";
import { Button } from "./Button.tsx";

interface Props {
  text: string;
  /** From 0 to 1; left out when the end is unknown. */
  share?: number;
  onCancel: () => void;
}

export function Progress({ text, share, onCancel }: Props): JSX.Element {
  return (
    <div class="progress">
      <span>{text}</span>
      <progress aria-label="Progress" max={1} value={share} />
      <Button label="Cancel" onClick={onCancel} />
    </div>
  );
}
