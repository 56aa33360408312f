import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { withFields } from "../../www/src/state/format.ts";
import { fragmentIn, LinkError, MAX_LINK_LENGTH, readLink, writeLink } from "../../www/src/state/link.ts";
import { storedFixture, toyFormat } from "./browser-storage.ts";

const shared = {
  kind: "queens",
  game: { name: "<b>é😀</b>", cells: [1, 2, 3] },
  run: {
    strategies: ["repair", "exact"],
    seed: 7,
    step: 123_456_789_012,
    side: 1,
    temperature: 0.5,
    present: true,
  },
} as const;

const linkOf = (json: string) => `v1.${deflateSync(json).toString("base64url")}`;

test("a link reads back as it was written, and is safe in a URL", async () => {
  const link = await writeLink(shared);
  expect(link).toMatch(/^v1\.[\w-]+$/);
  expect(await readLink(link)).toEqual(shared);
});

test("a link cut short anywhere is refused", async () => {
  const link = await writeLink(shared);
  for (let length = 0; length < link.length; length++) {
    await expect(readLink(link.slice(0, length))).rejects.toThrow(LinkError);
  }
});

test("a mistyped link is refused or reads the same, never differently", async () => {
  const link = await writeLink(shared);
  const property = fc.asyncProperty(
    fc.nat(link.length - 1),
    fc.string({ maxLength: 2 }),
    async (at, typo) => {
      const read = await readLink(link.slice(0, at) + typo + link.slice(at + 1)).catch((error) => error);
      if (!(read instanceof LinkError)) expect(read).toEqual(shared);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 500 });
});

test.each([
  ["too long", `v1.${"A".repeat(MAX_LINK_LENGTH)}`, "too large"],
  ["small but unpacks to megabytes", linkOf(`["queens",{}${" ".repeat(20_000_000)}]`), "too large"],
  ["from a later version", "v2.AAAA", "newer version"],
  ["of no game", linkOf('["queens"]'), "damaged"],
])("a link that is %s says so", async (_, link, message) => {
  await expect(readLink(link)).rejects.toThrow(message);
});

test.each([{ cells: [10] }, { cells: "1" }, { cells: Array(21).fill(1) }, { toString: 1 }])(
  "the invalid game %j is refused",
  (fields) => expect(() => withFields(toyFormat, toyFormat.blank, fields)).toThrow(),
);

test("version 1's links read as they did", async () => {
  for (const { link, runLink, fields } of storedFixture("v1").games) {
    expect((await readLink(link)).game).toEqual(fields);
    expect((await readLink(runLink)).run).toMatchObject({ step: 3 });
  }
});

test("a link is recognised in pasted text, and contest input is not", async () => {
  const fragment = await writeLink(shared);
  const link = `https://example.org/games/?x=1#${fragment}`;
  const folded = link.replace(/.{30}/g, "$&\r\n ");
  for (const text of [link, ` ${link}\n`, `<${link}>`, `"${link}".`, folded, `#${fragment}`, fragment]) {
    expect(fragmentIn(text), text).toBe(fragment);
  }
  for (const text of ["", "1\n8\n", "v1.5", `% from ${link}\nx = [1 2]`, "https://example.org/#top"]) {
    expect(fragmentIn(text), text).toBeNull();
  }
});
