// The problem's statement.
import type { JSX } from "preact";
import { Button } from "../../ui/Button.tsx";
import { duration } from "../../ui/figures.ts";
import type { Contest } from "../contest.ts";
import { useStatement } from "./useStatement.ts";

interface SampleProps {
  title: string;
  text: string;
  explain(line: string, index: number): string;
}

function Sample({ title, text, explain }: SampleProps): JSX.Element {
  const lines = text.trimEnd().split("\n");
  return (
    <table class="problem-sample">
      <caption>{title}</caption>
      <tbody>
        {lines.map((line, index) => (
          <tr key={index}>
            <td translate={false}>{line}</td>
            <td>{explain(line, index)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ProblemTab({ contest }: { contest: Contest }): JSX.Element {
  const { puzzle } = contest.page.current.value;
  const statement = useStatement(contest.page);
  if (!statement) return <div class="problem" aria-busy="true" />;
  const { problem, rules } = statement;
  return (
    <div class="problem">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <article key={puzzle.kind} class="stack" aria-label="Problem" tabIndex={0}>
        <header>
          <h2>{puzzle.title}</h2>
          <p class="muted">{problem.origin}</p>
        </header>
        <problem.Task />
        <puzzle.RulePicture />
        <h3>Input</h3>
        <problem.Input />
        <h3>Output</h3>
        <problem.Output />
        {problem.kattisForm && <p>Kattis asks for {problem.kattisForm}. Test settings has that form too.</p>}
        <h3>Limits</h3>
        <p>
          Your program reads standard input and prints to standard output. It has {duration(rules.seconds)}
          {rules.megabytes !== undefined && ` and ${rules.megabytes} MB`} for each test, with all its cases.{" "}
          {rules.judgesData}
        </p>
        <Sample title="Sample input" text={rules.sampleInput} explain={problem.explainInput} />
        <Sample title="Sample output" text={rules.sampleOutput} explain={problem.explainOutput} />
      </article>
      <div class="contest-bar">
        <Button label="Write a program" look="primary" onClick={() => contest.shown.showTab("program")} />
      </div>
    </div>
  );
}
