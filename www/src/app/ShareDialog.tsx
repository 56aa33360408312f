import { Copy, Image, Printer } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Room } from "../puzzles/room.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { showProblem } from "../ui/problems.ts";
import { copy, download } from "../ui/transfer.ts";
import { player } from "../watch/session.ts";
import { makeLink } from "./links.ts";

export function ShareDialog({ room, onClose }: { room: Room; onClose: () => void }): JSX.Element {
  const [withProgress, setWithProgress] = useState(true);
  const [link, setLink] = useState("");
  const [status, setStatus] = useState("");

  const copyLink = async (text: string): Promise<void> =>
    setStatus((await copy(text)) ? "Link copied." : "Select the link and copy it.");

  useEffect(() => {
    let current = true;
    setLink("");
    makeLink(withProgress).then(
      (made) => {
        if (!current) return;
        setLink(made);
        copyLink(made);
      },
      (error: Error) => current && setStatus(error.message),
    );
    return () => {
      current = false;
    };
  }, [withProgress]);

  const saveImage = (): void => {
    room.image().then((image) => download(`${room.kind}.png`, image), showProblem);
  };
  return (
    <Dialog title={player.value ? "Share this run" : "Share this puzzle"} onClose={onClose}>
      <p class="muted">
        The link holds the {player.value ? "puzzle, the strategy and the step" : "puzzle"} itself. Nothing is
        sent to a server.
      </p>
      <div class="row link">
        <input
          type="text"
          aria-label="Link"
          readOnly
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          label="Copy"
          icon={Copy}
          look="primary"
          disabled={link === ""}
          onClick={() => copyLink(link)}
        />
      </div>
      <div class="row spread">
        {!player.value && (
          <Checkbox label="Include my moves" checked={withProgress} onChange={setWithProgress} />
        )}
        <p role="status" class="muted">
          {status}
        </p>
      </div>
      <div class="row">
        {!player.value && <Button label="Save image" icon={Image} onClick={saveImage} />}
        <Button label="Print" icon={Printer} onClick={() => print()} />
      </div>
    </Dialog>
  );
}
