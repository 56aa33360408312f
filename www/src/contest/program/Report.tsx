// What a run of tests came to, in words.
import { Copy } from "lucide-preact";
import type { JSX } from "preact";
import type { Judgement } from "../../programs/testing.ts";
import { Button } from "../../ui/Button.tsx";
import { capitalised, counted } from "../../ui/figures.ts";
import { copy, copyOutcome } from "../../ui/transfer.ts";
import type { Remedy, TestFailure } from "../../worker/protocol.ts";
import type { Contest } from "../contest.ts";
import { dateAndTime } from "../wording.ts";

/** A text is cut short at this many characters. */
const LONGEST_EXCERPT = 4000;

/** The remedies that Test settings has. */
const SETTABLE: readonly Remedy[] = ["longer-time", "kattis-form", "contest-form"];

interface JudgedProps {
  contest: Contest;
  judgement: Judgement;
}

/** Of a long text it shows the start, or with `showsEnd` the end. */
function Excerpt({
  title,
  text,
  showsEnd,
}: {
  title: string;
  text: string;
  showsEnd?: boolean;
}): JSX.Element | null {
  if (text.trim() === "") return null;
  const rest = text.length - LONGEST_EXCERPT;
  const part = showsEnd ? text.slice(-LONGEST_EXCERPT) : text.slice(0, LONGEST_EXCERPT);
  return (
    <figure aria-label={title}>
      <figcaption>
        {title}
        {rest > 0 && `, without its ${showsEnd ? "first" : "last"} ${counted(rest, "character")}`}
      </figcaption>
      <pre translate={false}>{part.trimEnd()}</pre>
    </figure>
  );
}

/** The judge's further remarks, and the way to the setting that it thinks would help. */
function Advice({ contest, judgement }: JudgedProps): JSX.Element {
  const { sentences, remedy } = judgement;
  const openSettings = (): void => contest.workspace.showSettings(true);
  return (
    <>
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {remedy && SETTABLE.includes(remedy) && <Button label="Test settings" onClick={openSettings} />}
    </>
  );
}

function Failure({ contest, judgement, failure }: JudgedProps & { failure: TestFailure }): JSX.Element {
  const { notices } = contest.page;
  const load = (): unknown => contest.receive({ text: failure.input, name: "The failing input" }, "input");
  const copyInput = async (): Promise<void> =>
    notices.show(copyOutcome("The input", await copy(failure.input)));
  return (
    <>
      <h2 class="failed">{capitalised(failure.reason)}.</h2>
      <p>{failure.heading}</p>
      <Advice contest={contest} judgement={judgement} />
      <Excerpt title="Standard error" text={failure.stderr} showsEnd />
      <div class="row">
        <Button label="Load as input" onClick={load} />
        <Button label="Copy input" icon={Copy} onClick={copyInput} />
      </div>
      <div class="test-exchange">
        <Excerpt title="Input" text={failure.input} />
        <Excerpt title="Your program's output" text={failure.output} />
      </div>
    </>
  );
}

function Words({ contest }: { contest: Contest }): JSX.Element {
  const { workspace } = contest;
  const run = workspace.run.value;
  const end = run?.end.value;
  if (!end || end.type === "cancelled") {
    return (
      <>
        <h2>The judge runs in your browser</h2>
        <p>
          Run tests gives your program each of these tests in turn. If it fails one, the smallest input that
          shows the mistake opens here, on the board.
        </p>
      </>
    );
  }
  if (end.type === "kept") {
    return (
      <>
        <h2>
          <span translate={false}>{end.run.name}</span>, {dateAndTime(end.run.usedAt)}
        </h2>
        <p>
          Runs has kept its verdicts and its source.
          {run.verdict !== "accepted" && " Run that source again to see why it fails."}
        </p>
      </>
    );
  }
  if (end.type === "compile error" && run.plan.program.language === "wasm") {
    return <h2 class="failed">{end.log}</h2>;
  }
  if (end.type === "compile error") {
    return (
      <>
        <h2 class="failed">The program does not compile.</h2>
        <Excerpt title="The compiler's messages" text={end.log} />
      </>
    );
  }
  if (end.type === "not run") {
    const again = (): unknown => (run.plan.input ? workspace.runOnInput() : workspace.runTests());
    return (
      <>
        <p class="failed" role="alert">
          {capitalised(end.why)}
        </p>
        <Button label="Try again" onClick={again} />
      </>
    );
  }
  const { judgement } = end;
  const { failure, status, summary } = judgement;
  if (failure) return <Failure contest={contest} judgement={judgement} failure={failure} />;
  return (
    <>
      <h2 class={status === "accepted" ? "better" : "failed"}>{capitalised(summary)}.</h2>
      <Advice contest={contest} judgement={judgement} />
      <p>Runs keeps this run with its source, to compare with your next.</p>
    </>
  );
}

export function Report({ contest }: { contest: Contest }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section class="test-report" aria-label="Report" tabIndex={0}>
      <Words contest={contest} />
    </section>
  );
}
