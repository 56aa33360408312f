// The game on one puzzle's board. Every game is a record of its own, which Undo never leaves.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { changedFields, type GameFormat, isSame } from "./format.ts";
import { History } from "./history.ts";
import { fingerprint, freshId } from "./ids.ts";
import type { Notices } from "./notices.ts";
import type { OpenRecord } from "./open-record.ts";
import type { RecordCache } from "./record-cache.ts";
import type { GameHeader } from "./schema.ts";

export interface GameFacts {
  name: string;
  hints: number;
  helped: boolean;
  /** The day whose puzzle this is, as YYYY-MM-DD. */
  daily: string | null;
  won: boolean;
}

export interface StartOptions {
  /** What the game came from, such as a link. */
  origin?: string;
  daily?: string;
  /** Whether it counts as helped from the start. */
  helped?: boolean;
  /** A draft is not saved until it is changed, and until then `dropDraft` takes it back. */
  draft?: boolean;
}

export interface StoredPuzzle<Game extends object = object> {
  kind: string;
  format: GameFormat<Game>;
  /** What a first visit opens on. */
  first: Game;
}

export const NO_FACTS: GameFacts = { name: "", hints: 0, helped: false, daily: null, won: false };
/** The key of the notice with the Go back button. */
export const GAME_KEPT = "game-kept";
const SAVE_CLOCK_EVERY_SECONDS = 15;

interface Board<Game extends object> {
  id: string;
  record: OpenRecord<GameHeader>;
  history: History<Game>;
  /** For a draft, the board that it replaced. */
  replaced?: Board<Game>;
}

export class GameStore<Game extends object> {
  /** Replaced after every move, since the history changes in place. */
  private readonly board: Signal<Board<Game>>;
  private readonly header: ReadonlySignal<GameHeader> = computed(() => this.board.value.record.header.value);
  private lastFacts = NO_FACTS;
  private mergeKey: string | undefined;
  /** Counts the requests for another game, so that a slow one cannot replace a later one. */
  private requests = 0;

  /** Changes exactly when another game is put on the board. */
  readonly id: ReadonlySignal<string> = computed(() => this.board.value.id);
  /** The id in the list of saved games. It also changes when the game becomes a copy. */
  readonly savedId: ReadonlySignal<string> = computed(() => this.header.value.id);
  readonly game: ReadonlySignal<Game> = computed(() => this.board.value.history.game);
  readonly seconds: ReadonlySignal<number> = computed(() => this.header.value.seconds);
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.board.value.history.index > 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => {
    const { index, length } = this.board.value.history;
    return index < length;
  });
  /** These are outside the history, so Undo does not reset `hints` or `helped`. */
  readonly facts: ReadonlySignal<GameFacts> = computed(() => {
    const { name, hints, helped, daily, won } = this.header.value;
    const facts = { name, hints, helped, daily, won };
    // The clock changes the header every second. Returning the same object avoids a redraw.
    if (!isSame(facts, this.lastFacts)) this.lastFacts = facts;
    return this.lastFacts;
  });

  constructor(
    readonly puzzle: StoredPuzzle<Game>,
    private readonly records: RecordCache,
    private readonly notices: Pick<Notices, "show">,
  ) {
    this.board = signal(this.newBoard(puzzle.first));
  }

  /** A move that changes nothing is dropped. Consecutive moves with one merge key are one undo step. */
  move(changes: Partial<Game>, { merge }: { merge?: string } = {}): void {
    const { history } = this.board.peek();
    const changed = changedFields(history.game, changes as Game);
    if (Object.keys(changed).length === 0) return;
    const isMerged = merge !== undefined && merge === this.mergeKey;
    const before = history.index;
    history.push({ ...history.game, ...changed }, isMerged);
    // A merged move that came back to where it began has left no step to merge with.
    this.mergeKey = history.index < before ? undefined : merge;
    this.moved();
  }

  undo(): void {
    this.goTo(this.board.peek().history.index - 1);
  }

  redo(): void {
    this.goTo(this.board.peek().history.index + 1);
  }

  /** The positions from the first to the present. */
  past(): readonly Game[] {
    return this.board.peek().history.past();
  }

  /** Undoes back to a position of `past`, so Redo returns. */
  goBackTo(index: number): void {
    if (index < this.board.peek().history.index) this.goTo(index);
  }

  /**
   * Puts another game on the board, and shows the Go back notice. If a saved game has the same `origin`
   * or `daily`, that is resumed instead. With neither option, the board changes synchronously.
   */
  async start(game: Game, options: StartOptions = {}): Promise<void> {
    const request = ++this.requests;
    const { daily = null, helped = false } = options;
    const source = options.origin ?? daily;
    const origin = source === null ? null : fingerprint(`${this.puzzle.kind} ${source}`);
    if (origin && origin === this.header.peek().origin) return;
    const headers = origin ? await this.records.list() : [];
    const known = headers.find((header) => header.type === "game" && header.origin === origin);
    const resumed = known && (await this.load(known.id));
    if (request !== this.requests) return;
    const previous = this.board.peek().record;
    const isOnBoard = !daily && !previous.header.peek().origin && isSame(game, this.game.peek());
    if (origin && !resumed && isOnBoard) {
      previous.annotate({ origin });
      return this.records.save(previous);
    }
    const board = resumed || this.newBoard(game, { origin, daily, helped });
    if (options.draft) board.replaced = this.board.peek();
    else if (!resumed) board.record.edit({}, new Map());
    this.use(board);
    if (!previous.isKept || previous.removed.peek()) return;
    this.notices.show("Your last game is kept in Saved games.", {
      key: GAME_KEPT,
      action: { label: "Go back", run: () => void this.resume(previous.id) },
    });
  }

  /** If the board holds a draft that was never changed, returns to the game that it replaced. */
  async dropDraft(): Promise<void> {
    const { record, replaced } = this.board.peek();
    if (record.isKept || !replaced) return;
    // It is read again, since another tab may have made moves in it.
    if (replaced.record.isKept) await this.resume(replaced.record.id);
    else this.show(replaced);
  }

  /** Puts a saved game on the board, and says whether it could. */
  async resume(id: string): Promise<boolean> {
    const request = ++this.requests;
    const board = await this.load(id);
    if (board && request === this.requests) this.use(board);
    return board !== null;
  }

  /** Opens on a saved game, or else on the first game. This leaves its `usedAt` unchanged. */
  async restore(id: string | undefined): Promise<void> {
    this.show((id && (await this.load(id))) || this.newBoard(this.puzzle.first));
  }

  /** Changes facts, without making a move. */
  note(facts: Partial<GameFacts>): void {
    const { record } = this.board.peek();
    const changed = changedFields<GameFacts>(record.header.peek(), facts as GameFacts);
    if (Object.keys(changed).length === 0) return;
    if (record.isKept) record.annotate(changed);
    else record.edit(changed, new Map());
    this.records.save(record);
  }

  /** An undoable move to the puzzle without progress. The clock goes to 0, until that is undone. */
  restart(): void {
    const { record, history } = this.board.peek();
    const next = this.puzzle.format.withoutProgress(history.game);
    if (history.length === 0 && isSame(next, history.game)) {
      record.annotate({ seconds: 0 });
      return;
    }
    history.restart(next, this.seconds.peek());
    this.mergeKey = undefined;
    this.moved({ seconds: 0 });
  }

  /** Counts a second of play. */
  tick(): void {
    const { record } = this.board.peek();
    const seconds = this.seconds.peek() + 1;
    record.annotate({ seconds });
    if (seconds % SAVE_CLOCK_EVERY_SECONDS === 0) this.records.save(record);
  }

  private goTo(index: number): void {
    const { history } = this.board.peek();
    if (index < 0 || index > history.length) return;
    const allSeconds = this.seconds.peek() + history.secondsBeforeRestart;
    history.goTo(index);
    this.mergeKey = undefined;
    this.moved({ seconds: Math.max(0, allSeconds - history.secondsBeforeRestart) });
  }

  private moved(fields: Partial<GameHeader> = {}): void {
    const board = this.board.peek();
    const { record, history } = board;
    const summary = this.puzzle.format.summary(history.game);
    batch(() => {
      record.edit({ ...summary, ...fields, usedAt: this.records.now() }, history.takeChanges());
      this.board.value = { ...board };
    });
    this.records.save(record);
  }

  private newBoard(game: Game, fields: Partial<GameHeader> = {}): Board<Game> {
    const { kind, format } = this.puzzle;
    const history = new History(game);
    const record = this.records.create<GameHeader>(
      { type: "game", kind, ...NO_FACTS, ...format.summary(game), seconds: 0, origin: null, ...fields },
      history.takeChanges(),
    );
    return { id: freshId(), record, history };
  }

  private async load(id: string): Promise<Board<Game> | null> {
    const opened = await this.records.open(id).catch(() => undefined);
    // A database that does not answer has its own notice.
    if (opened === undefined) return null;
    const record = opened as OpenRecord<GameHeader> | null;
    let problem = "That game is no longer saved.";
    try {
      if (record === this.board.peek().record) return this.board.peek();
      if (record) return { id: freshId(), record, history: History.read(this.puzzle.format, record.parts) };
    } catch {
      problem = "A saved game is damaged or comes from a newer version. It stays in Saved games, unchanged.";
    }
    this.notices.show(problem, { problem: true });
    return null;
  }

  private use(board: Board<Game>): void {
    board.record.annotate({ usedAt: this.records.now() });
    // The game that is left may have time on its clock that is not saved yet.
    this.records.save(this.board.peek().record);
    this.records.save(board.record);
    this.show(board);
  }

  private show(board: Board<Game>): void {
    this.mergeKey = undefined;
    this.records.hold(board.record);
    this.board.value = board;
  }
}
