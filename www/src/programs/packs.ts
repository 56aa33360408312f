// Fetches the files of a language from the site, and keeps them for offline use.
//
// A pack is one gzip stream, cut into parts that any host accepts. Unpacked, it is a line of JSON
// with each file's name and size, and then the files, of which only the last may be WebAssembly.
// scripts/languages/ writes them.
import type { PrepareOptions } from "./program.ts";

export type PackName = "python" | "clang" | "cpp";
export type Files = Record<string, Uint8Array<ArrayBuffer>>;

/** An interpreter or a compiler. */
export interface Runtime {
  /** All sandboxes share it, and with it the machine code that the browser has optimised. */
  module: WebAssembly.Module;
  files: Files;
}

export interface Pack {
  version: string;
  parts: { path: string; bytes: number }[];
}

/** Set by the build. */
declare const LANGUAGE_PACKS: Record<PackName, Pack>;

const CACHE = "gridwright-languages";
const LONGEST_INDEX = 200_000;

/** Serves this visit where the browser stores nothing. */
const unstored = new Map<PackName, Blob>();

type Contents = Pick<Runtime, "files"> & Partial<Runtime> & { wasm?: Blob };

const opened = new Map<PackName, Contents>();

const addressOf = (path: string): string => new URL(path, document.baseURI).href;
const keyOf = (name: PackName): string => addressOf(`languages/${name}-${LANGUAGE_PACKS[name].version}`);

export function packBytes(name: PackName): number {
  return LANGUAGE_PACKS[name].parts.reduce((sum, part) => sum + part.bytes, 0);
}

async function stored(name: PackName): Promise<Blob | undefined> {
  try {
    const response = await caches.match(keyOf(name), { cacheName: CACHE });
    return (await response?.blob()) ?? unstored.get(name);
  } catch {
    return unstored.get(name);
  }
}

export async function isPackStored(name: PackName): Promise<boolean> {
  try {
    const cache = await caches.open(CACHE);
    const keys = await cache.keys(keyOf(name));
    return keys.length > 0 || unstored.has(name);
  } catch {
    return unstored.has(name);
  }
}

async function store(name: PackName, pack: Blob): Promise<void> {
  try {
    const cache = await caches.open(CACHE);
    const current = (Object.keys(LANGUAGE_PACKS) as PackName[]).map(keyOf);
    for (const { url } of await cache.keys()) {
      if (url.startsWith(addressOf("languages/")) && !current.includes(url)) await cache.delete(url);
    }
    await cache.put(keyOf(name), new Response(pack));
  } catch {
    unstored.set(name, pack);
  }
}

async function download(
  name: PackName,
  signal: AbortSignal,
  onBytes: (count: number) => void,
): Promise<Blob> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (const part of LANGUAGE_PACKS[name].parts) {
    // Without no-store, the browser would keep a second copy, and perhaps a damaged one.
    const response = await fetch(addressOf(part.path), { signal, cache: "no-store" });
    if (!response.ok || !response.body) throw new Error(`status ${response.status}`);
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      onBytes(read.value.length);
    }
  }
  // The stream ends with its length and checksum, so a damaged or short one fails here.
  const unpacked = new Blob(chunks).stream().pipeThrough(new DecompressionStream("gzip"), { signal });
  return new Response(unpacked).blob();
}

async function open(pack: Blob): Promise<Contents> {
  const [index = ""] = (await pack.slice(0, LONGEST_INDEX).text()).split("\n");
  const sizes = JSON.parse(index) as [string, number][];
  const wasmBytes = sizes.at(-1)?.[0].endsWith(".wasm") ? sizes.pop()?.[1] : undefined;
  const buffer = await pack.slice(0, pack.size - (wasmBytes ?? 0)).arrayBuffer();
  const files: Files = {};
  let start = index.length + 1;
  for (const [name, size] of sizes) {
    files[name] = new Uint8Array(buffer, start, size);
    start += size;
  }
  if (!wasmBytes) return { files };
  const wasm = pack.slice(start);
  const response = new Response(wasm, { headers: { "content-type": "application/wasm" } });
  return { files, wasm, module: await WebAssembly.compileStreaming(response) };
}

/** Downloads those that are not stored. */
async function fetchPacks(names: PackName[], title: string, options: PrepareOptions): Promise<Blob[]> {
  const { signal, onProgress } = options;
  const packs = await Promise.all(names.map(stored));
  const missing = names.filter((_, index) => !packs[index]);
  const totalBytes = missing.reduce((sum, name) => sum + packBytes(name), 0);
  let bytes = 0;
  const onBytes = (count: number): void => {
    bytes = Math.min(bytes + count, totalBytes);
    onProgress({ stage: "downloading", bytes, totalBytes });
  };
  for (const name of missing) {
    onBytes(0);
    const pack = await download(name, signal, onBytes).catch((cause: unknown) => {
      signal.throwIfAborted();
      throw new Error(`${title} could not be downloaded. Check your connection, and try again.`, { cause });
    });
    await store(name, pack);
    packs[names.indexOf(name)] = pack;
  }
  return packs as Blob[];
}

/** What these packs hold together. `title` names the language if they cannot be had. */
export async function loadRuntime(
  names: PackName[],
  title: string,
  options: PrepareOptions,
): Promise<Runtime> {
  const unopened = names.filter((name) => !opened.has(name));
  const packs = await fetchPacks(unopened, title, options);
  options.signal.throwIfAborted();
  options.onProgress({ stage: "starting" });
  for (const [index, name] of unopened.entries()) opened.set(name, await open(packs[index] as Blob));
  const runtime: Contents = { files: {} };
  for (const name of names) {
    Object.assign(runtime.files, opened.get(name)?.files);
    runtime.module ??= opened.get(name)?.module;
  }
  return runtime as Runtime;
}

/** The file from which a loaded pack's module was compiled. */
export async function wasmOf(name: PackName): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await new Response(opened.get(name)?.wasm).arrayBuffer());
}
