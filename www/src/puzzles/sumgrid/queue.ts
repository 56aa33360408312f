// Rust makes each move in a worker. Moves wait in a queue, so that quick presses all count, in order.
import type { SumgridMove, SumgridMoveResult } from "../../worker/protocol.ts";
import type { Game } from "./game.ts";
import { tryMove } from "./moves.ts";
import { letGo, type PlayState } from "./state.ts";

/** Asks Rust for a change once the earlier ones are made, unless another game has come by then. */
export function enqueue<Answer>(
  state: PlayState,
  ask: (game: Game) => Promise<Answer>,
  apply: (answer: Answer) => void,
): void {
  const { store, workers } = state;
  const id = store.id.peek();
  const run = async (): Promise<void> => {
    if (store.id.peek() !== id) return;
    const game = store.game.peek();
    const answer = await ask(game);
    // The answer is out of date if the game has changed meanwhile.
    if (store.game.peek() !== game || store.id.peek() !== id) return run();
    state.isMoving = true;
    try {
      apply(answer);
    } finally {
      state.isMoving = false;
    }
  };
  state.queue(() => workers.task().run("", run));
}

/** Acts at once if the queue is empty, and otherwise after the moves that are in it. */
export function afterMoves({ store, queue }: PlayState, act: () => void): void {
  const id = store.id.peek();
  if (queue.activeCount === 0) act();
  else queue(() => store.id.peek() === id && act());
}

/** Resolves once every move in the queue has been made or refused. */
export function settled({ queue }: PlayState): Promise<void> {
  return queue(() => {});
}

export function makeMove(state: PlayState, move: SumgridMove): void {
  letGo(state);
  enqueue(
    state,
    (game) => tryMove(game, move, state.workers),
    (outcome) => applyResult(state, outcome),
  );
}

export function applyResult(state: PlayState, outcome: SumgridMoveResult): void {
  if ("refused" in outcome) {
    refuse(state, outcome.refused);
    return;
  }
  const { description, ...changes } = outcome.made;
  state.store.move(changes);
  state.lastMove.value = { game: state.store.game.peek(), description };
}

export function refuse({ refusal, notices }: PlayState, reason: string): void {
  refusal.value = reason;
  // A notice would hide the refusal.
  notices.dropStale();
  notices.announce(reason);
}
