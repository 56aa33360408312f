import type { Assist } from "../../state/settings.ts";

export const EFFECTS: Assist = {
  id: "sumgrid-effects",
  label: "Show what each move would do to the error",
  startsOn: true,
};
