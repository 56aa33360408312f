// A store that saves nothing and shows no notice.

import { GameStore } from "../../www/src/state/game-store.ts";
import { RecordCache } from "../../www/src/state/record-cache.ts";
import { WebStorage } from "../../www/src/state/web-storage.ts";

export function memoryStore(format, first) {
  const none = new WebStorage(() => null);
  return new GameStore({ kind: "", format, first }, new RecordCache(null, none, none), { show() {} });
}
