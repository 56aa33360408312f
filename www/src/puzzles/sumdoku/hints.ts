// A hint in three steps: where to look, why, and then the move.
import { effect, type Signal, signal } from "@preact/signals";
import { announce } from "../../state/notices.ts";
import { showProblem } from "../../ui/problems.ts";
import { background } from "../../worker/engine.ts";
import type { SumdokuHint } from "../../worker/protocol.ts";
import { positionOf, store, withDigit } from "./game.ts";
import { editing, selection } from "./session.ts";

export interface Lesson {
  hint: SumdokuHint;
  explained: boolean;
  /** The one reason that the board shows; otherwise it shows them all. */
  focus?: number;
}

export const lesson: Signal<Lesson | null> = signal(null);

export function dismissHint(): void {
  lesson.value = null;
}

effect(() => {
  store.game.value;
  editing.value;
  dismissHint();
});

// Presses queue up, so that three quick ones are three steps.
let presses: Promise<void> = Promise.resolve();

export function advanceHint(): void {
  editing.value = false;
  presses = presses.then(nextStep).catch(showProblem);
}

async function nextStep(): Promise<void> {
  const [game, current] = [store.game.peek(), lesson.peek()];
  if (!current || current.hint.reasons.length === 0) {
    const hint = await background().call("sumdokuHint", positionOf(game));
    if (store.game.peek() !== game || editing.peek()) return;
    lesson.value = { hint, explained: false };
    announce(hint.look);
  } else if (!current.explained) {
    lesson.value = { ...current, explained: true };
    announce(current.hint.reasons.map(({ sentence }) => sentence).join(" "));
  } else {
    apply(current.hint);
  }
}

function apply({ digits, marks, action }: SumdokuHint): void {
  const [game, marked] = [store.game.peek(), new Map(marks)];
  const centre = game.centre.map((mask, cell) => marked.get(cell) ?? mask);
  store.move(
    digits.reduce((next, [cell, digit]) => withDigit(next, cell, digit), { ...game, centre } as typeof game),
  );
  selection.value = digits.map(([cell]) => cell).slice(0, 1);
  announce(`Done: ${action}.`);
}
