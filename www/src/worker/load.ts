// Loads the wasm that lies beside its glue: from disk in Node, over the network elsewhere.
import * as wasm from "./wasm/gridwright.js";

let loading: Promise<unknown> | undefined;

function source(): URL | BufferSource {
  // Bundlers recognise this form, and ship the file.
  const url = new URL("./wasm/gridwright_bg.wasm", import.meta.url);
  // Not an import, which a bundler would try to follow.
  const files = url.protocol === "file:" ? globalThis.process?.getBuiltinModule("node:fs") : undefined;
  return files ? files.readFileSync(url) : url;
}

/** Loads once; after a failure the next call tries again. */
export async function loadWasm(): Promise<typeof wasm> {
  loading ??= wasm.default({ module_or_path: source() }).catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  await loading;
  return wasm;
}
