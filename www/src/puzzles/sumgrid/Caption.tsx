// The figures under a board.
import type { ComponentChildren, JSX } from "preact";
import { figure } from "../../ui/figures.ts";
import type { Pile } from "./game.ts";
import { amount, exact, fitted } from "./numbers.ts";
import "./caption.css";

const MOST_UNUSED_SHOWN = 40;

export interface Fact {
  label: string;
  text: string;
  /** Every digit, where `text` is rounded. */
  title?: string;
}

/** A figure, which may still be on its way. */
export function fact(label: string, value: number | undefined): Fact {
  return value === undefined ? { label, text: "…" } : { label, text: amount(value), title: exact(value) };
}

export function unusedFact(piles: readonly Pile[]): Fact {
  const count = piles.reduce((sum, pile) => sum + pile.count, 0);
  const copies = ({ value, count }: Pile): number[] => Array(Math.min(count, MOST_UNUSED_SHOWN)).fill(value);
  const values = piles.slice(0, MOST_UNUSED_SHOWN).flatMap(copies).slice(0, MOST_UNUSED_SHOWN);
  const text = values.map((value) => fitted(value, 9)).join(", ") + (count > values.length ? ", …" : "");
  return count === 0
    ? { label: "Unused", text: "none" }
    : { label: `Unused (${figure(count)})`, text, title: text };
}

/** The first fact is the main one; the last takes the room that is left. */
export function Caption({ facts, children }: { facts: Fact[]; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="sg-caption">
      <dl>
        {facts.map(({ label, text, title }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd title={title}>{text}</dd>
          </div>
        ))}
      </dl>
      {children}
    </div>
  );
}
