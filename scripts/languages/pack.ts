// Writes a language's files in the form that www/src/programs/packs.ts reads.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Files, Pack, PackName } from "../../www/src/programs/packs.ts";
import { announceStep, root } from "../programs.ts";

export interface Recipe {
  /** All that the pack depends on, from the project's root. */
  sources: string[];
  files(): Promise<Files>;
}

/** Some hosts refuse a file of more than 25 MB. */
const PART_BYTES = 16_000_000;

export const folderOf = (name: PackName): string => join(root, "target", "languages", name);

function digest(...contents: Uint8Array[]): string {
  const hash = createHash("sha256");
  for (const content of contents) hash.update(content);
  return hash.digest("hex").slice(0, 12);
}

/** Unchanged sources are not packed again. */
export async function buildPack(name: PackName, recipe: Recipe): Promise<Pack> {
  const sources = [...recipe.sources, "scripts/languages/pack.ts"];
  const version = digest(...sources.map((path) => readFileSync(join(root, path))));
  const folder = folderOf(name);
  const record = join(folder, `${version}.json`);
  if (existsSync(record)) return JSON.parse(readFileSync(record, "utf8")) as Pack;

  announceStep(`Packing ${name}, with which the page runs programs`);
  const files = Object.entries(await recipe.files());
  const index = JSON.stringify(files.map(([file, bytes]) => [file, bytes.length]));
  const packed = gzipSync(Buffer.concat([Buffer.from(`${index}\n`), ...files.map(([, bytes]) => bytes)]));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(join(folder, "languages"), { recursive: true });
  const pack: Pack = { version, parts: [] };
  for (let start = 0; start < packed.length; start += PART_BYTES) {
    const part = packed.subarray(start, start + PART_BYTES);
    // Some hosts would take the ending .gz for an encoding, and have the browser unpack each part.
    const path = `languages/${name}-${digest(part)}.bin`;
    writeFileSync(join(folder, path), part);
    pack.parts.push({ path, bytes: part.length });
  }
  writeFileSync(record, JSON.stringify(pack));
  return pack;
}
