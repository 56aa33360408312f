// Hints: one move, with its reason. Rust words both.
import { freshSeed } from "../../state/format.ts";
import type { SumgridHint, SumgridMove } from "../../worker/protocol.ts";
import type { Job } from "../../worker/task.ts";
import type { Advice, AdviceStep } from "../advisor.ts";
import { type Game, type GivensAndList, isSamePuzzle, NONE } from "./game.ts";
import type { Context, Hand } from "./moves.ts";
import type { Scoring } from "./parts/scoring.ts";
import type { Improver } from "./solutions.ts";

export interface HintStep extends AdviceStep {
  units?: readonly number[];
  move?: SumgridMove;
}

export class Hints {
  /** The full grid that the latest hints lead to. They keep to it for as long as the player does. */
  private plan: (GivensAndList & { placed: number[] }) | null = null;

  constructor(
    private readonly context: Context,
    private readonly hand: Hand,
    private readonly scoring: Scoring,
    private readonly improver: Improver,
  ) {}

  async next(job: Job): Promise<Advice<HintStep>> {
    const game = this.context.store.game.peek();
    this.hand.hold(null);
    const hint = await this.find(game, job);
    if (!hint) {
      return {
        title: "No single swap helps",
        steps: [{ text: "It would take several swaps at once. The solver can look for them." }],
        action: { label: "Improve", run: () => this.improver.start(false), manual: true },
        free: true,
      };
    }
    // Worked out ahead, so that the move is made before the next press of Hint.
    const outcome = await job.workers.quick.call("sumgridPlay", game, hint.move);
    const { title, reason: text, cells, units, move, isCorrection: isBad } = hint;
    const action = { label: "Do it", run: () => this.hand.apply(outcome) };
    return { title, steps: [{ text, cells, units, move }], action, isBad };
  }

  private async find(game: Game, job: Job): Promise<SumgridHint | undefined> {
    const ask = (plan?: number[]): Promise<SumgridHint | undefined> =>
      job.workers.background().run("sumgridHint", [game, plan && Int32Array.from(plan)], job);
    const earlier = this.plan && isSamePuzzle(this.plan, game) ? this.plan.placed : undefined;
    const hint = (await ask(this.scoring.best.peek()?.placed)) ?? (earlier && (await ask(earlier)));
    const filled = [...game.placed.keys()].filter((cell) => game.placed[cell] !== NONE);
    const isFull = game.givens.every((given, cell) => given !== 0 || filled.includes(cell));
    if (hint || isFull) return hint;
    // The solver finishes the grid around the player's numbers.
    const { placed } = await job.workers
      .background()
      .run("sumgridSearch", [{ ...game, locked: filled }, undefined, freshSeed(), false], {
        signal: job.signal,
        onProgress: ({ progress }) => job.report("Looking ahead…", progress),
      });
    this.plan = { ...game, placed };
    return ask(placed);
  }
}
