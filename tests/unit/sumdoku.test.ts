// Sumdoku's play state, against the real wasm.
import { effect } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { PlaySession } from "../../www/src/play/session.ts";
import { pressKeypad, tap } from "../../www/src/puzzles/sumdoku/actions.ts";
import { BLANK, FIRST_GAME, format, positionOf } from "../../www/src/puzzles/sumdoku/game.ts";
import { sumdoku } from "../../www/src/puzzles/sumdoku/index.ts";
import { spliced, withDigit, withErased } from "../../www/src/puzzles/sumdoku/moves.ts";
import { CELLS, digitsOf, EDGES, locate, peersOf } from "../../www/src/puzzles/sumdoku/parts/geometry.ts";
import { createPlay } from "../../www/src/puzzles/sumdoku/play.ts";
import { ASSISTS, createState } from "../../www/src/puzzles/sumdoku/state.ts";
import { Notices } from "../../www/src/state/notices.ts";
import { Settings } from "../../www/src/state/settings.ts";
import { pressKey } from "../../www/src/ui/keys.ts";
import { memoryStore } from "./memory-store.ts";
import { testWorkers } from "./workers.ts";

const SOLUTION = "861725943294163587753948162947532816186479235325816479419657328638294751572381694";
const workers = testWorkers();

function playing(first = FIRST_GAME) {
  const store = memoryStore(format, first);
  const settings = new Settings();
  const notices = new Notices();
  const page = { workers, notices, settings };
  const session = new PlaySession(page, { puzzle: sumdoku, store }, { createPlay });
  const { advisor, editing, play } = session;
  /** A key as a US keyboard sends it, unless `event` says otherwise. */
  const press = (key, event = {}) =>
    pressKey(play.keys, { key, code: `Digit${key}`, getModifierState: () => false, ...event });
  const moveTo = (cell) => {
    press("Escape", { code: "Escape" });
    const keys = [
      ...Array(1 + Math.floor(cell / 9)).fill("ArrowDown"),
      ...Array(cell % 9).fill("ArrowRight"),
    ];
    for (const key of keys) press(key, { code: key });
  };
  const write = (cell, digits, event = {}) => {
    moveTo(cell);
    for (const digit of digits) press(digit, event);
  };
  return {
    session,
    store,
    settings,
    advisor,
    press,
    moveTo,
    write,
    pencil: (cell, digits) => write(cell, digits, { altKey: true }),
    game: () => store.game.value,
    check: () => play.menu()[0].run(),
    /** A second state on the same game, to press the keypad and tap cells with. */
    state: () =>
      createState({ store, workers, notices, advisor, editing, isOn: (assist) => settings.isOn(assist) }),
  };
}

test("the page and Rust agree on the units and the edges", async () => {
  const study = (game) => workers.quick.call("sumdokuStudy", positionOf({ ...BLANK, ...game }));
  for (const cell of CELLS) {
    const { candidates } = await study({ digits: spliced(BLANK.digits, [cell], 1) });
    expect(CELLS.filter((other) => !(candidates[other] & 1))).toEqual(peersOf(cell));
  }
  const { conflicts } = await study({ glyphs: "=".repeat(108), digits: "1".repeat(81) });
  const edges = conflicts.filter(({ edge }) => edge !== undefined).map(({ edge, cells }) => [edge, cells]);
  expect(edges).toEqual(EDGES.map(({ index, cells }) => [index, cells]));
});

test("the middle two thirds of a cell are never its edge", () => {
  for (const dx of [-0.32, 0, 0.32])
    for (const dy of [-0.32, 0, 0.32]) expect(locate(1.5 + dx, 1.5 + dy)).toEqual({ cell: 10 });
  expect(locate(1.9, 1.6).edge.cells).toEqual([10, 11]);
  expect(locate(1.4, 1.1).edge.cells).toEqual([1, 10]);
});

test("erasing a wrong digit restores the marks that it rubbed out, so Hint blames nobody", async () => {
  const { session, advisor, write, pencil, game } = playing();
  pencil(1, "26");
  write(1, "6", { key: "^", shiftKey: true });
  write(0, "6");
  expect([digitsOf(game().centre[1]), game().corner[1]]).toEqual([[2], 0]);
  write(0, "0");
  expect([digitsOf(game().centre[1]), digitsOf(game().corner[1])]).toEqual([[2, 6], [6]]);
  await session.hint();
  expect(advisor.advice.value.isBad).toBe(false);
});

test("whatever digits come and go, the marks on show are those that no digit stands against", () => {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const centre = CELLS.map(() => below(512));
  let game = { ...BLANK, centre };
  for (let move = 0; move < 400; move++) {
    const cell = below(81);
    game = withDigit(game, cell, below(3) ? below(10) : 0, true);
    const isFree = (at) => (digit) => peersOf(at).every((peer) => Number(game.digits[peer]) !== digit);
    expect(game.centre.map(digitsOf)).toEqual(centre.map((mask, at) => digitsOf(mask).filter(isFree(at))));
  }
  expect(withErased(game, CELLS).centre).toEqual(centre);
});

test("Erase takes the digit, then the marks, then the colour", () => {
  const { press, write, pencil, game } = playing();
  pencil(0, "2");
  for (const key of "v4z8") press(key);
  const held = () => [game().digits[0], game().centre[0], game().colours[0]].join();
  const seen = [held()];
  for (let times = 0; times < 3; times++) {
    write(0, "0");
    seen.push(held());
  }
  expect(seen).toEqual(["8,2,4", "0,2,4", "0,0,4", "0,0,0"]);
});

test.each([
  ["French, unshifted", { code: "Digit2", key: "é" }, ["2", 0]],
  ["French, shifted", { code: "Digit2", key: "2", shiftKey: true }, ["2", 0]],
  ["French 6, unshifted", { code: "Digit6", key: "-" }, ["6", 0]],
  ["Persian", { code: "Digit2", key: "۲" }, ["2", 0]],
  ["number pad", { code: "Numpad2", key: "2", getModifierState: () => true }, ["2", 0]],
  ["shifted pad", { code: "Numpad2", key: "ArrowDown", getModifierState: () => true }, ["0", 2]],
])("a digit is typed on a keyboard that is %s", (_, event, expected) => {
  const { press, moveTo, game } = playing();
  moveTo(0);
  press(event.key, event);
  expect([game().digits[0], game().corner[0]]).toEqual(expected);
});

test("with Num Lock off, the pad's arrows move and write nothing", () => {
  const { press, moveTo, game } = playing();
  moveTo(0);
  press("ArrowDown", { code: "Numpad2" });
  press("ArrowRight", { code: "Numpad6" });
  press("Clear", { code: "Numpad5" });
  expect(game()).toEqual(FIRST_GAME);
  press("9");
  expect(game().digits[10]).toBe("9");
});

test("a held key goes into each tapped cell, and a second tap takes it out", () => {
  const { state, settings, game } = playing();
  const play = state();
  pressKeypad(play, 8);
  for (const cell of [0, 2, 16, 16]) tap(play, cell);
  expect(game().digits).toBe(spliced(BLANK.digits, [0], 8));
  pressKeypad(play, 8);
  tap(play, 1);
  pressKeypad(play, 6);
  expect(game().digits.slice(0, 2)).toBe("86");

  settings.turn(ASSISTS.digitFirst, true);
  pressKeypad(play, 2);
  expect(game().digits.slice(0, 2)).toBe("86");
  play.pen.value = "centre";
  tap(play, 9);
  expect(digitsOf(game().centre[9])).toEqual([2]);
});

test("with the assists off, marks stay and conflicts show only on a full grid", async () => {
  const { state, settings, store, write, pencil, game } = playing();
  for (const assist of [ASSISTS.tidy, ASSISTS.conflicts]) settings.turn(assist, false);
  const play = state();
  const stop = effect(() => void play.study.value);
  pencil(1, "7");
  write(0, "7");
  await vi.waitUntil(() => play.study.value?.conflicts.length);
  expect([digitsOf(game().centre[1]), play.conflicts.value]).toEqual([[7], []]);
  store.move({ digits: spliced(SOLUTION, [0], 7) });
  expect(play.conflicts.value).not.toEqual([]);
  stop();
});

test("a pencil mark leaves a hint open, and a digit closes it", async () => {
  const { session, advisor, write, pencil } = playing();
  await session.hint();
  pencil(40, "7");
  expect(advisor.advice.value).not.toBeNull();
  write(40, "7");
  expect(advisor.advice.value).toBeNull();
});

test("a hint about wrong marks closes once they are mended", async () => {
  const { session, advisor, pencil } = playing();
  pencil(0, "2");
  await session.hint();
  expect(advisor.advice.value.title).toBe("Mistake");
  pencil(0, "8");
  expect(advisor.advice.value).toBeNull();
});

test("a check counts as a hint, and goes back to before the first mistake that still stands", async () => {
  const { advisor, store, write, check, game } = playing();
  write(0, "28");
  await check();
  expect([advisor.advice.value.title, store.facts.value.hints]).toEqual(["No mistakes", 1]);
  const sound = game();
  write(1, "2");
  write(40, "7");
  write(80, "2");
  const last = game();
  await check();
  expect([advisor.advice.value.title, advisor.step.value.cells]).toEqual(["2 wrong digits", [1, 80]]);
  expect(advisor.step.value.text).toContain("R1C2 and R9C9 are wrong. You can go back 3 moves");
  advisor.act();
  expect(game()).toEqual(sound);
  for (let times = 0; times < 3; times++) store.redo();
  expect(game()).toEqual(last);
});

test("a mistake that came with the game is erased, there being nothing to go back to", async () => {
  const { advisor, check, game } = playing({ ...FIRST_GAME, digits: `82${"0".repeat(79)}` });
  await check();
  advisor.act();
  expect(game().digits.slice(0, 2)).toBe("80");
});

test("the solution keeps the player's digits where it can, and the help is remembered", async () => {
  const { session, store, write, game } = playing(BLANK);
  write(0, "9");
  await session.showSolution();
  expect(game().digits).toMatch(/^9[1-9]{80}$/);
  write(0, "09");
  await vi.waitUntil(() => session.isWon.value);
  expect(store.facts.value.helped).toBe(true);

  expect(playing({ ...FIRST_GAME, digits: SOLUTION, revealed: true }).store.facts.value.helped).toBe(true);
});

test("a puzzle without a solution is said to have none, at no cost", async () => {
  const { session, advisor, store, write, check } = playing({ ...BLANK, glyphs: "=".repeat(108) });
  write(0, "1");
  for (const ask of [() => session.hint(), () => session.showSolution(), check]) {
    await ask();
    expect(advisor.advice.value.title).toBe("No solution");
  }
  expect(store.facts.value).toMatchObject({ hints: 0, helped: false });
});

test.each([
  ["hint", ({ session }) => session.hint()],
  ["check", ({ check }) => check()],
  ["solution", ({ session }) => session.showSolution()],
])("a cancelled %s shows nothing and costs nothing, even if it was ready", async (_, ask) => {
  for (const game of [BLANK, FIRST_GAME]) {
    const page = playing(game);
    const { advisor, store } = page;
    page.write(SOLUTION.length - 1, SOLUTION.at(-1));
    const before = store.game.value;
    const stop = effect(() => void (advisor.task.isRunning.value && advisor.task.cancel()));
    await ask(page);
    stop();
    expect([advisor.advice.value, store.game.value, workers.background().openObjects]).toEqual([
      null,
      before,
      0,
    ]);
    expect(store.facts.value).toMatchObject({ hints: 0, helped: false });
  }
});

test("hints alone finish the day's Expert puzzle, which keeps the choice of automatic candidates", async () => {
  const { session, advisor, game } = playing({ ...FIRST_GAME, auto: true });
  await session.dailyGame("2027-01-01", "expert");
  expect(game()).toMatchObject({ level: "expert", givens: BLANK.givens, auto: true });
  const titles = new Set();
  while (game().digits.includes("0")) {
    await session.hint();
    titles.add(advisor.advice.value.title);
    advisor.act();
  }
  await vi.waitUntil(() => session.isWon.value);
  expect([...titles]).toContain("Trial");
  for (const guess of ["Search", "Your choice", "Mistake"]) expect([...titles]).not.toContain(guess);
}, 60_000);
