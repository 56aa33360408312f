// Which figures are shown. A laptop has the code and one more to choose; a phone, only the choice.
import { PROGRAM } from "./recording/source.ts";
import type { FigureName, WatchSession } from "./session.ts";

export interface Arrangement {
  /** Whether the code is always on show, above the other. */
  hasFixedCode: boolean;
  choices: FigureName[];
  chosen: FigureName;
}

export function arrangementOf(session: WatchSession): Arrangement {
  const isRace = (session.run.value?.sides.length ?? 1) > 1;
  const isPhone = session.isPhone.value;
  const run = session.run.value;
  // A file of steps, or a compiled program, comes without its source.
  const hasCode = run?.sides[session.side.value]?.id !== PROGRAM || !!run.plan.source?.code;
  const hasFixedCode = hasCode && !isPhone && !session.isPresenting.value;
  const tree: FigureName[] = session.hasTree.value ? ["tree"] : [];
  const code: FigureName[] = hasCode && !hasFixedCode ? ["code"] : [];
  // Only the chart shows both sides of a race.
  const figures: FigureName[] = isRace ? ["chart", ...code, ...tree] : [...code, ...tree, "chart"];
  const choices: FigureName[] = isPhone ? ["board", ...figures] : figures;
  const chosen = choices.find((name) => name === session.figure.value) ?? choices[0] ?? "chart";
  return { hasFixedCode, choices, chosen };
}

export function nextFigure(session: WatchSession): void {
  const { choices, chosen } = arrangementOf(session);
  session.figure.value = choices[(choices.indexOf(chosen) + 1) % choices.length];
}
