import type { ComponentChildren, JSX } from "preact";

/** One figure of a headline, inside a `<dl class="tiles">`. */
export function Tile(props: { label: string; tone?: string; children: ComponentChildren }): JSX.Element {
  return (
    <div class={props.tone}>
      <dt>{props.label}</dt>
      <dd>{props.children}</dd>
    </div>
  );
}
