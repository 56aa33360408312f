// Watch's keys. A presenter's clicker sends Page Up and Page Down.
import type { KeyTable } from "../ui/keys.ts";
import { nextFigure } from "./figures.ts";
import { type Player, SPEEDS } from "./player.ts";
import { present, stopPresenting } from "./present.ts";
import type { WatchSession } from "./session.ts";

export function keysOf(session: WatchSession): KeyTable {
  const { speed, side, presenting } = session;
  const onPlayer = (act: (player: Player) => void) => (): void => {
    const player = session.run.peek()?.player;
    if (player) act(player);
  };
  const changeSpeed = (by: number) => (): void => {
    speed.value = SPEEDS[SPEEDS.indexOf(speed.peek()) + by] ?? speed.peek();
  };
  return [
    { keys: ["Space"], effect: "Pause or resume", run: onPlayer((player) => player.toggle()) },
    { keys: ["ArrowRight", "PageDown"], effect: "Step forward", run: onPlayer((p) => p.stepForward()) },
    { keys: ["ArrowLeft", "PageUp"], effect: "Step back", run: onPlayer((p) => p.stepBack()) },
    { keys: ["Home"], effect: "Go to the start", run: onPlayer((player) => player.rewind()) },
    { keys: ["End"], effect: "Go to the end", run: onPlayer((player) => player.goToEnd()) },
    { keys: ["ArrowUp"], effect: "Faster", run: changeSpeed(1) },
    { keys: ["ArrowDown"], effect: "Slower", run: changeSpeed(-1) },
    { keys: ["G"], effect: "Next guess", run: onPlayer((p) => p.jump(side.peek(), "guesses")) },
    { keys: ["D"], effect: "Next dead end", run: onPlayer((p) => p.jump(side.peek(), "deadEnds")) },
    { keys: ["I"], effect: "Next improvement", run: onPlayer((p) => p.jump(side.peek(), "improvements")) },
    { keys: ["V"], effect: "Show the next figure: code, tree or chart", run: () => nextFigure(session) },
    {
      keys: ["S"],
      effect: "In a race, follow the other side",
      run: () => session.chooseSide(1 - side.peek()),
    },
    {
      keys: ["P"],
      effect: "Present",
      run: () => (presenting.peek() ? stopPresenting(session) : present(session)),
    },
    { keys: ["Escape"], effect: "Stop presenting", run: () => presenting.peek() && stopPresenting(session) },
  ];
}
