// Watch's layout: the settings, the boards with their sentences, the transport, and the figures.
import "./watch.css";
import "./transport.css";
import "./present.css";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { MEDIA } from "../styles/media.ts";
import { Button } from "../ui/Button.tsx";
import { Frame } from "../ui/Frame.tsx";
import { NoticeLine } from "../ui/NoticeLine.tsx";
import { Progress } from "../ui/Progress.tsx";
import { arrangementOf } from "./arrangement.ts";
import { Boards, Line } from "./Boards.tsx";
import { GrowthView } from "./GrowthView.tsx";
import { Panel } from "./Panel.tsx";
import { followFullScreen } from "./present.ts";
import { NoSteps } from "./program/NoSteps.tsx";
import { DemonstrationField } from "./Settings.tsx";
import type { WatchSession } from "./session.ts";
import { SettingsDialog, Toolbar } from "./Toolbar.tsx";
import { Transport } from "./Transport.tsx";

function followWindow(session: WatchSession): () => void {
  const query = matchMedia(MEDIA["--phone"]);
  const update = (): void => {
    session.isPhone.value = query.matches;
  };
  update();
  query.addEventListener("change", update);
  return () => query.removeEventListener("change", update);
}

/** A list or slider that was set by pointer gives up the focus, so that the arrows step again. */
function blurAfterPointerChange(): () => void {
  const listening = new AbortController();
  let isByPointer = false;
  const note = ({ type }: Event): void => {
    isByPointer = type === "pointerdown";
  };
  const release = ({ target }: Event): void => {
    const isControl = target instanceof HTMLElement && target.matches(".watch :is(select, [type=range])");
    if (isByPointer && isControl) target.blur();
  };
  addEventListener("pointerdown", note, { signal: listening.signal });
  addEventListener("keydown", note, { signal: listening.signal });
  addEventListener("change", release, { signal: listening.signal });
  return () => listening.abort();
}

function NoRun({ session }: { session: WatchSession }): JSX.Element {
  const problem = session.problem.value;
  const { source } = session.currentPlan();
  if (source) return <NoSteps key={session.page.kind.value} session={session} source={source} />;
  return (
    <div class="watch-empty stack">
      {problem ? (
        <>
          <p role="alert">{problem}</p>
          <Button label="Try again" onClick={() => session.resume()} />
          <DemonstrationField session={session} plan={session.currentPlan()} />
        </>
      ) : (
        <Progress task={session.task} />
      )}
      <NoticeLine notices={session.page.notices} />
    </div>
  );
}

export function WatchView({ session }: { session: WatchSession }): JSX.Element {
  useLayoutEffect(() => followWindow(session), [session]);
  useLayoutEffect(blurAfterPointerChange, []);
  useLayoutEffect(() => followFullScreen(session), [session]);
  useLayoutEffect(() => session.follow(), [session]);
  const run = session.run.value;
  if (!run) return <NoRun session={session} />;

  const isPhone = session.isPhone.value;
  const { chosen } = arrangementOf(session);
  const look = `watch ${session.isPresenting.value ? "presenting" : ""}`;
  const props = { session, run };
  if (run.plan.run.growth && run.lineup.guide.growth) {
    return <GrowthView class={look} plan={run.lineup.guide.growth} {...props} />;
  }
  const showsBoards = !isPhone || chosen === "board";
  return (
    <>
      <Frame
        class={`${look} ${run.sides.length > 1 ? "racing" : ""}`}
        notices={session.page.notices}
        status={<Toolbar {...props} />}
        board={showsBoards ? <Boards {...props} /> : <Panel {...props} />}
        line={<Line {...props} />}
      >
        <Transport {...props} />
        {!isPhone && <Panel {...props} />}
      </Frame>
      {session.showsSettings.value && <SettingsDialog {...props} />}
    </>
  );
}
