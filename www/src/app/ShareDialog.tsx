// The game or the run as a link, and the board as an image.
import "./dialogs.css";
import { Copy, Download, Image } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { SettingsContext } from "../puzzles/assists.ts";
import { changedFields, isSame } from "../state/format.ts";
import { writeLink } from "../state/link.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Checkbox } from "../ui/fields.tsx";
import { copy, copyOutcome, download, imageOf, linkAddress } from "../ui/transfer.ts";
import { useAnswer } from "../ui/useAnswer.ts";
import type { DialogProps } from "./shell.ts";

export function ShareDialog({ shell, onClose }: DialogProps): JSX.Element {
  const { puzzle } = shell.current.value;
  const [{ run, played }] = useState(() => {
    const watched = shell.mode.peek() === "watch" ? shell.modes.peek().watch?.toShare() : undefined;
    return { run: watched?.run, played: watched ? puzzle.gameOf(watched.clues) : shell.subject.peek() };
  });
  const [withMoves, setWithMoves] = useState(false);
  const [present, setPresent] = useState(run?.present ?? false);
  const [status, setStatus] = useState("");

  const withoutMoves = useMemo(() => puzzle.format.withoutProgress(played), [played]);
  const game = withMoves ? played : withoutMoves;
  const daily = (shell.mode.peek() === "play" && shell.current.peek().store.facts.peek().daily) || undefined;
  const writing = useMemo(async (): Promise<string> => {
    const fields = { ...changedFields(puzzle.format.blank, game) };
    const shared = { kind: puzzle.kind, game: fields, run: run && { ...run, present: present || undefined } };
    return linkAddress(await writeLink({ ...shared, daily }));
  }, [game, present]);
  const link = useAnswer(shell.workers, () => writing.catch((error: Error) => error), [writing]);
  useLayoutEffect(() => setStatus(""), [writing]);

  // An image is rendered outside the page's tree, so it needs its own provider of the settings.
  const picture = (shown: object): JSX.Element => (
    <SettingsContext.Provider value={shell.settings}>
      <puzzle.Picture game={shown} label={`The ${puzzle.title} board to share`} />
    </SettingsContext.Provider>
  );
  const forPicture = async (): Promise<object> => (await puzzle.forPicture?.(game, shell.workers)) ?? game;
  const previewed = useAnswer(shell.workers, forPicture, [game]);
  const image = async (): Promise<Blob> =>
    imageOf([{ board: picture(await forPicture()), caption: puzzle.rule }]);
  const copyLink = async (): Promise<void> =>
    setStatus((await copy(writing)) ? "Link copied." : "Select the link and copy it.");
  const copyImage = async (): Promise<void> =>
    setStatus(copyOutcome("Image", await copy(image(), "image/png")));
  const saveImage = (): Promise<void> =>
    image().then(
      (image) => download(`${puzzle.kind}.png`, image),
      () => setStatus("The image could not be made."),
    );

  return (
    <Dialog title={run ? "Share this run" : "Share this puzzle"} onClose={onClose}>
      <div class="share-preview">
        <div class="board-box">{picture(previewed ?? game)}</div>
        <div class="stack">
          <p class="muted">
            The link holds the {run ? "puzzle, the strategy and the step" : "puzzle itself"}. Nothing is sent
            to a server.
          </p>
          {run && <Checkbox label="Open as a presentation" checked={present} onChange={setPresent} />}
          {!run && !isSame(played, withoutMoves) && (
            <Checkbox label="Include my moves" checked={withMoves} onChange={setWithMoves} />
          )}
        </div>
      </div>
      <div class="share-link">
        <input
          type="text"
          aria-label="Link"
          readOnly
          value={typeof link === "string" ? link : ""}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button
          label="Copy link"
          icon={Copy}
          look="primary"
          disabled={link instanceof Error}
          onClick={copyLink}
        />
      </div>
      {!run && (
        <div class="row">
          <Button label="Copy image" icon={Image} onClick={copyImage} />
          <Button label="Save image" icon={Download} onClick={saveImage} />
        </div>
      )}
      <p role="status" class="muted dialog-status">
        {status || (link instanceof Error && link.message)}
      </p>
    </Dialog>
  );
}
