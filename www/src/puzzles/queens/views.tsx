// Boards to look at: a game, an answer, a solver at work, and the rule.
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { counted } from "../../ui/figures.ts";
import { type KeyTable, pressKey } from "../../ui/keys.ts";
import type { AnyPuzzle } from "../../worker/protocol.ts";
import type { AnswerProps, SceneProps } from "../puzzle.ts";
import { Camera } from "./canvas/camera.ts";
import type { Shown } from "./canvas/layout.ts";
import { Drawing, NoBoard } from "./Drawing.tsx";
import {
  allBlocked,
  CROSSED,
  fromGaps,
  type Game,
  MAX_DRAWN,
  squaresOf,
  squaresOfAnswer,
  terrainOf,
  without,
} from "./game.ts";
import { zoomKeys } from "./keys.ts";
import { ZoomButtons } from "./ZoomButtons.tsx";

/** As a share of the view. */
const PAN_STEP = 0.25;

interface Unpacked {
  /** The puzzle alone, without an answer. */
  bare: Shown;
  camera: Camera;
}

/** A cache, so that the boards that show one puzzle convert it once, and zoom together. */
const unpacked = new WeakMap<AnyPuzzle, Unpacked>();

function unpack(puzzle: AnyPuzzle): Unpacked {
  const { n, queens = [], blocked = [] } = "queens" in puzzle ? puzzle.queens : { n: 1 };
  const board = unpacked.get(puzzle) ?? {
    bare: { n, terrain: terrainOf(n, squaresOf(n, blocked)), given: squaresOf(n, queens), queens: [] },
    camera: new Camera(n),
  };
  unpacked.set(puzzle, board);
  return board;
}

interface ZoomableProps {
  shown: Shown;
  camera: Camera;
  label: string;
  /** The square to zoom in on. */
  anchor?: number;
}

function Zoomable({ shown, camera, label, anchor }: ZoomableProps): JSX.Element {
  const keys: KeyTable = [
    ...zoomKeys(
      () => camera,
      () => anchor ?? null,
    ),
    {
      keys: ["Arrow"],
      effect: "Pan",
      run: ({ step: [down, across] }) =>
        camera.isZoomed && camera.zoomBy(1, { x: across * PAN_STEP, y: down * PAN_STEP }, { x: 0, y: 0 }),
    },
  ];
  const onKeyDown = (event: KeyboardEvent): void => {
    if (pressKey(keys, event)) event.preventDefault();
  };
  const board = <Drawing {...{ shown, camera, label, onKeyDown }} />;
  if (!camera.canZoom) return board;
  return (
    <div class="queens-zoomable">
      {board}
      <div class="queens-zoom">
        <ZoomButtons camera={camera} anchor={anchor ?? null} />
      </div>
    </div>
  );
}

export function Picture({ game, label }: { game: Game; label: string }): JSX.Element {
  const { n, queens, found } = game;
  const shown = useMemo(() => {
    const terrain = terrainOf(n, fromGaps(allBlocked(game)), fromGaps(game.crosses));
    return { n, terrain, given: fromGaps(game.given), queens, found };
  }, [game]);
  return n > MAX_DRAWN ? <NoBoard n={n} /> : <Drawing shown={shown} label={label} />;
}

export function AnswerBoard(props: AnswerProps): JSX.Element {
  const { values, comparedWith, label } = props;
  const { bare, camera } = unpack(props.puzzle);
  const { n, given } = bare;
  const onBoard = props.faulty.filter((cell) => n <= MAX_DRAWN && Math.max(...cell) < n);
  const faulty = squaresOf(n, onBoard);
  useEffect(() => camera.revealAll(faulty), [camera, faulty.join()]);
  if (n > MAX_DRAWN) return <NoBoard n={n} />;

  const queens = without(squaresOfAnswer(n, values ?? []), given);
  const different = comparedWith ? without(queens, squaresOfAnswer(n, comparedWith)) : [];
  // Two right answers on a large board differ nearly everywhere, so marking that would not help.
  const differsTooMuch = camera.canZoom && 2 * different.length > n;
  const [first, second, third] = faulty;
  const shown: Shown = {
    ...bare,
    queens,
    faulty,
    lit: without(faulty, queens.concat(given)).concat(differsTooMuch ? [] : different),
    attacks: first !== undefined && second !== undefined && third === undefined ? [[first, second]] : [],
  };
  const count = counted(given.length + queens.length, "queen");
  return <Zoomable {...{ shown, camera }} label={`${label}, ${n} by ${n}, ${count}`} anchor={first} />;
}

export function SceneBoard({ puzzle, scene, label }: SceneProps): JSX.Element | null {
  const { bare, camera } = unpack(puzzle);
  if (!("queens" in scene)) return null;
  const { queens, threats, focus, tried, current, deadEnd } = scene.queens;
  const terrain = bare.terrain.slice();
  for (const square of tried) terrain[square] = CROSSED;
  const shown: Shown = {
    ...bare,
    ...threats,
    terrain,
    queens: without(queens, bare.given),
    countsAttackers: true,
    lit: focus,
    isDeadEnd: deadEnd,
    cursor: current,
  };
  const state = `${counted(queens.length, "queen")}, ${counted(threats.attacks.length, "attacking pair")}`;
  const name = `${label}, ${bare.n} by ${bare.n}, ${state}`;
  return <Zoomable {...{ shown, camera }} label={name} anchor={current ?? focus[0]} />;
}

export function RulePicture(): JSX.Element {
  const bare = { n: 4, terrain: terrainOf(4, []), given: [] };
  const heat = Uint8Array.of(1, 0, 1, 1, 1, 1, 1, 0, 0, 1, 0, 1, 0, 1, 0, 0);
  const pictures: [Shown, string][] = [
    [{ ...bare, queens: [1], heat }, "Her attacks"],
    [{ ...bare, queens: [1, 11], attacks: [[1, 11]] }, "A clash"],
    [{ ...bare, queens: [1, 7, 8, 14] }, "Solved"],
  ];
  return (
    <div class="rule-pictures">
      {pictures.map(([shown, caption]) => (
        <figure key={caption}>
          <Drawing shown={shown} label={`A 4 by 4 board with ${counted(shown.queens.length, "queen")}`} />
          <figcaption>{caption}</figcaption>
        </figure>
      ))}
    </div>
  );
}
