// Boards to look at: a game, somebody's answer, a solver at work, and the rule.
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { figure } from "../../ui/figures.ts";
import { useAnswer } from "../../ui/useAnswer.ts";
import type { SumgridScore } from "../../worker/protocol.ts";
import type { AnswerProps, SceneProps } from "../puzzle.ts";
import { Drawing } from "./Drawing.tsx";
import { type Game, type GivensAndList, gameOf, pilesOf, sideOf, valuesOf } from "./game.ts";
import { amount, exact, notationOf } from "./parts/numbers.ts";

/** A caption lists no more numbers than this. */
const MOST_LISTED = 120;
/** A caption with more characters than this gets the style `long`. */
const LONG_CAPTION = 150;

/** The numbers that a reader of a picture has yet to place. */
export function unusedWords(game: Game): string {
  const { shown } = notationOf(game);
  const values = pilesOf(game).flatMap(({ value, count }) => Array<number>(count).fill(value));
  const listed = values.slice(0, MOST_LISTED).map((value) => exact(shown(value)));
  const rest = values.length > MOST_LISTED ? ` and ${figure(values.length - MOST_LISTED)} more` : "";
  const heading = valuesOf(game, game.placed).includes(undefined) ? "Place" : "Left over";
  return values.length === 0 ? "" : `${heading}: ${listed.join(", ")}${rest}.`;
}

interface FigureProps {
  puzzle: GivensAndList;
  caption: string;
  children: ComponentChildren;
}

/** A drawing with a few lines under it, which a thumbnail leaves out. */
function Figure({ puzzle, caption, children }: FigureProps): JSX.Element {
  const text = `${caption} ${notationOf(puzzle).note}`;
  return (
    <div class="sg-figure">
      <div>{children}</div>
      <p class={text.length > LONG_CAPTION ? "long" : ""}>{text}</p>
    </div>
  );
}

/** A thumbnail has no score, and so no sums. */
export type ScoredGame = Game & { score?: SumgridScore };

/** An unfinished grid has no error yet. */
function scoreWords(puzzle: GivensAndList, { error, target, holes }: SumgridScore): string {
  const aim = `Target ${amount(notationOf(puzzle).shown(target, sideOf(puzzle)))}.`;
  return holes > 0 ? aim : `Error ${amount(error)}. ${aim}`;
}

export function Picture({ game, label }: { game: ScoredGame; label: string }): JSX.Element {
  const { score } = game;
  const scored = score ? scoreWords(game, score) : "";
  return (
    <Figure puzzle={game} caption={`${scored} ${unusedWords(game)}`}>
      <Drawing label={label} puzzle={game} values={valuesOf(game, game.placed)} score={score} />
    </Figure>
  );
}

export function AnswerBoard(props: AnswerProps): JSX.Element {
  const { values, comparedWith, label, workers } = props;
  const puzzle = useMemo(() => gameOf(props.puzzle), [props.puzzle]);
  const grid = values?.length === puzzle.givens.length ? values : null;
  const score = useAnswer(
    workers,
    async (job): Promise<SumgridScore | undefined> => {
      if (!grid) return undefined;
      // The grid is scored as it stands, whether or not its numbers are the puzzle's.
      const position = { givens: grid.map(() => 0), list: [...grid], placed: [...grid.keys()], locked: [] };
      // Numbers that overflow have no score, and the verdict says what is wrong with them.
      return job.workers.quick.call("sumgridScore", position).catch(() => undefined);
    },
    [grid?.join()],
  );
  const faulty = new Set(props.faulty.map(([row, column]) => row * sideOf(puzzle) + column));
  const shown = puzzle.givens.map((given, cell) => (values ? values[cell] : given || undefined));
  const differs = (cell: number): boolean => !!comparedWith && !!values && comparedWith[cell] !== shown[cell];
  const scored = score ? scoreWords(puzzle, score) : "";
  return (
    <Figure puzzle={puzzle} caption={values ? scored : unusedWords(puzzle)}>
      <Drawing
        {...{ label, puzzle }}
        values={shown}
        score={grid ? (score ?? null) : undefined}
        statesOf={(cell) => ({ faulty: faulty.has(cell), differs: differs(cell) })}
      />
    </Figure>
  );
}

export function SceneBoard({ puzzle: clues, scene, label }: SceneProps): JSX.Element | null {
  const puzzle = useMemo(() => gameOf(clues), [clues]);
  if (!("sumgrid" in clues && "sumgrid" in scene)) return null;
  const { placed, moved, refused, stage, score } = scene.sumgrid;
  const justMoved = new Set(moved);
  const strays = new Map(scene.sumgrid.strays);
  return (
    <Figure puzzle={puzzle} caption={`${scoreWords(puzzle, score)} ${stage}`}>
      <Drawing
        {...{ label, puzzle, placed, score }}
        values={valuesOf(puzzle, placed).map((value, cell) => strays.get(cell) ?? value)}
        statesOf={(cell) => ({
          moved: justMoved.has(cell),
          refused: refused.includes(cell),
          faulty: strays.has(cell),
        })}
      />
    </Figure>
  );
}

const RULE_ROWS = [
  { numbers: [9, 1, 7, 3], look: "even", shown: "✓", words: "makes the target, 20" },
  { numbers: [5, 8, 3, 6], look: "worst", shown: "+2", words: "adds 2 to the error" },
  { numbers: [2, 6, null, 4], look: "open", shown: "needs 8", words: "is not full yet" },
];

export function RulePicture(): JSX.Element {
  const label = "Three rows with a target of 20: one adds up to it, one is 2 over, and one still needs 8.";
  return (
    <div class="sg-rule" role="img" aria-label={label}>
      {RULE_ROWS.map(({ numbers, look, shown, words }) => (
        <div key={look}>
          {numbers.map((number) => (
            <i key={number}>{number}</i>
          ))}
          <div class={`sg-sum ${look}`}>{shown}</div>
          {words}
        </div>
      ))}
    </div>
  );
}
