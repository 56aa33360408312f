// Generates the coming months' Easy puzzles, so that a visit can open on today's before the wasm has loaded.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import type { Plugin } from "vite";
import { addDays, dailySeed } from "../www/src/state/days.ts";
import { loadWasm } from "../www/src/worker/load.ts";
import type { AnyPuzzle, Kind } from "../www/src/worker/protocol.ts";

const FOLDER = "www/src/play/prepared";
/** A site that is not built again for this long generates its first board in a worker. */
const MONTHS = 24;
const KINDS: readonly Kind[] = ["sumdoku", "sumgrid", "queens"];

/** For each puzzle, the clues of each day of `month`, which is YYYY-MM. */
export async function easyPuzzlesOf(month: string): Promise<Record<string, AnyPuzzle[]>> {
  const wasm = await loadWasm();
  const generate = (kind: Kind, day: string): AnyPuzzle => {
    const work = wasm.generateLevel(kind, "easy", dailySeed(day, 0));
    let slice = work.advance(1);
    while (!slice.isDone) slice = work.advance(1);
    work.free();
    return slice.value as AnyPuzzle;
  };
  const days = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index));
  const ownDays = days.filter((day) => day.startsWith(month));
  return Object.fromEntries(KINDS.map((kind) => [kind, ownDays.map((day) => generate(kind, day))]));
}

/** A day's puzzle never changes, so a month that was written before is left as it is. */
async function prepareDailies(): Promise<void> {
  // It may still be yesterday for a visitor.
  const [year = 0, month = 0] = addDays(new Date().toISOString(), -1).split("-").map(Number);
  const months = Array.from({ length: MONTHS }, (_, index) =>
    new Date(Date.UTC(year, month - 1 + index)).toISOString().slice(0, 7),
  );
  const fileOf = (each: string): string => `easy-${each}.json`;
  mkdirSync(FOLDER, { recursive: true });
  for (const file of readdirSync(FOLDER)) if (!months.map(fileOf).includes(file)) rmSync(`${FOLDER}/${file}`);
  for (const each of months) {
    const path = `${FOLDER}/${fileOf(each)}`;
    if (!existsSync(path)) writeFileSync(path, JSON.stringify(await easyPuzzlesOf(each)));
  }
}

export const dailies: Plugin = { name: "dailies", buildStart: prepareDailies };
