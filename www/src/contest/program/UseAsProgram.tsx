// The way out for a program that was taken for broken input.
import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { useAnswer } from "../../ui/useAnswer.ts";
import type { Contest } from "../contest.ts";

/** Enough of a text to tell words from data. */
const OPENING_LENGTH = 20_000;

export function UseAsProgram({ contest, text }: { contest: Contest; text: string }): JSX.Element | null {
  const { workers } = contest.page;
  const isWords = useAnswer(workers, () => workers.quick.call("isStrayText", text.slice(0, OPENING_LENGTH)), [
    text,
  ]);
  return isWords ? <Button label="Use it as my program" onClick={() => contest.useDraftAsProgram()} /> : null;
}
