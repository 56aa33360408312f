// Each demonstration's point is true of its run, and is made in about half a minute.
import { expect, test } from "vitest";
import { DEMONSTRATIONS } from "../../www/src/puzzles/demonstrations.ts";
import { figure } from "../../www/src/ui/figures.ts";
import { demonstrationOf, kindOf, planOf } from "../../www/src/watch/plan.ts";
import { fittingSpeed } from "../../www/src/watch/speed.ts";
import { openPage } from "./page.ts";
import { until, watching } from "./watching.ts";

const ALL = Object.values(DEMONSTRATIONS).flat();
const named = (name) => ALL.find((each) => each.name === name);

/** How long a run plays at its own speed. */
function secondsOf(sides) {
  const ends = [0, ...sides.map(({ known }) => known.work).sort((a, b) => a - b)];
  const seconds = ends.slice(1).map((end, index) => {
    const running = sides.filter(({ known }) => known.work >= end);
    const stepsPerWork = running.reduce((sum, { known }) => sum + known.steps / known.work, 0);
    return (stepsPerWork * (end - ends[index])) / fittingSpeed(sides, ends[index]);
  });
  return seconds.reduce((sum, each) => sum + each);
}

async function explored(name) {
  const { clues, run, point } = named(name);
  const { player, session } = await watching(kindOf(clues), { clues, link: run });
  await until(() => player.sides.value.every(({ result }) => result));
  const sides = player.sides.value;
  expect(secondsOf(sides)).toBeGreaterThan(20);
  expect(secondsOf(sides)).toBeLessThan(45);
  return { point, clues, player, session, sides, known: sides.map(({ known }) => known) };
}

test("a demonstration is recognised in a link's game, but not with another seed", async () => {
  const { page } = await openPage();
  for (const demonstration of ALL) {
    const plan = planOf(demonstration);
    const { puzzleOf, gameOf } = page.puzzles[kindOf(plan.clues)].puzzle;
    expect(demonstrationOf({ ...plan, clues: puzzleOf(gameOf(plan.clues)) })).toBe(demonstration);
    expect(demonstrationOf({ ...plan, run: { ...plan.run, seed: 1, growth: false } })).toBeUndefined();
    expect(demonstration.point.length).toBeLessThanOrEqual(150);
  }
});

test("Guess and go back", async () => {
  const { point, clues, known, session } = await explored("Guess and go back");
  const empty = clues.sumdoku.digits.flat().filter((digit) => digit === 0).length;
  expect(point).toContain(`${empty} empty cells take ${known[0].guesses} guesses`);
  expect(session.hasTree.value).toBe(true);
});

test("What deduction saves", async () => {
  const { point, known, session } = await explored("What deduction saves");
  const [deduction, backtracking] = known;
  expect(point).toContain(`backtracking makes ${figure(backtracking.guesses)} guesses`);
  expect([deduction.guesses, Math.round(backtracking.work / deduction.work)]).toEqual([0, 20]);
  expect(session.hasTree.value).toBe(false);
  session.chooseSide(1);
  expect(session.hasTree.value).toBe(true);
});

test("When logic runs out", async () => {
  const { point, known } = await explored("When logic runs out");
  expect(point).toContain(`${known[0].guesses} guesses are enough`);
  expect(known[0].deadEnds).toBeGreaterThan(0);
});

test("Stuck, or escaping", async () => {
  const { point, sides } = await explored("Stuck, or escaping");
  expect(point).toContain(`sticks at an error of ${sides[0].result.error}.`);
  expect(point).toContain(`reaches ${sides[1].result.error}.`);
});

test("Cooling down", async () => {
  const { player, known } = await explored("Cooling down");
  await until(() => player.charts.value[0]?.steps.at(-1) === known[0].steps);
  const [{ steps, series }] = player.charts.value;
  const thirds = (label) =>
    [0, 1, 2].map((third) => {
      const [, values] = series.find(([name]) => name === label);
      const within = values.filter((_, index) => Math.floor((3 * steps[index]) / known[0].steps) === third);
      return within.reduce((sum, value) => sum + value) / within.length;
    });
  const shareMade = async (from, to) => {
    const swaps = [];
    for (const step of [from, to]) {
      player.go({ moment: { side: 0, step } });
      await until(() => player.shown.value.moment.step === step);
      swaps.push(new Map(player.shown.value.frames[0].counters).get("Swaps made"));
    }
    return (swaps[1] - swaps[0]) / (to - from);
  };
  expect(await shareMade(0, 10_000)).toBeGreaterThan(0.8);
  expect(await shareMade(known[0].steps - 10_000, known[0].steps)).toBeLessThan(0.2);
  for (const [early, middle, late] of [thirds("Temperature"), thirds("Current error")]) {
    expect(middle).toBeLessThan(early);
    expect(late).toBeLessThan(middle);
  }
});

test("Proving the best", async () => {
  const { point, sides, player, session } = await explored("Proving the best");
  expect(point).toContain(`finds ${figure(sides[0].result.error)},`);
  player.goToEnd();
  await until(() => player.atEnd.value);
  expect(player.shown.value.frames[0].sentence).toMatch(/proved|optimal|no better/i);
  expect(session.hasTree.value).toBe(true);
});

test("Eight queens", async () => {
  const { point, known } = await explored("Eight queens");
  expect(point).toContain(`${known[0].deadEnds} dead ends, and tests ${known[0].work} squares`);
});

test("Why backtracking dies", async () => {
  const { point, known } = await explored("Why backtracking dies");
  expect(known[0].guesses).toBeGreaterThan(2e6);
  expect(point).toContain(`ends in ${known[1].steps} steps`);
});

test("Growth", async () => {
  const { clues, run } = named("Growth");
  const { session } = await watching("queens", { clues, link: run });
  const plan = session.run.value.lineup.guide.growth;
  await session.growth.measure(clues, { ...plan, sizes: [10, 30], strategies: ["backtracking"] }, 0);
  expect([...session.growth.curves.value[0].values()].map(({ isSolved }) => isSolved)).toEqual([true, false]);
  await session.growth.measure(clues, { ...plan, strategies: ["repair"] }, 0);
  const large = [...session.growth.curves.value[0].values()].filter(({ size }) => size >= 30);
  const workPerQueen = large.map(({ size, work }) => work / size).sort((a, b) => a - b);
  expect(large.filter(({ isSolved }) => isSolved)).toHaveLength(271);
  expect(workPerQueen[135]).toBeLessThan(15);
});
