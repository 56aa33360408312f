// Watch's state, on the real solvers.
import { expect, test } from "vitest";
import { mendLanguage } from "../../www/src/app/language.ts";
import { amountAt, axisOf, placeOf } from "../../www/src/watch/axis.ts";
import { step } from "../../www/src/watch/keys.ts";
import { marksOf } from "../../www/src/watch/marks.ts";
import { demonstrationOf, FRESH_RUN } from "../../www/src/watch/plan.ts";
import { NOTHING_KEPT, readKept, writeKept } from "../../www/src/watch/reload.ts";
import { fittingSpeed } from "../../www/src/watch/speed.ts";
import { decisionText } from "../../www/src/watch/wording.ts";
import { until, watching } from "./watching.ts";

const board = (n) => ({ queens: { n, queens: [], blocked: [] } });
const steps = (player) => player.shown.value.frames.map(({ counts }) => counts.steps);
const scenes = (player) => player.shown.value.frames.map(({ scene }) => scene);
const strategies = (session) => session.run.value?.plan.run.strategies.join();
const settled = (player) => until(() => player.sought.value === null);

test("quick presses each count, and the board stays still after a pause", async () => {
  const { session, player } = await watching("queens", {
    clues: board(20),
    link: { strategies: ["backtracking"] },
  });
  for (let press = 0; press < 12; press++) player.stepForward();
  player.stepBack();
  await until(() => steps(player)[0] === 11 && player.sought.value === null);
  player.jump(0, "deadEnds", "next");
  await until(() => player.shown.value.frames[0].kind === "deadEnd");
  expect(player.shown.value.frames[0].counts.deadEnds).toBe(1);

  session.chosenSpeed.value = 10_000;
  for (let round = 0; round < 5; round++) {
    const [before] = steps(player);
    player.play();
    await until(() => steps(player)[0] > before);
    player.pause();
    const seen = new Set();
    const stop = player.shown.subscribe(({ moment }) => seen.add(moment.step));
    await settled(player);
    stop();
    expect(seen.size).toBe(1);
  }
});

test("a race's link gives the same two boards at any speed, and a step back returns", async () => {
  const link = { strategies: ["optimiser", "annealing"], seed: 3 };
  const list = Array.from({ length: 90 }, (_, index) => ((index * 7919) % 1009) / 8);
  const clues = { sumgrid: { puzzle: Array(9).fill(Array(9).fill(0)), list } };
  const { session, player } = await watching("sumgrid", { clues, link });
  for (const speed of [30, 1000, 10_000]) {
    const before = player.work.value;
    session.chosenSpeed.value = speed;
    player.play();
    await until(() => player.work.value > before);
    player.pause();
    const sent = steps(player);
    const boards = scenes(player);
    const receiver = await watching("sumgrid", { clues, link: session.currentPlan().run });
    expect([steps(receiver.player), scenes(receiver.player)]).toEqual([sent, boards]);

    player.stepBack();
    await until(() => steps(player).join() !== sent.join());
    player.stepForward();
    await until(() => steps(player).join() === sent.join());
    expect(scenes(player)).toEqual(boards);
  }
});

test("a race names its winner only once it has come that far", async () => {
  const link = { strategies: ["backtracking", "formula"] };
  const { player } = await watching("queens", { clues: board(8), link });
  await until(() => player.sides.value.every(({ isTimed }) => isTimed));
  expect(player.decision.value).toBeUndefined();
  player.go({ work: 8 });
  await until(() => player.decision.value);
  expect(decisionText(player.decision.value, ["Backtracking", "Formula"], player.sides.value)).toMatch(
    /^Formula wins with less work: 8 squares examined \([\d.]+\s.?s\) against 876 \([\d.]+\s.?s\)\.$/,
  );
});

test("a link opens on what it can of its strategies, and says when that is none", async () => {
  const twice = await watching("sumdoku", {
    link: { strategies: ["backtracking", "backtracking"], step: 9 },
  });
  expect([strategies(twice.session), steps(twice.player)]).toEqual(["backtracking", [9]]);
  const auto = await watching("queens", {
    clues: board(8),
    link: { strategies: ["auto"], seed: 7, step: 99 },
  });
  expect(auto.session.currentPlan().run).toMatchObject({ strategies: ["auto"], seed: 7, step: 9 });
  const unknown = await watching("sumdoku", { link: { strategies: ["magic"] } });
  expect(strategies(unknown.session)).toBe("deduction");
  expect(unknown.page.notices.shown.value.text).toMatch(/no such strategy/);
  expect((await watching("queens", { clues: board(301) })).session.problem.value).toMatch(/up to 300×300/);
});

test("a run waits where it was left, ends with its puzzle, and leaves nothing in the workers", async () => {
  const { page, session, leaveAndReturn } = await watching("queens");
  await session.openSize(12, ["exact"]);
  await until(() => strategies(session) === "exact");
  session.run.value.player.go({ moment: { side: 0, step: 5 } });
  page.kind.value = "sumdoku";
  await until(() => strategies(session) === "backtracking");
  page.kind.value = "queens";
  await until(() => strategies(session) === "exact");
  leaveAndReturn();
  await until(() => session.run.value?.player.shown.value);
  const { plan, player } = session.run.value;
  expect([plan.clues, steps(player), player.playing.value]).toEqual([board(12), [5], false]);
  expect(page.workers.pool.reduce((sum, { openObjects }) => sum + openObjects, 0)).toBe(1);
});

test("Watch opens on a demonstration that plays, and never on the game in Play", async () => {
  for (const kind of ["sumdoku", "sumgrid", "queens"]) {
    const { page, session, player } = await watching(kind);
    const { puzzle, store } = page.current.value;
    expect(demonstrationOf(session.run.value.plan)).toBeDefined();
    expect(session.run.value.plan.clues).not.toEqual(puzzle.puzzleOf(store.game.value));
    await until(() => player.work.value > 0);
  }
});

test("Contest's case is taken once, and gives way to what was chosen since", async () => {
  const { page, session, leaveAndReturn } = await watching("queens");
  const offer = (n) => () => {
    page.temporaryGame.value = { kind: "queens", game: page.current.value.puzzle.gameOf(board(n)) };
  };
  const size = () => until(() => session.run.value?.plan.clues.queens.n);
  leaveAndReturn(offer(40));
  expect([await size(), strategies(session)]).toEqual([40, "repair"]);
  await session.openSize(9);
  leaveAndReturn(offer(40));
  expect(await size()).toBe(9);
  leaveAndReturn(() => {
    offer(41)();
    session.open({ clues: board(5), run: FRESH_RUN });
  });
  expect(await size()).toBe(5);
});

test("the speed follows the run's length until the user sets one", async () => {
  const { session, player } = await watching("queens", { clues: board(300) });
  await until(() => player.sides.value[0].result);
  expect(session.speed.value).toBe(10);
  session.chosenSpeed.value = 100;
  expect(session.speed.value).toBe(100);
  await session.openSize(4, ["backtracking"]);
  await until(() => strategies(session) === "backtracking" && session.run.value.player.sides.value[0]);
  expect(session.speed.value).toBe(1);
});

test("a run that is explored a stretch at a time still takes about half a minute", () => {
  const [stretch, length] = [1e7, 17e7];
  let seconds = 0;
  for (let steps = stretch; steps <= length; steps += stretch) {
    const side = { known: { steps, work: steps }, result: steps === length ? "answered" : undefined };
    seconds += stretch / fittingSpeed([side], steps - stretch);
  }
  expect(seconds).toBeLessThan(45);
});

test("each mark stands at its step, and a long run's are thinned", async () => {
  const { player } = await watching("queens", { clues: board(8) });
  await until(() => player.charts.value[0]?.steps.at(-1) === 324);
  await until(() => player.sides.value[0].result);
  const axis = axisOf(player.sides.value);
  const marks = marksOf(player.charts.value[0], "deadEnds", axis, 1000);
  expect(marks).toHaveLength(42);
  for (const { measure, count, place } of [marks[0], marks[17], marks[41]]) {
    player.go({ count: { side: 0, measure, count } });
    await settled(player);
    expect([player.shown.value.frames[0].kind, ...steps(player)]).toEqual([
      "deadEnd",
      Math.round(place * 324),
    ]);
  }
  expect(marksOf(player.charts.value[0], "guesses", axis, 20).length).toBeLessThanOrEqual(20);
});

test("the step buttons always move, whatever kind of mark they are set to", async () => {
  const link = { strategies: ["backtracking", "formula"] };
  const { session, player } = await watching("queens", { clues: board(4), link });
  await until(() => player.sides.value.every(({ result }) => result));
  const press = async (way) => {
    const before = player.shown.value;
    step(session, way);
    await until(() => player.shown.value !== before);
    return player.shown.value.frames[0].kind;
  };
  session.chosenStride.value = "deadEnds";
  // Four queens meet two dead ends: in row 3, and in row 4.
  expect([await press("next"), await press("next"), await press("next")]).toEqual([
    "deadEnd",
    "deadEnd",
    "solution",
  ]);
  // The formula has none.
  session.chooseSide(1);
  const [last] = steps(player);
  await press("previous");
  expect(steps(player)[0]).toBe(last - 1);
});

test("a timeline is even, but gives half to the side of a race that ends early", () => {
  const side = (work, result = "answered") => ({ known: { steps: work, work }, result });
  const even = [[side(999)], [side(999), side(600)], [side(999), side(0)], [side(999, null), side(9, null)]];
  for (const axis of even.map((sides) => axisOf(sides))) {
    for (const amount of [0, 1, 499, 500, 999]) expect(placeOf(axis, amount)).toBeCloseTo(amount / 999, 9);
  }
  const uneven = axisOf([side(84e6), side(372)]);
  expect([0, 186, 372, 84e6, 1e15].map((work) => placeOf(uneven, work))).toEqual([0, 0.25, 0.5, 1, 1]);
  for (const work of [0, 1, 371, 373, 5e7, 84e6]) expect(amountAt(uneven, placeOf(uneven, work))).toBe(work);
  expect(placeOf(axisOf([]), 0)).toBe(0);
});

test("a language that is no valid tag is replaced, and a valid one is kept", () => {
  const browsers = ["C", "en-US@posix", "", "ko-KR"].map((language) => ({ language }));
  browsers.forEach(mendLanguage);
  expect(browsers.map(({ language }) => language)).toEqual(["en", "en", "en", "ko-KR"]);
});

test("settings changed in quick succession all take effect", async () => {
  const { session } = await watching("sumgrid", { link: { strategies: ["annealing"] } });
  session.change({ temperature: 0.5 });
  session.change({ strategies: ["annealing", "hill-climbing"] });
  await until(() => session.run.value.player.charts.value.length === 2);
  const [, temperatures] = session.run.value.player.charts.value[0].series.find(
    ([label]) => label === "Temperature",
  );
  expect(temperatures[0]).toBeCloseTo(0.5);
});

test("jumps go back through the very steps that they went forward through, in a race too", async () => {
  for (const ids of [["backtracking"], ["exact", "backtracking"]]) {
    const { player } = await watching("queens", { clues: board(8), link: { strategies: ids } });
    const side = ids.length - 1;
    const after = async (move) => {
      const before = player.shown.value;
      move();
      await until(() => player.shown.value !== before);
      return steps(player);
    };
    const jump = (way) => after(() => player.jump(side, "deadEnds", way));
    const passed = [await jump("next"), await jump("next"), await jump("next")];
    await after(() => player.stepForward());
    expect([await jump("previous"), await jump("previous"), await jump("previous")]).toEqual(
      passed.reverse(),
    );
    expect(player.canJump(side, "deadEnds", "previous")).toBe(false);
  }
});

test("a reload keeps the board, step, side and figure over the link that was opened, unless damaged", async () => {
  const link = { strategies: ["exact", "backtracking"], step: 3 };
  const { page, session, player } = await watching("queens", { clues: board(12), link });
  player.go({ moment: { side: 1, step: 7 } });
  session.chooseSide(1);
  session.figure.value = "tree";
  const text = writeKept(page, session.toKeep(), "#link");
  const shared = session.currentPlan().run;
  for (const start of [
    { clues: board(12), link, kept: readKept(page, text, "#link") },
    { clues: board(12), link: shared },
  ]) {
    const back = await watching("queens", start);
    expect([steps(back.player)[1], back.session.side.value, back.session.figure.value]).toEqual([
      7,
      1,
      "tree",
    ]);
  }
  const other = await watching("queens", { clues: board(6), kept: readKept(page, text, "#other") });
  expect(other.session.run.value.plan.clues).toEqual(board(6));
  expect(readKept(page, text.replace('"n":12', '"n":"twelve"'), "#link")).toBe(NOTHING_KEPT);
});

test("growth fills in every size, coarse to fine, and goes on where it was stopped", async () => {
  const { session } = await watching("queens");
  const { growth, run } = session;
  const plan = { ...run.value.lineup.guide.growth, strategies: ["repair", "formula"] };
  const stopped = growth.measure(run.value.plan.clues, plan, 0);
  growth.stop();
  await stopped;
  await growth.measure(run.value.plan.clues, plan, 0);
  expect(growth.curves.value.map(({ size }) => size)).toEqual([297, 297]);
  expect([...growth.curves.value[0].keys()].slice(27, 33)).toEqual([31, 32, 64, 128, 256, 48]);
  expect(growth.curves.value[1].get(299)).toEqual({ size: 299, work: 299, isSolved: true });
});

test("watching a game to its end counts as help, and taking over can be undone", async () => {
  const { page, session, player } = await watching("sumdoku", { link: { strategies: ["deduction"] } });
  const { store } = page.current.value;
  const game = store.game.value;
  expect(store.facts.value.helped).toBe(false);
  player.goToEnd();
  await until(() => player.atEnd.value);
  expect(store.facts.value.helped).toBe(true);
  await session.playFromHere();
  expect(page.mode.value).toBe("play");
  expect(store.game.value).not.toEqual(game);
  store.undo();
  expect(store.game.value).toEqual(game);
});
