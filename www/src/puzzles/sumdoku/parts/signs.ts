// The names and shapes of the signs, and the cell colours.

interface Sign {
  /** Its CSS class. */
  name: string;
  words: string;
  /** What `letters` spells. */
  spelled: string;
  /** The contest's sign, as an SVG path centred on the origin and measured in cells. */
  path: string;
  /** The same for L, 10 or H, which cannot be misread as comparing the two cells. */
  letters: string;
}

/** The number 10, as a path like those of the signs. */
export const TEN = "M-.09-.046l.026-.018v.128M.042-.064a.04 .064 0 1 0 .001 0";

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
    letters: TEN,
  },
  ">": {
    name: "above",
    words: "above 10",
    spelled: "H",
    path: "M-.046-.064.066 0-.046.064",
    letters: "M-.048-.064v.128M.048-.064v.128M-.048 0h.096",
  },
};

/** By the digit that paints it; 0 paints none. */
export const COLOURS: readonly ({ name: string; ground: string } | undefined)[] = [
  undefined,
  { name: "red", ground: "light-dark(#ffd0cc, #5c2a2a)" },
  { name: "orange", ground: "light-dark(#ffddb3, #59391a)" },
  { name: "yellow", ground: "light-dark(#f8f0a0, #4a4514)" },
  { name: "green", ground: "light-dark(#c9edbd, #27471f)" },
  { name: "teal", ground: "light-dark(#b5ece6, #164745)" },
  { name: "blue", ground: "light-dark(#cbe0ff, #233d66)" },
  { name: "purple", ground: "light-dark(#e2d4ff, #433068)" },
  { name: "pink", ground: "light-dark(#ffd3ef, #5a2749)" },
  { name: "grey", ground: "light-dark(#dcdde0, #3f4149)" },
];
