import { ChevronLeft, ChevronRight } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { NumberField } from "../ui/fields.tsx";
import { offsetOf, type TextWindow, WINDOW_LENGTH, windowFrom } from "./text-window.ts";

interface Props {
  text: string;
  shown: TextWindow;
  onMove: (to: TextWindow) => void;
}

/** Moves the window over a text that is too long to show at once. */
export function Pager({ text, shown: { from, to, line }, onMove }: Props): JSX.Element | null {
  if (from === 0 && to === text.length) return null;
  const mover = (offset: number) => (): void => onMove(windowFrom(text, offset));
  return (
    <div class="row">
      <NumberField
        label="A long text, shown from line"
        value={line}
        min={1}
        max={text.length}
        onChange={(wanted) => mover(offsetOf(text, { line: wanted, column: 1 }))()}
      />
      <Button
        label="Earlier lines"
        icon={ChevronLeft}
        iconOnly
        disabled={from === 0}
        onClick={mover(from - WINDOW_LENGTH)}
      />
      <Button
        label="Later lines"
        icon={ChevronRight}
        iconOnly
        disabled={to === text.length}
        onClick={mover(to)}
      />
    </div>
  );
}
