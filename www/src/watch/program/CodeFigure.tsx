// The code of the side that is followed: the user's source, or our pseudo-code and its Python.
import "./program.css";
import { SquarePen } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { textbookProgram } from "../../puzzles/textbook.ts";
import { Button } from "../../ui/Button.tsx";
import { Tabs } from "../../ui/Tabs.tsx";
import { PROGRAM } from "../recording/source.ts";
import type { RunProps } from "../session.ts";
import { Listing } from "./Listing.tsx";

const FORMS = [
  ["pseudo", "Pseudo-code"],
  ["python", "Python"],
] as const;

function PseudoCode({ session, run }: RunProps): JSX.Element {
  const frame = run.player.shown.value?.frames[session.side.value];
  const code = frame?.code ?? [];
  return (
    <div class="pseudo-code" style={{ "--lines": code.length }}>
      <ol class="code-lines" translate={false}>
        {code.map((line, index) => (
          <li
            key={index}
            aria-current={index === frame?.line ? "true" : undefined}
            style={{ "--indent": line.search(/\S/) }}
          >
            {line.trim()}
          </li>
        ))}
      </ol>
    </div>
  );
}

function OurCode(props: RunProps): JSX.Element {
  const { session, run } = props;
  const [form, setForm] = useState<(typeof FORMS)[number][0]>("pseudo");
  const { kind } = run.owner.puzzle;
  const { id = "", label } = run.sides[session.side.value] ?? {};
  const textbook = textbookProgram(kind, id);
  const python = textbook && ({ language: "python", source: textbook.source } as const);
  const showsPython = python && form === "python";
  const open = (): void => {
    if (!python) return;
    session.page.withContest((contest) =>
      contest.openProgram(kind, python, label, { kattis: textbook.kattis }),
    );
  };
  return (
    <figure
      class={`watch-figure code-figure ${showsPython ? "python" : ""}`}
      aria-label={showsPython ? "Python" : "Pseudo-code"}
    >
      {python && (
        <div class="code-bar">
          <Tabs label="Code" tabs={FORMS} selected={form} onSelect={setForm} />
          {showsPython && <Button label="Open in My program" icon={SquarePen} look="quiet" onClick={open} />}
        </div>
      )}
      {showsPython ? <Listing key={id} {...python} /> : <PseudoCode {...props} />}
    </figure>
  );
}

export function CodeFigure(props: RunProps): JSX.Element {
  const { session, run } = props;
  const side = session.side.value;
  const code = run.sides[side]?.id === PROGRAM && run.plan.source?.code;
  if (!code) return <OurCode {...props} />;
  return (
    <figure class="watch-figure code-figure" aria-label="Your source">
      <Listing {...code} line={run.player.shown.value?.frames[side]?.sourceLine} />
    </figure>
  );
}
