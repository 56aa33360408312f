import type { JSX } from "preact";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { capitalised } from "../ui/figures.ts";
import type { Job } from "../worker/task.ts";
import type { PartProps } from "./session.ts";
import "./dialogs.css";

export function NewDialog({ session, onClose }: PartProps): JSX.Element {
  const { puzzle, play } = session;
  const startLevel = (level: string): void => {
    onClose();
    session.newGame(level);
  };
  const startCustom = (make: (job: Job) => Promise<object>): void => {
    onClose();
    session.start(make);
  };
  return (
    <Dialog title={`New ${puzzle.title}`} onClose={onClose}>
      <div class="new-levels">
        {puzzle.levels.map((level) => (
          <Button key={level} label={capitalised(level)} onClick={() => startLevel(level)} />
        ))}
      </div>
      <p class="muted">A random puzzle can set a best time. Those under Today also keep your streak.</p>
      {play.CustomChoice && (
        <details class="new-custom">
          <summary>Custom</summary>
          <div class="stack">
            <play.CustomChoice start={startCustom} />
          </div>
        </details>
      )}
    </Dialog>
  );
}
