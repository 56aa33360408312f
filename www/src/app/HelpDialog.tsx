import { Fragment, type JSX } from "preact";
import type { Puzzle } from "../puzzles/puzzle.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { keysOf } from "./keys.ts";
import { type DialogProps, MODE_TITLES } from "./shell.ts";

const KEY_WORDS: Readonly<Record<string, string>> = {
  Arrow: "Arrows",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
  PageUp: "Page Up",
  PageDown: "Page Down",
  Escape: "Esc",
  ".": "Point",
  ",": "Comma",
  "-": "Minus",
  "+": "Plus",
  "=": "Equals",
};

function spelled(key: string): string {
  return key.replace(/(\w+|\W)$/, (name) => KEY_WORDS[name] ?? name);
}

function HowToPlay({ puzzle }: { puzzle: Puzzle }): JSX.Element {
  return (
    <>
      <puzzle.RulePicture />
      <p>{puzzle.rule}</p>
      <h3>Touch and mouse</h3>
      <ul class="help-list">
        {puzzle.touchHelp.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <h3>Today and your streak</h3>
      <p>
        Time, hints and help stay with the puzzle, and your first win is its result. To keep a streak, begin
        any of today's levels today and solve it by the end of tomorrow. A win with hints keeps the streak,
        but sets no best time. A win with the solver's help counts for neither.
      </p>
    </>
  );
}

export function HelpDialog({ shell, onClose }: DialogProps): JSX.Element {
  const { puzzle } = shell.current.value;
  const mode = MODE_TITLES[shell.mode.value];
  const Help = shell.modes.value[shell.mode.value]?.Help;
  return (
    <Dialog title={Help ? `How to use ${mode}` : `How to play ${puzzle.title}`} onClose={onClose}>
      {Help ? <Help /> : <HowToPlay puzzle={puzzle} />}
      <h3>Keys in {mode}</h3>
      <dl class="shortcuts">
        {keysOf(shell).map(({ keys, effect }) => (
          <Fragment key={effect}>
            <dt>
              <kbd>{keys.map(spelled).join(", ")}</kbd>
            </dt>
            <dd>{effect}</dd>
          </Fragment>
        ))}
      </dl>
      <p class="muted">
        On a Mac, ⌘ stands for Ctrl. Your work is saved in this browser as you go, and nothing leaves it.
      </p>
    </Dialog>
  );
}
