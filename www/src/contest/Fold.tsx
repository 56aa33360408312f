import type { ComponentChildren, JSX } from "preact";

interface Props {
  title: string;
  open?: boolean;
  children: ComponentChildren;
}

/** A part of the panel that can be folded away. */
export function Fold({ title, open, children }: Props): JSX.Element {
  return (
    <details class="contest-fold" open={open}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
