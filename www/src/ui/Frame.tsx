// The layout that Play and Watch share. The board gets all the room that the other parts leave, and
// their sizes never depend on what they hold.
import type { ComponentChildren, JSX } from "preact";
import type { Notices } from "../state/notices.ts";
import { NoticeLine } from "./NoticeLine.tsx";
import "./frame.css";

interface Props {
  /** Sets `--line-height`, `--panel-width` or the grid's rows, where a mode needs its own. */
  class: string;
  notices: Notices;
  /** A slim row: above the panel, or on an upright phone above the board. */
  status: ComponentChildren;
  /** One `.board-box`, or several side by side. */
  board: ComponentChildren;
  /** Under the board; beside it on a phone held sideways. A notice lies over it. */
  line: ComponentChildren;
  /** The panel: beside the board, or on an upright phone below it. */
  children: ComponentChildren;
}

export function Frame({ class: look, notices, status, board, line, children }: Props): JSX.Element {
  return (
    <div class={`frame ${look}`}>
      <div class="frame-status">{status}</div>
      <div class="frame-board">{board}</div>
      <div class="frame-line">{line}</div>
      <NoticeLine notices={notices} />
      <div class="frame-panel">{children}</div>
    </div>
  );
}
