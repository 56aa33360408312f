// Contest inputs, and the file that everything is exported to.
import { expect, test } from "vitest";
import { isExportFile } from "../../www/src/state/saved-list.ts";
import { Settings } from "../../www/src/state/settings.ts";
import { WebStorage } from "../../www/src/state/web-storage.ts";
import { Browser, historyOf, webStorage } from "./browser-storage.ts";

const PIECE = {
  from: 0,
  ends: Uint32Array.of(3, 9),
  errors: Float64Array.of(0.1, Infinity),
  best: Number.NaN,
};

test("an input comes back after a reload with its draft, output, options and results", async () => {
  const tab = await new Browser().open();
  tab.inputs.create({ kind: "toy", options: { seed: 1 } });
  expect(await tab.saved.list()).toEqual([]);
  const input = tab.inputs.create({ kind: "toy", name: "a.in", text: "1\n8", reading: { goOn: true } });
  input.update({ draft: "1\n9x", output: "8", options: { seed: 2, strategy: "exact" } });
  for (let piece = 0; piece < 12; piece++) input.addResults("answers", { seed: 2, strategy: "exact" }, piece);
  input.addResults("answers", { seed: 3 }, PIECE);

  const again = await (await tab.reload()).inputs.last("toy");
  expect(again.fields.value).toEqual(input.fields.value);
  again.addResults("answers", { seed: 2, strategy: "exact" }, 12);
  expect(again.results("answers", { strategy: "exact", seed: 2 })).toEqual([...Array(13).keys()]);
  expect([again.results("answers", { seed: 3 }), again.results("answers", {})]).toEqual([[PIECE], []]);
});

test("results go when what they answer changes, and only then", async () => {
  const input = (await new Browser().open()).inputs.create({ kind: "toy", text: "1\n8" });
  const kept = (changes) => {
    for (const type of ["answers", "verdicts"]) {
      if (input.results(type, {}).length === 0) input.addResults(type, {}, type);
    }
    input.update(changes);
    return ["answers", "verdicts"].flatMap((type) => input.results(type, {}));
  };
  expect(kept({ draft: "2", options: { seed: 1 }, name: "b", text: "1\n8" })).toEqual([
    "answers",
    "verdicts",
  ]);
  expect(kept({ output: "8" })).toEqual(["answers"]);
  expect(kept({ text: "1\n9" })).toEqual([]);
  expect(kept({ reading: { goOn: true } })).toEqual([]);
});

test("a long text is written once, not with every change or every key", async () => {
  const browser = new Browser();
  const { inputs, saved, flush } = await browser.open();
  const long = "8 ".repeat(100_000);
  const input = inputs.create({ kind: "toy", text: long, draft: long });
  await flush();
  const written = [];
  browser.onPut = (name) => written.push(name);
  for (const key of "abc") {
    input.update({ draft: long + key });
    await saved.list();
  }
  await flush();
  expect(written).toEqual(["draft"]);
});

test("two tabs that solve one input share it; two that edit it keep one each", async () => {
  const browser = new Browser();
  const left = await browser.open();
  const mine = left.inputs.create({ kind: "toy", text: "1\n8" });
  await left.flush();
  const right = await browser.open();
  const theirs = await right.inputs.last("toy");
  mine.addResults("answers", {}, "left");
  theirs.update({ options: { seed: 1 } });
  theirs.addResults("answers", {}, "right");
  await Promise.all([left.flush(), right.flush()]);
  expect((await (await browser.open()).inputs.last("toy")).results("answers", {})).toHaveLength(2);

  theirs.update({ text: "1\n9" });
  await right.flush();
  mine.addResults("answers", {}, "for the old text");
  await left.flush();
  expect((await (await browser.open()).inputs.last("toy")).results("answers", {})).toEqual([]);
  mine.update({ output: "8" });
  const again = await (await left.reload()).inputs.last("toy");
  expect(again.fields.value).toMatchObject({ text: "1\n8", output: "8" });
  expect(again.results("answers", {})).toEqual(["left", "for the old text"]);
  expect((await right.saved.list()).map(({ opening }) => opening).sort()).toEqual(["1 8", "1 9"]);
});

test("an open input follows its renaming, and late results do not bring it back once deleted", async () => {
  const { inputs, saved } = await new Browser().open();
  const input = inputs.create({ kind: "toy", text: "1\n8" });
  await saved.rename(input, "Mine");
  expect([input.fields.value.name, await inputs.open(input.id)]).toEqual(["Mine", input]);
  await saved.remove(input);
  input.addResults("answers", {}, PIECE);
  expect([input.removed.value, await saved.list(), await inputs.open(input.id)]).toEqual([true, [], null]);
});

async function exported() {
  const tab = await new Browser().open();
  for (const cells of [[1], [1, 2], [3]]) tab.store.move({ cells });
  tab.store.undo();
  tab.inputs.create({ kind: "toy", text: "1\n8" }).addResults("answers", {}, PIECE);
  tab.store.note({ seconds: 90 });
  await tab.store.win();
  return { tab, file: await (await tab.saved.export()).text() };
}

test("an export imports whole into another browser, and only once", async () => {
  const { tab, file } = await exported();
  const history = historyOf(tab.store);
  await tab.flush();
  const { store, saved, inputs } = await new Browser().open();
  expect(isExportFile(`\ufeff${file}`)).toBe(true);
  expect(await saved.import(`\ufeff${file}`)).toEqual({
    added: 2,
    alreadyHere: 0,
    damaged: 0,
    results: 1,
    settings: 0,
  });
  expect(await saved.import(file)).toEqual({ added: 0, alreadyHere: 2, damaged: 0, results: 0, settings: 0 });
  await saved.resume((await saved.list())[1]);
  expect(historyOf(store)).toEqual(history);
  expect((await inputs.last("toy")).results("answers", {})).toEqual([PIECE]);
  expect(store.result.value).toMatchObject({ won: true, seconds: 90 });
});

test("an export holds the settings, and an import replaces none", async () => {
  const openWith = async (choices) => {
    const browser = new Browser();
    const settings = new Settings(new WebStorage(() => webStorage(browser.local, () => true)));
    for (const [name, choice] of Object.entries(choices)) settings.choose(name, choice);
    return { settings, saved: (await browser.open({ settings })).saved };
  };
  const there = await openWith({ theme: "dark", timer: "off", "told:something": "yes" });
  const file = await (await there.saved.export()).text();
  expect(JSON.parse(file).settings).toEqual({ theme: "dark", timer: "off" });
  const { settings, saved } = await openWith({ theme: "light" });
  expect(await saved.import(file.replace('"timer"', '"unsaved:v3:a":"{}","timer"'))).toMatchObject({
    settings: 1,
  });
  expect(settings.all()).toEqual({ theme: "light", timer: "off" });
  expect(await saved.import(file.replace('"off"', "[1]"))).toMatchObject({ settings: 0 });
});

test("an import never replaces a game that has been played since", async () => {
  const { tab, file } = await exported();
  tab.store.move({ cells: [9] });
  for (const added of [1, 0]) expect(await tab.saved.import(file)).toMatchObject({ added });
  expect((await tab.listed()).filter((game) => game.startsWith("first"))).toEqual(["first:9", "first:12"]);
});

test("a file that is wrong, cut short, newer or too large for the space is refused in words", async () => {
  const { file } = await exported();
  const browser = new Browser();
  const { saved } = await browser.open();
  await expect(saved.import('{"n": 8}')).rejects.toThrow("not exported from Gridwright");
  await expect(saved.import(file.slice(0, -20))).rejects.toThrow("cut short");
  await expect(saved.import(file.replace('"version":3', '"version":4'))).rejects.toThrow("newer version");
  browser.isFull = true;
  await expect(saved.import(file)).rejects.toThrow("no room");
  browser.isFull = false;
  // The impossible digit is in a move that was undone.
  expect(await saved.import(file.replace("[3]", "[33]"))).toMatchObject({
    added: 1,
    alreadyHere: 0,
    damaged: 1,
  });
});
