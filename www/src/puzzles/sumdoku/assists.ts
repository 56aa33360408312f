import type { Assist } from "../../state/settings.ts";

type Name = "conflicts" | "peers" | "tidy" | "partners" | "digitFirst" | "letters";

export const ASSISTS: Readonly<Record<Name, Assist>> = {
  conflicts: { id: "sumdoku-conflicts", label: "Mark digits that break a rule", startsOn: true },
  peers: {
    id: "sumdoku-peers",
    label: "Shade the selected cell's row, column, box and digit",
    startsOn: true,
  },
  tidy: { id: "sumdoku-tidy", label: "Rub out the pencil marks that a digit rules out", startsOn: true },
  partners: { id: "sumdoku-partners", label: "Show the digits that each sum allows", startsOn: false },
  digitFirst: { id: "sumdoku-digit-first", label: "Pick the digit first, then its cells", startsOn: false },
  letters: { id: "sumdoku-letters", label: "Draw the signs as L, 10 and H: low, ten, high", startsOn: false },
};
