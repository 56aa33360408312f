// The playable board, or for a checked case the user's answer beside ours.
import type { ComponentChildren, JSX } from "preact";
import { activeRoom } from "../puzzles/rooms.ts";
import { activePanel } from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { figure } from "../ui/figures.ts";
import { showProblem } from "../ui/problems.ts";
import type { AnyPuzzle } from "../worker/protocol.ts";
import type { Bench, Check } from "./bench.ts";
import { Input } from "./input.ts";
import { openDraft } from "./intake.ts";
import { FAILED } from "./results.ts";
import { openBench, openCase, openIndex } from "./session.ts";
import { Solution } from "./solution.ts";
import { useAnswer } from "./useAnswer.ts";
import { capitalised, caseSentence } from "./wording.ts";

interface Ours {
  values: number[] | null;
  sentence: string;
}

async function oursIn(solution: Solution, index: number): Promise<Ours> {
  const { results } = solution.sweep;
  const sentence =
    results.standing(index) === "solved" ? "" : `${capitalised(caseSentence(results, index))}.`;
  return { values: await solution.values(index), sentence };
}

/** Takes our answer from the batch if it is there, and otherwise solves this one case. */
async function ourAnswer(bench: Bench, index: number, signal: AbortSignal): Promise<Ours> {
  const known = bench.solution.peek();
  if (known && known.sweep.results.standing(index) !== "waiting") return oursIn(known, index);
  const solution = new Solution(await Input.of(await bench.input.puzzle(index)));
  try {
    signal.addEventListener("abort", () => solution.sweep.cancel());
    if (!signal.aborted) solution.sweep.start(0);
    await solution.sweep.until(({ done }) => done === 1);
    return await oursIn(solution, 0);
  } finally {
    solution.input.close();
  }
}

interface Props {
  bench: Bench;
  check: Check;
  index: number;
}

function Comparison({ bench, check, index }: Props): JSX.Element {
  const { Picture } = activeRoom.value;
  const { results } = check.sweep;
  const place = index - check.offset;
  const askTheirs = (): Promise<[AnyPuzzle, number[] | null]> =>
    Promise.all([bench.input.puzzle(index), check.judged.theirValues(place, check.output)]);
  const [puzzle, theirs] = useAnswer(askTheirs, [check, index]) ?? [];
  const ours = useAnswer((signal) => ourAnswer(bench, index, signal), [check, index]);
  const next = results.find(FAILED, place + 1);
  return (
    <>
      <div
        class={`card row spread contest-verdict ${FAILED.includes(results.standing(place)) ? "danger" : "accent"}`}
      >
        <p>
          <b>Case {figure(index + 1)}</b>, {caseSentence(results, place)}.
        </p>
        {next !== null && (
          <Button label="Next failure" onClick={() => openCase(bench, next, true).catch(showProblem)} />
        )}
      </div>
      <div class="board-pair contest-pair">
        <div class="stack">
          <h2>Your answer</h2>
          {puzzle && (
            <Picture
              puzzle={puzzle}
              values={theirs ?? null}
              marks={results.remark(place).cells}
              label="Your answer"
            />
          )}
        </div>
        <div class="stack">
          <h2>Our answer</h2>
          {puzzle && <Picture puzzle={puzzle} values={ours?.values ?? null} marks={[]} label="Our answer" />}
          <p class="muted">{ours?.sentence ?? "Working it out…"}</p>
        </div>
      </div>
    </>
  );
}

export function ContestStage({ children }: { children: ComponentChildren }): ComponentChildren {
  const [bench, index] = [openBench.value, openIndex.value];
  const check = activePanel.value === "contest" && !openDraft.value ? bench?.check.value : null;
  if (!bench || !check || check.sweep.results.standing(index - check.offset) === "waiting") return children;
  return <Comparison bench={bench} check={check} index={index} />;
}
