import type { JSX } from "preact";
import "./line-numbers.css";

/** Row and column numbers, for a grid with the areas `row-numbers` and `column-numbers`. */
export function LineNumbers({ side }: { side: number }): JSX.Element[] {
  return ["row-numbers", "column-numbers"].map((area) => (
    <div key={area} class={`line-numbers ${area}`} style={{ gridArea: area }} aria-hidden="true">
      {Array.from({ length: side }, (_, line) => (
        <span key={line}>{line + 1}</span>
      ))}
    </div>
  ));
}
