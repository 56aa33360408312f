// Share links. A fragment is "v1." and then JSON, zlib-compressed, in URL-safe base 64.
// zlib's checksum is what notices a link that was cut short or mistyped.
// A day's puzzle also has a short fragment that only names it: "queens/2026-12-30/easy".
import * as v from "valibot";
import { isDay } from "./days.ts";
import { count, wholeNumber } from "./format.ts";

const PREFIX = "v1.";
export const MAX_LINK_LENGTH = 60_000;
const MAX_JSON_BYTES = 2_000_000;

export const runSchema = v.object({
  /** One strategy, or two for a race. */
  strategies: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(2)),
  seed: wholeNumber(0, 2 ** 32 - 1),
  step: count,
  /** Whether the run fills the page, for a talk or a frame in another site. */
  present: v.optional(v.boolean()),
  /** Annealing's temperature, as the run's control sets it. */
  temperature: v.optional(v.pipe(v.number(), v.finite(), v.gtValue(0))),
  /** In a race, the strategy whose step `step` is. */
  side: v.optional(v.picklist([0, 1])),
  /** In a race, the strategy that the code, the tree and the marks follow. */
  followed: v.optional(v.picklist([0, 1])),
  figure: v.optional(v.picklist(["board", "code", "tree", "chart"])),
  /** Whether the plot of work against size is shown in place of the run. */
  growth: v.optional(v.boolean()),
});
const sharedSchema = v.tuple([
  v.string(),
  v.record(v.string(), v.unknown()),
  v.nullish(runSchema),
  v.optional(v.pipe(v.string(), v.check(isDay))),
]);

export type SharedRun = v.InferOutput<typeof runSchema>;

export interface Shared {
  kind: string;
  /** The fields in which the game differs from a blank one. `withFields` validates them. */
  game: Record<string, unknown>;
  run?: SharedRun;
  /** The day whose puzzle it is. */
  daily?: string;
}

export interface DailyLink {
  kind: string;
  day: string;
  level: string;
}

export function dailyFragment({ kind, day, level }: DailyLink): string {
  return `${kind}/${day}/${level}`;
}

/** Null unless the fragment has that form. Whether there is such a puzzle and level is not checked. */
export function readDailyLink(fragment: string): DailyLink | null {
  const [, kind = "", day = "", level = ""] = /^(\w+)\/(2\d{3}-\d\d-\d\d)\/(\w+)$/.exec(fragment) ?? [];
  return isDay(day) ? { kind, day, level } : null;
}

/** Its message is a sentence for the user. */
export class LinkError extends Error {}

export const DAMAGED_LINK = "This link is damaged, perhaps cut short in copying. Your game is unchanged.";

/**
 * The fragment of one of our links, if that is all that `text` is. The link may be to any copy of the
 * site, in brackets or quotes, and broken over lines as a mail program breaks it.
 */
export function fragmentIn(text: string): string | null {
  if (text.length > 4 * MAX_LINK_LENGTH) return null;
  // A copied result ends with its link.
  const daily = /#(\w+\/[\d-]{10}\/\w+)[>)\]"'.,]*$/.exec(text.trim())?.[1];
  if (daily) return daily;
  const joined = text.trim().replace(/\s*\n\s*/g, "");
  // Without an address before it, the data must start with "eJ", which is zlib's header in base 64.
  return /^(?:[^\s#]*#|(?=v\d+\.eJ))(v\d+\.[\w-]+)[>)\]"'.,]*$/.exec(joined)?.[1] ?? null;
}

/** Null when the output would pass `limit` bytes. */
async function transformed(
  bytes: Uint8Array<ArrayBuffer>,
  stream: CompressionStream | DecompressionStream,
  limit: number,
): Promise<Uint8Array | null> {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    size += read.value.length;
    if (size > limit) {
      await reader.cancel();
      return null;
    }
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export async function writeLink({ kind, game, run, daily }: Shared): Promise<string> {
  const items = [kind, game, run, daily];
  const json = new TextEncoder().encode(
    JSON.stringify(items.slice(0, items.findLastIndex((item) => item !== undefined) + 1)),
  );
  // Base 64 takes four characters for three bytes.
  const limit = ((MAX_LINK_LENGTH - PREFIX.length - 1) * 3) / 4;
  const packed = await transformed(json, new CompressionStream("deflate"), limit);
  if (!packed || json.length > MAX_JSON_BYTES) throw new LinkError("This puzzle is too large for a link.");
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function readLink(fragment: string): Promise<Shared> {
  const tooLarge = new LinkError("This link is too large to open. Your game is unchanged.");
  if (fragment.length > MAX_LINK_LENGTH) throw tooLarge;
  if (!fragment.startsWith(PREFIX)) {
    const newer = "This link comes from a newer version of Gridwright. Reload the page, then open it again.";
    throw new LinkError(/^v\d+\./.test(fragment) ? newer : DAMAGED_LINK);
  }
  try {
    const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
    const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const json = await transformed(packed, new DecompressionStream("deflate"), MAX_JSON_BYTES);
    if (!json) throw tooLarge;
    const [kind, game, run, daily] = v.parse(sharedSchema, JSON.parse(new TextDecoder().decode(json)));
    return { kind, game, run: run ?? undefined, daily };
  } catch (error) {
    throw error === tooLarge ? tooLarge : new LinkError(DAMAGED_LINK);
  }
}
