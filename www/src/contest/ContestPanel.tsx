// The Contest panel: the input first, then what follows from it, and the rarely needed folded away.
import { Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { activeRoom } from "../puzzles/rooms.ts";
import { Button } from "../ui/Button.tsx";
import { CheckSection } from "./CheckSection.tsx";
import { Fold } from "./Fold.tsx";
import { GenerateSection } from "./GenerateSection.tsx";
import { InputEditor, LoadedInput } from "./InputSection.tsx";
import { openDraft, receive, reopen } from "./intake.ts";
import { discard, ownTexts } from "./library.ts";
import { OutputSection, SolverOptions } from "./OutputSection.tsx";
import { openBench, reading } from "./session.ts";
import { shownSolution } from "./solve.ts";

function Examples(): JSX.Element {
  return (
    <section class="stack contest-examples" aria-label="Examples">
      <h2>Examples</h2>
      <div class="row">
        {activeRoom.value.examples.map(({ name, text }) => (
          <Button key={name} label={name} onClick={() => receive(text, name, "input")} />
        ))}
      </div>
    </section>
  );
}

/** Drafts and outputs that something else has taken the place of. */
function EarlierTexts(): JSX.Element | null {
  const showing = [openDraft.value?.kept.key, openBench.value?.theirs.value?.key];
  const texts = ownTexts().filter(([key]) => !showing.includes(key));
  if (texts.length === 0 || reading.value > 0) return null;
  return (
    <Fold title={`Earlier texts (${texts.length})`}>
      {texts.map(([key, { role, name, opening }]) => (
        <div key={key} class="contest-earlier">
          <Button
            label={`${role === "output" ? "Output" : "Input"}: ${name || opening}`}
            onClick={() => reopen(key)}
          />
          <Button label="Delete this text" icon={Trash2} iconOnly look="quiet" onClick={() => discard(key)} />
        </div>
      ))}
    </Fold>
  );
}

export function ContestPanel(): JSX.Element {
  const bench = openDraft.value ? null : openBench.value;
  const solution = shownSolution.value;
  return (
    <>
      {bench ? <LoadedInput bench={bench} /> : <InputEditor />}
      {bench && <CheckSection key={bench.key} bench={bench} />}
      {solution && <OutputSection solution={solution} />}
      <Examples />
      <div>
        <SolverOptions />
        <GenerateSection />
        <EarlierTexts />
      </div>
    </>
  );
}
