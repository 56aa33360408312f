// Boards to look at: a game, an answer, a solver at work, and the rule.
import type { JSX } from "preact";
import { useAssist } from "../assists.ts";
import type { AnswerProps, SceneProps } from "../puzzle.ts";
import { type CellView, Drawing, tonesIn } from "./Drawing.tsx";
import { digitAt, type Game, gameOf, isGiven } from "./game.ts";
import { EDGES } from "./parts/geometry.ts";
import { SIGNS } from "./parts/signs.ts";
import { SignShape } from "./SignShape.tsx";
import { ASSISTS } from "./state.ts";

export function Picture({ game, label }: { game: Game; label: string }): JSX.Element {
  const cell = (at: number): CellView => ({
    digit: digitAt(game, at),
    given: isGiven(game, at),
    // With automatic candidates the centre marks are not what the player sees.
    centre: game.auto ? 0 : game.centre[at],
    corner: game.corner[at],
    colour: Number(game.colours[at]),
  });
  return <Drawing label={label} glyphs={game.glyphs} cell={cell} isPicture />;
}

export function AnswerBoard({ puzzle, values, faulty, comparedWith, label }: AnswerProps): JSX.Element {
  const game = gameOf(puzzle);
  const faults = faulty.map(([row, column]) => row * 9 + column);
  const cell = (at: number): CellView => {
    const digit = values ? (values[at] ?? 0) : digitAt(game, at);
    const differs = digit > 0 && digit !== (comparedWith?.[at] ?? digit);
    return {
      digit,
      given: digit > 0 && digit === digitAt(game, at),
      tones: { differs, conflict: faults.includes(at) },
    };
  };
  const isBetweenFaults = (edge: number): boolean | undefined =>
    EDGES[edge]?.cells.every((at) => faults.includes(at));
  return (
    <Drawing
      label={label}
      glyphs={game.glyphs}
      cell={cell}
      edge={(edge) => ({ lit: isBetweenFaults(edge) })}
    />
  );
}

export function SceneBoard({ puzzle, scene, label }: SceneProps): JSX.Element | null {
  if (!("sumdoku" in scene)) return null;
  const game = gameOf(puzzle);
  const { digits, candidates, struck, guessed, spotlight, deadEnd, faulty } = scene.sumdoku;
  const cell = (at: number): CellView => ({
    digit: digits[at] ?? 0,
    given: isGiven(game, at),
    candidates: candidates[at],
    struck: spotlight.targets.includes(at) ? struck : 0,
    tones: { ...tonesIn(spotlight, at), guess: guessed.includes(at), conflict: faulty.includes(at) },
  });
  return (
    <Drawing
      label={label}
      glyphs={game.glyphs}
      cell={cell}
      edge={(edge) => ({ lit: spotlight.edges.includes(edge) })}
      class={deadEnd ? "scene dead-end" : "scene"}
    />
  );
}

const RULE_EXAMPLES = [
  { symbol: "<", top: 2, bottom: 6, never: 9 },
  { symbol: "=", top: 3, bottom: 7, never: 5 },
  { symbol: ">", top: 8, bottom: 5, never: 1 },
];

export function RulePicture(): JSX.Element {
  const letters = useAssist(ASSISTS.letters);
  return (
    <div class="rule-pictures sd-rule">
      {RULE_EXAMPLES.map(({ symbol, top, bottom, never }) => (
        <figure key={symbol}>
          <div
            role="img"
            aria-label={`${top} and ${bottom} with the sign ${letters ? SIGNS[symbol]?.spelled : symbol}`}
            translate={false}
          >
            <span>{top}</span>
            <svg viewBox="-.3 -.3 .6 .6" aria-hidden="true">
              <path d="M-.3 0h.6" />
              <SignShape symbol={symbol} letters={letters} form="sum" />
            </svg>
            <span>{bottom}</span>
          </div>
          <figcaption>
            <b translate={false}>{`${top} + ${bottom} ${symbol} 10`}</b>
            <small>never beside a {never}</small>
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
