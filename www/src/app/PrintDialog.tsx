// Prints a sheet of puzzles, with their answers on a page of their own.
import { Printer } from "lucide-preact";
import { createPortal, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dayName } from "../play/wording.ts";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { freshSeed } from "../state/ids.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Checkbox, Select } from "../ui/fields.tsx";
import { capitalised } from "../ui/figures.ts";
import { Progress } from "../ui/Progress.tsx";
import { painted } from "../ui/transfer.ts";
import type { Job } from "../worker/task.ts";
import type { DialogProps } from "./shell.ts";
import "./sheet.css";

interface SheetEntry {
  title: string;
  game: object;
  answer: object | null;
}

const THIS_PUZZLE = "";
const COUNTS = ["1", "2", "4", "6", "12"] as const;

function Sheet({ puzzle, entries }: { puzzle: Puzzle; entries: readonly SheetEntry[] }): JSX.Element {
  const board = (title: string, game: object): JSX.Element => (
    <figure key={title}>
      <figcaption>{title}</figcaption>
      <div class="board-box">
        <puzzle.Picture game={game} label={title} />
      </div>
    </figure>
  );
  const answers = entries.flatMap(({ title, answer }) => (answer ? [board(title, answer)] : []));
  return (
    <div class={`sheet light ${entries.length === 1 ? "single" : ""}`} inert>
      <section>
        <header>
          <div>
            <h2>{puzzle.title}</h2>
            <p>{puzzle.rule}</p>
          </div>
          <puzzle.RulePicture />
        </header>
        {entries.map(({ title, game }) => board(title, game))}
      </section>
      {answers.length > 0 && (
        <section class="sheet-answers">
          <h2>{puzzle.title}: answers</h2>
          {answers}
        </section>
      )}
    </div>
  );
}

export function PrintDialog({ shell, onClose }: DialogProps): JSX.Element {
  const { puzzle, store } = shell.current.value;
  const [level, setLevel] = useState(THIS_PUZZLE);
  const [count, setCount] = useState<string>("4");
  const [withAnswers, setWithAnswers] = useState(false);
  const [entries, setEntries] = useState<SheetEntry[]>();
  const [task] = useState(() => shell.workers.task());
  useEffect(() => () => task.drop(), []);
  useEffect(() => {
    if (entries) painted().then(() => print());
  }, [entries]);

  const facts = store.facts.value;
  const answerCountsAsHelp = level === THIS_PUZZLE && !facts.won;

  const makeSheet = async (job: Job): Promise<SheetEntry[]> => {
    const made: SheetEntry[] = [];
    const total: number = level === THIS_PUZZLE ? 1 : Number(count);
    const forPicture = async (game: object): Promise<object> =>
      (await puzzle.forPicture?.(game, job.workers)) ?? game;
    while (made.length < total) {
      job.report(`Making puzzle ${made.length + 1} of ${total}`, made.length / total);
      const game =
        level === THIS_PUZZLE
          ? puzzle.format.withoutProgress(store.game.peek())
          : await puzzle.newGame(level, freshSeed(), job);
      const name =
        level === THIS_PUZZLE
          ? facts.name || (facts.daily && dayName(facts.daily))
          : `No. ${made.length + 1}`;
      const answer = withAnswers ? await puzzle.solvedGame(game, job) : null;
      made.push({
        title: [name, puzzle.format.summary(game).level].filter(Boolean).join(" · "),
        game: await forPicture(game),
        answer: answer && (await forPicture(answer)),
      });
    }
    if (answerCountsAsHelp && made[0]?.answer) store.note({ helped: true });
    return made;
  };
  const chooseLevel = (chosen: string): void => {
    setLevel(chosen);
    setWithAnswers(chosen !== THIS_PUZZLE);
  };

  const newPuzzles = puzzle.levels.map((id) => [id, `New puzzles: ${capitalised(id)}`] as const);
  return (
    <Dialog title={`Print ${puzzle.title}`} onClose={onClose}>
      <div class="row">
        <Select
          label="What to print"
          options={[[THIS_PUZZLE, "This puzzle"], ...newPuzzles]}
          value={level}
          onChange={chooseLevel}
        />
        {level !== THIS_PUZZLE && (
          <Select
            label="How many"
            options={COUNTS.map((each) => [each, each] as const)}
            value={count}
            onChange={setCount}
          />
        )}
      </div>
      <div class="row spread">
        <Checkbox
          label={
            answerCountsAsHelp ? "The answer too, which counts as help" : "Answers, on a page of their own"
          }
          checked={withAnswers}
          onChange={setWithAnswers}
        />
        <Button
          label="Print the sheet"
          icon={Printer}
          look="primary"
          onClick={() => task.run("Making the sheet…", makeSheet).then(setEntries)}
        />
      </div>
      <div class="progress-room">
        <Progress task={task} />
      </div>
      {entries && createPortal(<Sheet puzzle={puzzle} entries={entries} />, document.body)}
    </Dialog>
  );
}
