import { CircleHelp, FolderOpen, Printer, Settings, Share2 } from "lucide-preact";
import type { JSX } from "preact";
import type { ModeName } from "../puzzles/mode.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/fields.tsx";
import { Menu } from "../ui/Menu.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { MODE_TITLES, type Shell } from "./shell.ts";
import "./header.css";

const TOOLS = [
  ["games", "Saved games", FolderOpen],
  ["share", "Share", Share2],
  ["print", "Print", Printer],
  ["settings", "Settings", Settings],
  ["help", "Help", CircleHelp],
] as const;

/** A narrow window gets a drop-down list in place of the puzzles' tabs, and a menu in place of the buttons. */
export function Header({ shell }: { shell: Shell }): JSX.Element {
  const puzzles = Object.values(shell.puzzles).map(({ puzzle }) => [puzzle.kind, puzzle.title] as const);
  const tools = TOOLS.map(([dialog, label, icon]) => ({ label, icon, run: () => shell.showDialog(dialog) }));
  return (
    <header class="header">
      <h1 translate={false}>Gridwright</h1>
      <div class="wide-only">
        <Tabs
          label="Puzzle"
          tabs={puzzles}
          selected={shell.kind.value}
          onSelect={(kind) => shell.choose({ kind })}
        />
      </div>
      <div class="narrow-only">
        <Select
          label="Puzzle"
          isBare
          options={puzzles}
          value={shell.kind.value}
          onChange={(kind) => shell.choose({ kind })}
        />
      </div>
      <Tabs
        label="Mode"
        look="segmented"
        tabs={Object.entries(MODE_TITLES) as [ModeName, string][]}
        selected={shell.mode.value}
        onSelect={(mode) => shell.choose({ mode })}
      />
      <div class="header-tools wide-only">
        {tools.map(({ label, icon, run }) => (
          <Button key={label} label={label} icon={icon} iconOnly look="quiet" onClick={run} />
        ))}
      </div>
      <div class="narrow-only">
        <Menu label="Menu" items={tools} iconOnly />
      </div>
    </header>
  );
}
