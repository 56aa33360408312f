import { Fragment, type JSX } from "preact";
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

export function HelpDialog({ shell, onClose }: DialogProps): JSX.Element {
  const { puzzle } = shell.current.value;
  return (
    <Dialog title={`How to play ${puzzle.title}`} onClose={onClose}>
      <puzzle.RulePicture />
      <p>{puzzle.rule}</p>
      <h3>Touch and mouse</h3>
      <ul class="help-list">
        {puzzle.touchHelp.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <h3>Keys in {MODE_TITLES[shell.mode.value]}</h3>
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
        On a Mac, ⌘ stands for Ctrl. Games are saved in this browser as you play, and nothing leaves it.
      </p>
    </Dialog>
  );
}
