import type { ComponentChildren, JSX } from "preact";
import "./numbered.css";

/** The largest square board that fits its `.board-box`, with row and column numbers. */
export function Numbered({ side, children }: { side: number; children: ComponentChildren }): JSX.Element {
  const numbers = Array.from({ length: side }, (_, index) => <span key={index}>{index + 1}</span>);
  return (
    <div class="numbered">
      <div class="numbered-columns" aria-hidden="true">
        {numbers}
      </div>
      <div class="numbered-rows" aria-hidden="true">
        {numbers}
      </div>
      <div class="numbered-board">{children}</div>
    </div>
  );
}
