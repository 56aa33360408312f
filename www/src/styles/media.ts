// The page's breakpoints. vite.config.ts declares each as a `@custom-media` in every style sheet, so
// CSS can say `@media (--phone)`. A printed page has a size too: `screen and` leaves it out.

const UPRIGHT = "(width < 52rem) and (orientation: portrait)";
const SIDEWAYS = "(height < 32rem) and (orientation: landscape)";

export const MEDIA = {
  /** A phone or tablet held upright: the panel goes below the board. */
  "--upright": UPRIGHT,
  /** A phone held sideways. */
  "--sideways": SIDEWAYS,
  "--phone": `(${UPRIGHT}) or (${SIDEWAYS})`,
  /** Watch's settings and transport each fit in fewer rows. */
  "--wide": "(width >= 78rem)",
  /** No room for the header's tabs, or for Contest's panes side by side. */
  "--narrow": "(width < 60rem)",
  "--phone-width": "(width < 28rem)",
} as const;
