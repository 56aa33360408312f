// The fuzz target for share links; see README.md.
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { format as queens } from "../www/src/puzzles/queens/game.ts";
import { format as sumdoku } from "../www/src/puzzles/sumdoku/game.ts";
import { format as sumgrid } from "../www/src/puzzles/sumgrid/game.ts";
import { changedFields, type GameFormat, withFields } from "../www/src/state/format.ts";
import { fragmentIn, LinkError, readLink, type Shared, writeLink } from "../www/src/state/link.ts";

const formats = new Map<string, GameFormat<object>>(Object.entries({ sumdoku, sumgrid, queens }));

function gameOf(format: GameFormat<object>, { game }: Shared): object | null {
  try {
    return withFields(format, format.blank, game);
  } catch (error) {
    if (error instanceof TypeError || error instanceof RangeError) throw error;
    return null;
  }
}

async function open(fragment: string): Promise<void> {
  const shared = await readLink(fragment).catch((error: unknown) => {
    if (!(error instanceof LinkError)) throw error;
  });
  const format = shared && formats.get(shared.kind);
  const game = shared && format && gameOf(format, shared);
  if (!shared || !format || !game) return;
  assert.doesNotMatch(Object.values(format.summary(game)).join(), /NaN|undefined/);
  assert.ok(format.isConsistent(format.withoutProgress(game)));
  const again = await readLink(
    await writeLink({ ...shared, game: { ...changedFields(format.blank, game) } }),
  );
  assert.equal(JSON.stringify(gameOf(format, again)), JSON.stringify(game));
}

export async function fuzz(bytes: Buffer): Promise<void> {
  await open(fragmentIn(bytes.toString()) ?? bytes.toString());
  await open(`v1.${deflateSync(bytes).toString("base64url")}`);
}
