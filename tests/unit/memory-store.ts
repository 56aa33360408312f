// A store that saves nothing and shows no notice.

import { GameStore } from "../../www/src/state/game-store.ts";
import { RecordCache } from "../../www/src/state/record-cache.ts";
import { Results } from "../../www/src/state/results.ts";
import { WebStorage } from "../../www/src/state/web-storage.ts";

export function memoryStore(format, first) {
  const none = new WebStorage(() => null);
  const records = new RecordCache(null, none, none);
  return new GameStore({ kind: "", format, first }, records, { show() {} }, new Results(records));
}
