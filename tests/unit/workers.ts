// The page's workers for unit tests: the real wasm, on the test's own thread.
import { createApi } from "../../www/src/worker/api.ts";
import { loadWasm } from "../../www/src/worker/load.ts";
import { Workers } from "../../www/src/worker/workers.ts";

export function testWorkers(
  onProblem = (error: unknown) => {
    throw error;
  },
) {
  const connect = () => {
    const api = createApi(loadWasm);
    const ready = api.load();
    // Through the event loop, as a message would go, so that timers get their turn in a long job.
    const ask = (request) => ready.then(() => new Promise(setImmediate)).then(() => request(api));
    return { isLost: false, ask };
  };
  return new Workers(connect, 2, onProblem);
}
