// Watch's keys. A presenter's clicker sends Page Up and Page Down.
import type { KeyTable } from "../ui/keys.ts";
import { nextFigure } from "./arrangement.ts";
import { type Player, SPEEDS, type Way } from "./player.ts";
import { present, stopPresenting } from "./present.ts";
import type { WatchSession } from "./session.ts";
import { JUMPS } from "./wording.ts";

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
    ...JUMPS.flatMap(([measure, name]) => {
      const key = name.charAt(0).toUpperCase();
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
      run: () => (presenting.peek() ? stopPresenting(session) : present(session)),
    },
    { keys: ["Escape"], effect: "Stop presenting", run: () => presenting.peek() && stopPresenting(session) },
  ];
}
