// A store that saves nothing and shows no notice.
import { Records } from "../../www/src/state/records.ts";
import { GameStore } from "../../www/src/state/store.ts";
import { WebStorage } from "../../www/src/state/web-storage.ts";

export function memoryStore(format, first) {
  const none = new WebStorage(() => null);
  return new GameStore({ kind: "", format, first }, new Records(null, none, none), { show() {} });
}
