// Check my output: judges the user's text, and goes to the first case that fails.
import { type Signal, signal } from "@preact/signals";
import { rooms } from "../puzzles/rooms.ts";
import { announce } from "../state/notices.ts";
import { activeKind, activePanel } from "../state/view.ts";
import { showProblem } from "../ui/problems.ts";
import { stopWatching } from "../watch/session.ts";
import type { Bench, Check } from "./bench.ts";
import { Input } from "./input.ts";
import { discard, KeptText } from "./library.ts";
import { FAILED, type Results } from "./results.ts";
import { openCase } from "./session.ts";
import { settings } from "./solution.ts";
import { Sweep } from "./sweep.ts";
import { checkSentence } from "./wording.ts";

/** Takes any valid Sumdoku, as Kattis does. */
export const acceptAny: Signal<boolean> = signal(false);

/** Makes `kept` the user's output for `bench`. The one before it is set aside. */
export function submit(bench: Bench, kept: KeptText): Promise<void> {
  const before = bench.theirs.peek();
  if (before && before !== kept && before.text.peek() === kept.text.peek()) discard(before.key);
  kept.relabel({ role: "output", answers: bench.key });
  bench.theirs.value = kept;
  stopWatching();
  activeKind.value = bench.input.kind;
  activePanel.value = "contest";
  return check(bench);
}

export function editOutput(bench: Bench, text: string): void {
  bench.forgetCheck();
  bench.theirs.value ??= new KeptText("", { role: "output", name: "", answers: bench.key });
  bench.theirs.value.edit(text);
}

/** Resolves once the check is under way. */
export async function check(bench: Bench): Promise<void> {
  bench.forgetCheck();
  const { input } = bench;
  const output = bench.theirs.peek()?.text.peek() ?? "";
  const source = rooms[input.kind].store.doc.peek().source;
  const open = source?.input === bench.key ? source.index : 0;
  const any = acceptAny.peek();
  const reply = await input.reply(output, open, any);
  const judged = reply.isLone ? await Input.of(await input.puzzle(open)) : input;
  if (output !== (bench.theirs.peek()?.text.peek() ?? "")) return;
  const sweep = new Sweep(judged, { ...settings[input.kind].peek(), any }, output);
  bench.check.value = { output, reply, judged, offset: reply.isLone ? open : 0, sweep };
  runCheck(bench, bench.check.value);
}

/** Runs a check, or goes on with one that was cancelled. */
export function runCheck(bench: Bench, check: Check): void {
  check.sweep.start(check.reply.firstFailure ?? 0);
  showFirstFailure(bench, check).catch(showProblem);
}

async function showFirstFailure(bench: Bench, check: Check): Promise<void> {
  const { store } = rooms[bench.input.kind];
  const before = store.doc.peek();
  const { sweep, reply, offset } = check;
  const firstFailure = (results: Results): number | null => {
    const first = reply.firstFailure ?? results.find([...FAILED, "waiting"]);
    return first !== null && results.standing(first) !== "waiting" ? first : null;
  };
  await sweep.until((results) => firstFailure(results) !== null);
  const first = firstFailure(sweep.results);
  // A user who has gone on to something else is not pulled back.
  const isWanted = bench.check.peek() === check && store.doc.peek() === before;
  if (isWanted && first !== null && before.source?.index !== first + offset) {
    await openCase(bench, first + offset, true);
  }
  if (await sweep.until(({ done, count }) => done === count)) announce(checkSentence(check));
}
