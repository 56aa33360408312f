// Every game that is still within reach: earlier ones of this tab, and those of other tabs.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Room } from "../puzzles/room.ts";
import type { SavedElsewhere, SavedGame } from "../state/store.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";

function Games({ games, onClose }: { games: SavedGame[]; onClose: () => void }): JSX.Element {
  const resume = (game: SavedGame): void => {
    game.resume();
    onClose();
  };
  return (
    <ul class="games">
      {games.map((game, index) => (
        <li key={index}>
          <Button label={game.summary} onClick={() => resume(game)} />
        </li>
      ))}
    </ul>
  );
}

function OtherTab({ save, onClose }: { save: SavedElsewhere; onClose: () => void }): JSX.Element {
  const [state, setState] = useState<"kept" | "asked" | "deleted">("kept");
  if (state === "deleted") return <p role="status">Deleted.</p>;
  const when = new Date(save.savedAt ?? 0).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  const remove = (): void => {
    if (state === "asked") save.remove();
    setState(state === "asked" ? "deleted" : "asked");
  };
  return (
    <>
      <div class="row spread">
        <h3>{save.savedAt === null ? "A save that cannot be read" : `Another tab, ${when}`}</h3>
        <Button label={state === "asked" ? "Delete for good" : "Delete"} look="quiet" onClick={remove} />
      </div>
      <Games games={save.games} onClose={onClose} />
    </>
  );
}

export function GamesDialog({ room, onClose }: { room: Room; onClose: () => void }): JSX.Element {
  const [elsewhere] = useState(() => room.store.savedElsewhere());
  const earlier = room.store.earlierGames();
  return (
    <Dialog title={`Saved ${room.title} games`} onClose={onClose}>
      <p class="muted">
        The game on the board is saved as you play. Games that you leave, here or in another tab, wait in this
        list{earlier.length + elsewhere.length === 0 ? "; there are none yet." : "."}
      </p>
      {earlier.length > 0 && <h3>This tab</h3>}
      <Games games={earlier} onClose={onClose} />
      {elsewhere.map((save, index) => (
        <OtherTab key={index} save={save} onClose={onClose} />
      ))}
    </Dialog>
  );
}
