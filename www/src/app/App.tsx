// The page: puzzle tabs above, the board in the middle, one panel beside it.
import { CircleHelp, Eye, FolderOpen, Lightbulb, Pause, Redo2, Share2, Undo2, Zap } from "lucide-preact";
import type { JSX } from "preact";
import { ContestPanel, ContestStage, ContestStatus, solve } from "../contest/index.ts";
import { activeRoom, rooms } from "../puzzles/rooms.ts";
import { activeKind, activePanel, KINDS } from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { player, stopWatching } from "../watch/session.ts";
import { WatchPanel } from "../watch/WatchPanel.tsx";
import { WatchStage } from "../watch/WatchStage.tsx";
import { hint, openDialog, redo, share, undo, watchOrPause } from "./actions.ts";
import { GamesDialog } from "./GamesDialog.tsx";
import { HelpDialog } from "./HelpDialog.tsx";
import { Notices } from "./Notices.tsx";
import { ShareDialog } from "./ShareDialog.tsx";

function Header(): JSX.Element {
  const opener = (dialog: "games" | "help") => (): void => {
    openDialog.value = dialog;
  };
  return (
    <header class="header">
      <h1>Gridwright</h1>
      <Tabs
        label="Puzzle"
        tabs={KINDS.map((kind) => [kind, rooms[kind].title] as const)}
        selected={activeKind.value}
        onSelect={(kind) => {
          activeKind.value = kind;
        }}
      />
      <div class="header-tools">
        <Button label="Saved games" icon={FolderOpen} iconOnly look="quiet" onClick={opener("games")} />
        <Button label="Help and shortcuts" icon={CircleHelp} iconOnly look="quiet" onClick={opener("help")} />
      </div>
    </header>
  );
}

function ActionBar(): JSX.Element {
  const { store } = activeRoom.value;
  const playing = player.value?.playing.value;
  const solveAll = (): void => {
    stopWatching();
    solve();
  };
  return (
    <fieldset class="actions" aria-label="Actions">
      <Button label="Undo" icon={Undo2} disabled={!store.canUndo.value} onClick={undo} />
      <Button label="Redo" icon={Redo2} disabled={!store.canRedo.value} onClick={redo} />
      <Button label="Hint" icon={Lightbulb} onClick={hint} />
      <Button label="Solve" icon={Zap} onClick={solveAll} />
      <Button label={playing ? "Pause" : "Watch"} icon={playing ? Pause : Eye} onClick={watchOrPause} />
      <Button label="Share" icon={Share2} onClick={share} />
    </fieldset>
  );
}

function Stage(): JSX.Element {
  const room = activeRoom.value;
  const board = (
    <div class="board">
      <room.Board />
    </div>
  );
  return (
    <section class="stage" aria-label={room.title}>
      <p class="rule">{room.rule}</p>
      {player.value ? <WatchStage room={room} player={player.value} /> : <ContestStage>{board}</ContestStage>}
    </section>
  );
}

function Panel(): JSX.Element {
  const room = activeRoom.value;
  if (player.value) return <WatchPanel room={room} player={player.value} />;
  const playing = activePanel.value === "play";
  return (
    <>
      <Tabs
        label="Panel"
        tabs={[
          ["play", "Play"],
          ["contest", "Contest"],
        ]}
        selected={activePanel.value}
        onSelect={(panel) => {
          activePanel.value = panel;
        }}
      />
      <ContestStatus />
      <div class="stack" role="tabpanel" aria-label={playing ? "Play" : "Contest"}>
        {playing ? <room.Controls /> : <ContestPanel />}
      </div>
    </>
  );
}

function OpenDialog(): JSX.Element | null {
  if (!openDialog.value) return null;
  const Open = { share: ShareDialog, games: GamesDialog, help: HelpDialog }[openDialog.value];
  return (
    <Open
      room={activeRoom.value}
      onClose={() => {
        openDialog.value = null;
      }}
    />
  );
}

export function App(): JSX.Element {
  return (
    <>
      <Header />
      <main class="main">
        <Stage />
        <div class="panel stack">
          <ActionBar />
          <Panel />
        </div>
        <Notices />
      </main>
      <OpenDialog />
    </>
  );
}
