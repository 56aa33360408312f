// The fuzz target for share links; see README.md.
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { format as queens } from "../www/src/puzzles/queens/game.ts";
import { format as sumdoku } from "../www/src/puzzles/sumdoku/game.ts";
import { format as sumgrid } from "../www/src/puzzles/sumgrid/game.ts";
import { changedFields, type GameFormat, withFields } from "../www/src/state/format.ts";
import { LinkError, readLink, type Shared, writeLink } from "../www/src/state/link.ts";

const formats: Record<Shared["kind"], GameFormat<object>> = { sumdoku, sumgrid, queens };

function gameOf({ kind, game }: Shared): object | null {
  try {
    return withFields(formats[kind], formats[kind].blank, game);
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) throw error;
    return null;
  }
}

async function open(fragment: string): Promise<void> {
  const shared = await readLink(fragment).catch((error: unknown) => {
    if (!(error instanceof LinkError)) throw error;
  });
  const game = shared && gameOf(shared);
  if (!shared || !game) return;
  const format = formats[shared.kind];
  assert.doesNotMatch(format.summary(game), /NaN|undefined/);
  assert.ok(format.isConsistent(format.withoutProgress(game)));
  const again = await readLink(
    await writeLink({ ...shared, game: { ...changedFields(format.blank, game) } }),
  );
  assert.equal(JSON.stringify(gameOf(again)), JSON.stringify(game));
}

export async function fuzz(bytes: Buffer): Promise<void> {
  await open(bytes.toString());
  await open(`v1.${deflateSync(bytes).toString("base64url")}`);
}
