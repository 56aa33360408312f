import type { Assist } from "../../state/settings.ts";

export const ATTACKED: Assist = { id: "queens-attacked", label: "Shade attacked squares", startsOn: true };
export const CLASHES: Assist = {
  id: "queens-clashes",
  label: "Show queens that attack each other",
  startsOn: true,
};
