// Watch's keys. A presenter's clicker sends Page Up and Page Down.
import type { KeyTable } from "../ui/keys.ts";
import { nextFigure } from "./arrangement.ts";
import { JUMPS } from "./marks.ts";
import type { Player, Way } from "./player.ts";
import { present, stopPresenting } from "./present.ts";
import type { WatchSession } from "./session.ts";
import { SPEEDS } from "./speed.ts";

/** Goes to the neighbouring step, or to the nearest mark of the kind that the user steps by, or past the last. */
export function step({ run, side, stride }: WatchSession, way: Way): void {
  const player = run.peek()?.player;
  const measure = stride.peek();
  if (!measure && way === "next") player?.stepForward();
  else if (!measure) player?.stepBack();
  else if (player?.canJump(side.peek(), measure, way)) player.jump(side.peek(), measure, way);
  else if (way === "next") player?.goToEnd();
  else player?.rewind();
}

export function keysOf(session: WatchSession): KeyTable {
  const { speed, chosenSpeed, side, isPresenting } = session;
  const onPlayer = (act: (player: Player) => void) => (): void => {
    const player = session.run.peek()?.player;
    if (player) act(player);
  };
  const changeSpeed = (by: number) => (): void => {
    chosenSpeed.value = SPEEDS[SPEEDS.indexOf(speed.peek()) + by] ?? speed.peek();
  };
  return [
    { keys: ["Space"], effect: "Pause or resume", run: onPlayer((player) => player.toggle()) },
    { keys: ["ArrowRight", "PageDown"], effect: "Step forward", run: () => step(session, "next") },
    { keys: ["ArrowLeft", "PageUp"], effect: "Step back", run: () => step(session, "previous") },
    { keys: ["Home"], effect: "Go to the start", run: onPlayer((player) => player.rewind()) },
    { keys: ["End"], effect: "Go to the end", run: onPlayer((player) => player.goToEnd()) },
    { keys: ["ArrowUp"], effect: "Faster", run: changeSpeed(1) },
    { keys: ["ArrowDown"], effect: "Slower", run: changeSpeed(-1) },
    ...JUMPS.flatMap(([measure, name, key]) => {
      const jump = (way: Way) => onPlayer((player) => player.jump(side.peek(), measure, way));
      return [
        { keys: [key], effect: `Next ${name}`, run: jump("next") },
        { keys: [`Shift+${key}`], effect: `Previous ${name}`, run: jump("previous") },
      ];
    }),
    { keys: ["V"], effect: "Show the next figure: code, tree or chart", run: () => nextFigure(session) },
    {
      keys: ["S"],
      effect: "In a race, follow the other side",
      run: () => session.chooseSide(1 - side.peek()),
    },
    {
      keys: ["P"],
      effect: "Present",
      run: () => (isPresenting.peek() ? stopPresenting(session) : present(session)),
    },
    {
      keys: ["Escape"],
      effect: "Stop presenting",
      run: () => isPresenting.peek() && stopPresenting(session),
    },
  ];
}
