// The names and shapes of the signs, and the names of the cell colours.

export interface Sign {
  /** Its class. */
  name: string;
  words: string;
  /** What `letters` spells. */
  spelled: string;
  /** Strokes round the origin, in cells: the contest's sign, and one that points at neither cell. */
  path: string;
  letters: string;
}

export const SIGNS: Readonly<Record<string, Sign>> = {
  "<": {
    name: "below",
    words: "below 10",
    spelled: "L",
    path: "M.046-.064-.066 0 .046.064",
    letters: "M-.036-.066v.128h.084",
  },
  "=": {
    name: "equal",
    words: "exactly 10",
    spelled: "10",
    path: "M-.064-.036h.128M-.064.036h.128",
    letters: "M-.09-.046l.026-.018v.128M.042-.064a.04 .064 0 1 0 .001 0",
  },
  ">": {
    name: "above",
    words: "above 10",
    spelled: "H",
    path: "M-.046-.064.066 0-.046.064",
    letters: "M-.048-.064v.128M.048-.064v.128M-.048 0h.096",
  },
};

/** By the digit that paints it. */
export const COLOURS: readonly string[] = [
  "",
  "red",
  "orange",
  "yellow",
  "green",
  "teal",
  "blue",
  "purple",
  "pink",
  "grey",
];
