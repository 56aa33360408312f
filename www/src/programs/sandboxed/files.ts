// Gives a runtime its files, in a worker that can fetch nothing.
import type { Files } from "../packs.ts";

/** The folder that the runtimes take to be their own. */
export const FOLDER = "file:///";

export async function importFile<Exports>(files: Files, name: string): Promise<Exports> {
  const script = new TextDecoder().decode(files[name]);
  const placed = script.replaceAll("import.meta.url", JSON.stringify(FOLDER));
  // A data: address needs only these escaped.
  const escaped = placed.replace(/[%#?\t\r\n]/g, encodeURIComponent);
  return import(/* @vite-ignore */ `data:text/javascript;charset=utf-8,${escaped}`);
}

/** Makes `fetch` answer from these files. */
export function serveFiles(files: Files): void {
  globalThis.fetch = async (address): Promise<Response> => {
    const name = String(address).slice(FOLDER.length);
    return new Response(files[name], { headers: { "content-type": "application/wasm" } });
  };
}
