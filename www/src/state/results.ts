// Every puzzle's result. Each is a record of its own, named after the clues, so it outlives its games.
import { batch, type Signal, signal } from "@preact/signals";
import { localDay } from "./days.ts";
import { changedFields, type GameFormat } from "./format.ts";
import { fingerprint } from "./ids.ts";
import { OpenRecord, UNWRITTEN } from "./open-record.ts";
import type { RecordCache } from "./record-cache.ts";
import { fromVersion2Win, merged, NO_RESULT, type Result } from "./result.ts";
import type { Header, ResultHeader } from "./schema.ts";

const SAVE_CLOCK_EVERY_SECONDS = 15;

export interface PuzzleKey {
  kind: string;
  /** The id of its result. */
  id: string;
}

/** The same for all games with these clues. It is stored, so blank fields, which may be new, stay out. */
export function puzzleKey<Game extends object>(
  kind: string,
  format: GameFormat<Game>,
  game: Game,
): PuzzleKey {
  const fields = Object.entries(changedFields(format.blank, format.withoutProgress(game)));
  const clues = fields.filter(([name]) => name !== "level").sort(([a], [b]) => (a < b ? -1 : 1));
  return { kind, id: `${kind}:${fingerprint(JSON.stringify(clues))}` };
}

export class Results {
  /** The user's date, as of the last `checkDate`. */
  readonly today: Signal<string> = signal(localDay());
  /** What `ofKind` reads. The clock does not renew it. */
  private readonly listed: Signal<readonly Result[]> = signal([]);
  private readonly known = new Map<string, OpenRecord<ResultHeader>>();
  /** Version 2's wins, which do not say what their clues were. */
  private oldWins: readonly Result[] = [];

  constructor(private readonly records: RecordCache) {}

  /** Reading it subscribes to the result. */
  of(key: PuzzleKey): Result {
    return this.recordOf(key).header.value;
  }

  /** One for each puzzle that was begun, at `level` if that is given. Reading it subscribes to them. */
  ofKind(kind: string, level?: string): Result[] {
    return this.listed.value.filter((each) => each.kind === kind && (!level || each.level === level));
  }

  /** Adds to a result, saves it, and says whether that changed it. */
  note(key: PuzzleKey, news: Partial<Result>): boolean {
    const isChanged = this.learn(key, news);
    this.save(key);
    return isChanged;
  }

  /** As `note`, but saves nothing yet. */
  learn(key: PuzzleKey, news: Partial<Result>): boolean {
    const record = this.recordOf(key);
    const known = record.header.peek();
    const { daily, level } = merged(known, news);
    const isSamePuzzle = (win: Result): boolean =>
      win.kind === key.kind && win.daily === daily && win.level === level;
    const oldWin = daily ? this.oldWins.findLast(isSamePuzzle) : undefined;
    const earlier = oldWin ? merged(known, { ...oldWin, wonOn: null }) : known;
    const changes = changedFields(known, merged(earlier, news));
    if (Object.keys(changes).length === 0) return false;
    batch(() => {
      record.annotate(changes);
      this.list();
    });
    return true;
  }

  /** A result that nothing was added to is not stored. */
  save(key: PuzzleKey): void {
    const record = this.recordOf(key);
    if (!record.isKept && record.hasChanges) record.edit({}, new Map());
    this.records.save(record);
  }

  /** Counts a second of play. */
  tick(key: PuzzleKey): void {
    const record = this.recordOf(key);
    const { won, seconds } = record.header.peek();
    if (won) return;
    record.annotate({ seconds: seconds + 1 });
    // A record that is held is saved when the page is left.
    this.records.hold(record);
    if ((seconds + 1) % SAVE_CLOCK_EVERY_SECONDS === 0) this.save(key);
  }

  /** Takes the results from a list of all records. */
  load(headers: readonly Header[]): void {
    this.oldWins = headers.filter((header) => header.type === "win").map(fromVersion2Win);
    batch(() => {
      for (const header of headers) {
        if (header.type !== "result") continue;
        const record = this.known.get(header.id);
        if (record) record.header.value = merged(header, record.header.peek());
        else this.known.set(header.id, new OpenRecord({ header, parts: new Map() }));
      }
      this.list();
    });
  }

  /** Catches up with other tabs. */
  async refresh(): Promise<void> {
    this.load(await this.records.list());
  }

  checkDate(): void {
    this.today.value = localDay();
  }

  private list(): void {
    const results = [...this.known.values()].map(({ header }) => header.peek());
    // A win without a day repeats one of `oldWins`.
    const counted = results.filter(({ begunOn, won, wonOn }) => (won ? wonOn : begunOn) !== null);
    this.listed.value = [...this.oldWins, ...counted];
  }

  private recordOf({ kind, id }: PuzzleKey): OpenRecord<ResultHeader> {
    const header = {
      ...NO_RESULT,
      type: "result",
      kind,
      id,
      revision: UNWRITTEN,
      usedAt: 0,
      name: "",
    } as const;
    const record = this.known.get(id) ?? new OpenRecord<ResultHeader>({ header, parts: new Map() });
    this.known.set(id, record);
    return record;
  }
}
