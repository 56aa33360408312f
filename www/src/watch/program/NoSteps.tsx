// What stands in for the board while a program's steps are recorded, and when there are none.
import "./program.css";
import type { JSX } from "preact";
import { DEMONSTRATIONS } from "../../puzzles/demonstrations.ts";
import { Button } from "../../ui/Button.tsx";
import { capitalised } from "../../ui/figures.ts";
import { NoticeLine } from "../../ui/NoticeLine.tsx";
import { Progress } from "../../ui/Progress.tsx";
import type { Kind } from "../../worker/protocol.ts";
import { planOf, programPlan } from "../plan.ts";
import { LIMITS } from "../recording/record.ts";
import type { ProgramSource } from "../recording/source.ts";
import type { WatchSession } from "../session.ts";

interface Props {
  session: WatchSession;
  source: ProgramSource;
}

function Recording({ session: { task }, source }: Props): JSX.Element {
  const limit = source.isProgram ? `It may run for ${LIMITS.seconds} s. ` : "";
  return (
    <>
      <Progress task={task} />
      {task.progress.value && <p class="no-steps-help">{limit}Cancel plays the steps so far.</p>}
    </>
  );
}

function ProgramActions({ session, source }: Props): JSX.Element {
  const edit = (): void => {
    session.page.mode.value = "contest";
  };
  const again = (): void => session.open(programPlan(source.again()));
  return (
    <>
      <Button label="Back to my program" look="primary" onClick={edit} />
      <Button label="Run it again" onClick={again} />
    </>
  );
}

/** The lines do not name their puzzle. */
function TextActions({ session, source }: Props): JSX.Element {
  const { page } = session;
  const readFor = (kind: Kind): void => {
    page.kind.value = kind;
    session.open(programPlan(source.again(session.currentBoard())));
  };
  const others = Object.values(page.puzzles).filter(({ puzzle }) => puzzle.kind !== page.kind.value);
  return (
    <>
      {others.map(({ puzzle: { kind, title } }) => (
        <Button key={kind} label={`Read it as ${title}`} onClick={() => readFor(kind)} />
      ))}
    </>
  );
}

function Failure(props: Props): JSX.Element {
  const { session, source } = props;
  const { isProgram } = source;
  const { title } = session.page.current.value.puzzle;
  const leave = (): void => session.open(planOf(DEMONSTRATIONS[session.page.kind.peek()][0]));
  return (
    <>
      <h2>{isProgram ? "Nothing to watch" : `The steps could not be read as ${title}`}</h2>
      <p role="alert">{capitalised(session.problem.value)}</p>
      {source.log.trim() && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a long text scrolls, by keys too
        <pre tabIndex={0} translate={false}>
          {source.log.trim()}
        </pre>
      )}
      <p class="no-steps-help">
        A step is a line <code translate={false}>show VALUE… # remark</code> on standard error, with the
        values of the answer and a dot for each empty place.
        {isProgram && " Each starter has a function show that writes one: call it after every change."}
      </p>
      <div class="row">
        {isProgram ? <ProgramActions {...props} /> : <TextActions {...props} />}
        <Button label="Watch a demonstration" look="quiet" onClick={leave} />
      </div>
    </>
  );
}

export function NoSteps(props: Props): JSX.Element {
  const { problem, page } = props.session;
  return (
    <div class="no-steps stack">
      {problem.value ? <Failure {...props} /> : <Recording {...props} />}
      <NoticeLine notices={page.notices} />
    </div>
  );
}
