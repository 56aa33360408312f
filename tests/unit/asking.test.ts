// The one way to ask a worker, and the key tables.
import { effect, signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { pressKey } from "../../www/src/ui/keys.ts";
import { testWorkers } from "./workers.ts";

const aborted = (signal: AbortSignal) => new Promise((resolve) => signal.addEventListener("abort", resolve));

test("a new job drops the one before, and Cancel still delivers", async () => {
  const task = testWorkers().task();
  const stale = task.run("", (job) => aborted(job.signal).then(() => "stale"));
  const fresh = task.run("Working", (job) => aborted(job.signal).then(() => "so far"));
  await vi.waitUntil(() => task.progress.value);
  expect(task.progress.value.text).toBe("Working");
  task.cancel();
  expect([await stale, await fresh, task.progress.value]).toEqual([undefined, "so far", null]);
});

test("a job's objects are freed when it fails, and the failure is told once", async () => {
  const problems = [];
  const workers = testWorkers((error) => problems.push(error.message));
  const result = await workers.task().run("", async (job) => {
    const input = await workers.quick.open("contestInput", ["8", {}], job.lifetime);
    expect(workers.quick.openObjects).toBe(1);
    return input.call("puzzle", 5);
  });
  expect([result, workers.quick.openObjects, problems]).toEqual([
    undefined,
    0,
    ["the input has no such case"],
  ]);
});

test("a derived value never takes a late answer to an earlier question", async () => {
  const input = signal(1);
  const seen = [];
  const answer = {};
  const ask = (value) =>
    new Promise((resolve) => Object.assign(answer, { [value]: () => resolve(value * 10) }));
  const derived = testWorkers().derived(() => input.value, ask);
  const stop = effect(() => void seen.push(derived.value?.output));
  input.value = 2;
  for (const value of [2, 1]) {
    answer[value]();
    await new Promise(setImmediate);
  }
  stop();
  expect(seen).toEqual([undefined, 20]);
});

test.each([
  ["a digit", { key: "6", code: "Digit6" }, "Digit 6"],
  ["Shift and a digit", { key: "^", code: "Digit6", shiftKey: true }, "Shift+Digit 6"],
  ["a digit on AZERTY", { key: "6", code: "Digit6", shiftKey: true }, "Digit 6"],
  ["minus on AZERTY", { key: "-", code: "Digit6" }, "-"],
  ["an unshifted digit key on AZERTY", { key: "é", code: "Digit2" }, "Digit 2"],
  ["the pad with Num Lock off", { key: "ArrowUp", code: "Numpad8" }, "Arrow"],
  ["Shift and the pad on Windows", { key: "ArrowUp", code: "Numpad8", numLock: true }, "Shift+Digit 8"],
  ["a Cyrillic letter", { key: "я", code: "KeyZ", ctrlKey: true }, "Ctrl+Z"],
  ["Command on a Mac", { key: "z", code: "KeyZ", metaKey: true }, "Ctrl+Z"],
  ["a browser's own shortcut", { key: "6", code: "Digit6", altKey: true }, undefined],
])("the key table names %s", (_, event, expected) => {
  let pressed: string | undefined;
  const run = ({ name, digit }) => {
    pressed = name.endsWith("Digit") ? `${name} ${digit}` : name;
  };
  const table = [{ keys: ["Digit", "Shift+Digit", "-", "Arrow", "Ctrl+Z"], effect: "", run }];
  const isTaken = pressKey(table, { ...event, getModifierState: () => event.numLock ?? false });
  expect([pressed, isTaken]).toEqual([expected, expected !== undefined]);
});
