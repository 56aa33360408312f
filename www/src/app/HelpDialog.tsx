import { Fragment, type JSX } from "preact";
import type { Room } from "../puzzles/room.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { SHORTCUTS } from "./shortcuts.ts";

function Keys({ title, shortcuts }: { title: string; shortcuts: Room["shortcuts"] }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <dl class="shortcuts">
        {shortcuts.map(([keys, effect]) => (
          <Fragment key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{effect}</dd>
          </Fragment>
        ))}
      </dl>
    </>
  );
}

export function HelpDialog({ room, onClose }: { room: Room; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="Help and shortcuts" onClose={onClose}>
      <p>{room.rule}</p>
      <p class="muted">
        Paste or drop contest input anywhere to load it. Games are saved in this browser as you play, and
        nothing leaves it.
      </p>
      <Keys title={room.title} shortcuts={room.shortcuts} />
      <Keys title="Everywhere" shortcuts={SHORTCUTS} />
    </Dialog>
  );
}
