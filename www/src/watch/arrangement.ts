// Which figures are shown. A laptop has one fixed figure and one to choose; a phone, only the choice.
import type { FigureName, WatchSession } from "./session.ts";

export const FIGURE_TITLES: Readonly<Record<FigureName, string>> = {
  board: "Board",
  code: "Code",
  tree: "Tree",
  chart: "Chart",
};

export interface Arrangement {
  /** Always on show, above the other. */
  fixed: FigureName | null;
  choices: FigureName[];
  chosen: FigureName;
}

export function arrangementOf(session: WatchSession): Arrangement {
  const isRace = (session.run.value?.sides.length ?? 1) > 1;
  const tree: FigureName[] = session.hasTree.value ? ["tree"] : [];
  const all: FigureName[] = isRace ? ["chart", "code", ...tree] : ["code", ...tree, "chart"];
  const hasTwoPlaces = !session.isPhone.value && !session.presenting.value;
  const fixed = hasTwoPlaces ? (all.shift() ?? null) : null;
  const choices: FigureName[] = session.isPhone.value ? ["board", ...all] : all;
  return {
    fixed,
    choices,
    chosen: choices.find((name) => name === session.figure.value) ?? choices[0] ?? "chart",
  };
}

export function nextFigure(session: WatchSession): void {
  const { choices, chosen } = arrangementOf(session);
  session.figure.value = choices[(choices.indexOf(chosen) + 1) % choices.length] ?? null;
}
