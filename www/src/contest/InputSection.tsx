// The top of the Contest panel: the editor, or the input that is loaded.
import { FileUp, Pencil, Play, X } from "lucide-preact";
import type { JSX } from "preact";
import { activeRoom, rooms } from "../puzzles/rooms.ts";
import { activePanel, KINDS } from "../state/view.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/fields.tsx";
import { counted } from "../ui/figures.ts";
import { showProblem } from "../ui/problems.ts";
import type { Kind, Options } from "../worker/protocol.ts";
import { pickFile } from "./arrivals.ts";
import type { Bench } from "./bench.ts";
import { CaseList } from "./CaseList.tsx";
import { Editor } from "./Editor.tsx";
import { checkDraft, closeDraft, editDraft, editInput, loadDraft, openDraft, receive } from "./intake.ts";
import { isInputMissing, openBench, openCase, openIndex, readInTurn } from "./session.ts";
import { capitalised, inputSentence } from "./wording.ts";

export function Notes({ notes }: { notes: readonly string[] }): JSX.Element | null {
  if (notes.length === 0) return null;
  return (
    <ul class="card contest-notes" aria-label="What was assumed in reading">
      {notes.map((note) => (
        <li key={note}>{capitalised(note)}.</li>
      ))}
    </ul>
  );
}

export function InputEditor(): JSX.Element {
  const [draft, bench] = [openDraft.value, openBench.value];
  const text = draft?.kept.text.value ?? "";
  const { flaw, holds } = draft?.outcome ?? {};
  const isStale = draft?.outcome?.text !== text;
  const load = (options?: Options): void => {
    if (options) draft?.kept.relabel(options);
    readInTurn(async () => void (await loadDraft()));
  };
  const goOnWith = flaw?.goOnWith;
  const remedies = draft && (
    <>
      {goOnWith !== undefined && (
        <Button
          label={`Go on with the ${counted(goOnWith, "case")} given`}
          onClick={() => load({ goOn: true })}
        />
      )}
      {bench && !draft.revises && (
        <Button label="Check it as my output" onClick={() => checkDraft(bench, draft.kept)} />
      )}
    </>
  );
  return (
    <section class="stack contest-draft" aria-label="Input">
      <div class="row spread contest-heading">
        <h2>{draft?.kept.labels.name || "Contest input"}</h2>
        {(text || bench) && (
          <Button label="Close the editor" icon={X} iconOnly look="quiet" onClick={closeDraft} />
        )}
      </div>
      {isInputMissing.value && !draft && (
        <p class="card">The input that this board came from is no longer stored. Paste or open it again.</p>
      )}
      <Editor
        label="Contest input"
        placeholder="Paste the input of any of the three contests, here or anywhere on the page, or drop a file. Then press Solve."
        text={text}
        flaw={flaw}
        isFlawStale={isStale}
        remedies={remedies}
        onEdit={editDraft}
        onReplace={(pasted) => receive(pasted, "", "input")}
      />
      {holds && <p class="muted">This reads as {holds}.</p>}
      <div class="row">
        {text && <Button label="Load" look="primary" onClick={() => load()} />}
        <Button label="Open a file" icon={FileUp} onClick={() => pickFile()} />
        {draft && (flaw || draft.kept.labels.puzzle) && (
          <Select<Kind | "">
            label="Read it as"
            options={[["", "Any puzzle"], ...KINDS.map((kind) => [kind, rooms[kind].title] as const)]}
            value={draft.kept.labels.puzzle ?? ""}
            onChange={(kind) => load({ puzzle: kind || undefined })}
          />
        )}
      </div>
    </section>
  );
}

export function LoadedInput({ bench }: { bench: Bench }): JSX.Element {
  const room = activeRoom.value;
  const { input, name } = bench;
  const play = async (): Promise<void> => {
    await openCase(bench, openIndex.peek(), true);
    activePanel.value = "play";
  };
  return (
    <section class="stack" aria-label="Input">
      <div class="row contest-heading">
        <h2>
          {inputSentence(input)} {name && <span class="muted">{name}</span>}
        </h2>
        <Button
          label="Play this case"
          icon={Play}
          iconOnly
          look="quiet"
          onClick={() => play().catch(showProblem)}
        />
        <Button label="Edit the input" icon={Pencil} iconOnly look="quiet" onClick={() => editInput(bench)} />
        <Button label="Open a file" icon={FileUp} iconOnly look="quiet" onClick={() => pickFile()} />
        <Button
          label="Close the input"
          icon={X}
          iconOnly
          look="quiet"
          onClick={() => room.load(room.puzzle(), null)}
        />
      </div>
      <Notes notes={input.notes} />
      {input.count > 1 && <CaseList key={bench.key} bench={bench} />}
      {!bench.solution.value && !bench.check.value && (
        <p class="muted">
          Solve answers {input.count > 1 ? "every case" : "it"}, and gives the contest's output.
        </p>
      )}
    </section>
  );
}
