// The game on one puzzle's board. Every game is a record of its own, which Undo never leaves.
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { localDay } from "./days.ts";
import { changedFields, type GameFormat, isSame } from "./format.ts";
import { History } from "./history.ts";
import { fingerprint, freshId } from "./ids.ts";
import type { Notices } from "./notices.ts";
import type { OpenRecord } from "./open-record.ts";
import type { RecordCache } from "./record-cache.ts";
import { fromOldGame, type Result } from "./result.ts";
import { type PuzzleKey, puzzleKey, type Results } from "./results.ts";
import type { GameHeader } from "./schema.ts";

export type GameFacts = Pick<GameHeader, "name" | "hints" | "helped" | "daily" | "won">;

export interface StartOptions {
  /** What the game came from, such as a link. */
  origin?: string;
  /** The day whose puzzle it is. */
  daily?: string;
  /** A draft comes without a notice, and is not saved until it is played. Until then `dropDraft` takes it back. */
  draft?: boolean;
}

export interface StoredPuzzle<Game extends object = object> {
  kind: string;
  format: GameFormat<Game>;
  /** What is on the board until there is another game. */
  first: Game;
}

export const NO_FACTS: GameFacts = { name: "", hints: 0, helped: false, daily: null, won: false };
/** The key of the notice with the Go back button. */
export const GAME_KEPT = "game-kept";
const KEPT_PREFIX = "kept:";

interface Board<Game extends object> {
  id: string;
  record: OpenRecord<GameHeader>;
  history: History<Game>;
  key: PuzzleKey;
  /** For a draft, the board that it replaced. */
  replaced?: Board<Game>;
}

function levelOf(game: object): string | null {
  return (game as { level?: string | null }).level || null;
}

export class GameStore<Game extends object> {
  /** Replaced after every move, since the history changes in place. */
  private readonly board: Signal<Board<Game>>;
  private readonly header: ReadonlySignal<GameHeader> = computed(() => this.board.value.record.header.value);
  private lastFacts = NO_FACTS;
  /** The id of the last game that the player touched in this page. */
  private touched: string | undefined;
  private mergeKey: string | undefined;
  /** Counts the requests for another game, so that a slow one cannot replace a later one. */
  private requests = 0;
  private answeredRequest = 0;

  /** Changes exactly when another game is put on the board. */
  readonly id: ReadonlySignal<string> = computed(() => this.board.value.id);
  /** The id in the list of saved games. It also changes when the game becomes a copy. */
  readonly savedId: ReadonlySignal<string> = computed(() => this.header.value.id);
  readonly game: ReadonlySignal<Game> = computed(() => this.board.value.history.game);
  /** The puzzle's, shared by all its games. It is outside the history, so Undo takes nothing back. */
  readonly result: ReadonlySignal<Result> = computed(() => this.results.of(this.board.value.key));
  readonly seconds: ReadonlySignal<number> = computed(() => this.result.value.seconds);
  readonly canUndo: ReadonlySignal<boolean> = computed(() => this.board.value.history.index > 0);
  readonly canRedo: ReadonlySignal<boolean> = computed(() => {
    const { index, length } = this.board.value.history;
    return index < length;
  });
  /** The game's name, and the part of its result that the clock does not change. */
  readonly facts: ReadonlySignal<GameFacts> = computed(() => {
    const { hints, helped, daily, won } = this.result.value;
    const facts = { name: this.header.value.name, hints, helped, daily, won };
    // Returning the same object avoids a redraw.
    if (!isSame(facts, this.lastFacts)) this.lastFacts = facts;
    return this.lastFacts;
  });

  constructor(
    readonly puzzle: StoredPuzzle<Game>,
    private readonly records: RecordCache,
    private readonly notices: Pick<Notices, "show">,
    readonly results: Results,
  ) {
    this.board = signal(this.newBoard(puzzle.first));
  }

  /** Whether the game on the board is in Saved games. */
  get isKept(): boolean {
    return this.board.peek().record.isKept;
  }

  /** Whether the game has a claim to the board on `day`: it was chosen then, or is under way. */
  isCurrentOn(day: string): boolean {
    // So has one that is being opened.
    if (this.answeredRequest !== this.requests) return true;
    const { usedAt, usedOn = this.isKept && localDay(new Date(usedAt)) } = this.header.peek();
    const isBegun =
      this.touched === this.id.peek() || this.canUndo.peek() || this.hasProgress(this.game.peek());
    return usedOn === day || (isBegun && !this.result.peek().won);
  }

  /** A move that changes nothing is dropped. Consecutive moves with one merge key are one undo step. */
  move(changes: Partial<Game>, { merge }: { merge?: string } = {}): void {
    const { history } = this.board.peek();
    const previous = history.game;
    const changed = changedFields(previous, changes as Game);
    if (Object.keys(changed).length === 0) return;
    const isMerged = merge !== undefined && merge === this.mergeKey;
    const before = history.index;
    history.push({ ...history.game, ...changed }, isMerged);
    // A merged move that came back to where it began has left no step to merge with.
    this.mergeKey = history.index < before ? undefined : merge;
    this.moved(previous);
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
   * Puts another game on the board, and offers a way back to one that is unfinished. If a saved game has the same `origin`,
   * or is of the same `daily` puzzle, that is resumed instead. With neither option, the board changes
   * synchronously.
   */
  async start(game: Game, options: StartOptions = {}): Promise<void> {
    const request = ++this.requests;
    const { daily = null, draft } = options;
    const source = options.origin ?? daily;
    const origin = source === null ? null : fingerprint(`${this.puzzle.kind} ${source}`);
    const fresh = this.newBoard(game, origin);
    const known = origin ? await this.find(origin, daily ? fresh.key : null) : undefined;
    const resumed = known && (await this.load(known.id));
    if (request !== this.requests) return;
    this.answeredRequest = request;

    const previous = this.board.peek();
    const isOnBoard = origin !== null && isSame(game, previous.history.game);
    const board = resumed || (isOnBoard ? previous : fresh);
    const isBegun = this.results.of(fresh.key).begunOn !== null;
    const headStart = origin !== null && !isBegun && this.hasProgress(game);
    this.results.learn(fresh.key, { level: levelOf(game), daily, headStart });
    if (!board.record.header.peek().origin) board.record.annotate({ origin });
    if (draft) fresh.replaced = previous;
    else this.save(board);
    this.use(board);
    if (draft || board === previous || !previous.record.isKept || previous.record.removed.peek()) return;
    const { won, begunOn, level } = this.results.of(previous.key);
    // Nothing is lost with a level's puzzle that was never touched.
    if (won || (level !== null && begunOn === null && previous.history.length === 0)) return;
    this.notices.show("Your unfinished game is in Saved games.", {
      key: GAME_KEPT,
      action: { label: "Go back", run: () => void this.resume(previous.record.id) },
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
    if (request !== this.requests) return board !== null;
    this.answeredRequest = request;
    if (board) this.use(board);
    return board !== null;
  }

  /** Opens on a saved game, or else on the first game. This leaves its `usedAt` unchanged. */
  async restore(id: string | undefined): Promise<void> {
    this.show((id && (await this.load(id))) || this.newBoard(this.puzzle.first));
  }

  /** Adds to the puzzle's result, unless that is won. `hints` is the new total. */
  note(news: Partial<Result>): void {
    const board = this.board.peek();
    if (this.results.learn(board.key, { level: levelOf(board.history.game), ...news })) this.save(board);
  }

  /** Saves a value of the puzzle's own with the game, outside the history. */
  keep(name: string, value: unknown): void {
    const { record } = this.board.peek();
    record.annotate({}, new Map([[KEPT_PREFIX + name, value]]));
    this.records.save(record);
  }

  /** What `keep` saved. It comes from storage, so the caller validates it. */
  kept(name: string): unknown {
    return this.board.peek().record.parts.get(KEPT_PREFIX + name);
  }

  /** Notes the day of the player's first touch. */
  begin(): void {
    this.touched = this.id.peek();
    if (this.result.peek().begunOn === null) this.note({ begunOn: localDay() });
  }

  /** Counts a second of play. */
  tick(): void {
    this.begin();
    this.results.tick(this.board.peek().key);
  }

  /** Resolves once what other tabs know of the puzzle has been added. */
  win(): Promise<void> {
    const today = localDay();
    this.note({ begunOn: today, won: true, wonOn: today });
    return this.results.refresh();
  }

  /** An undoable move to the puzzle without progress. */
  restart(): void {
    this.move(this.puzzle.format.withoutProgress(this.game.peek()));
  }

  private goTo(index: number): void {
    const { history } = this.board.peek();
    if (index < 0 || index > history.length) return;
    const previous = history.game;
    history.goTo(index);
    this.mergeKey = undefined;
    this.moved(previous);
  }

  private moved(previous: Game): void {
    const board = this.board.peek();
    const { record, history } = board;
    const { format } = this.puzzle;
    // Only the editor changes clues, and a large puzzle's key takes a while.
    const clues = format.withoutProgress(history.game);
    const hasNewClues = Object.keys(changedFields(format.withoutProgress(previous), clues)).length > 0;
    const key = hasNewClues ? this.keyOf(history.game) : board.key;
    const fields = { ...format.summary(history.game), ...this.usedNow(), result: key.id };
    batch(() => {
      record.edit(fields, history.takeChanges());
      this.board.value = { ...board, key };
    });
    this.save(this.board.peek());
  }

  /** Saves a game and its result. */
  private save({ record, key }: Board<Game>): void {
    this.results.save(key);
    if (!record.isKept) record.edit({}, new Map());
    this.records.save(record);
  }

  private keyOf(game: Game): PuzzleKey {
    return puzzleKey(this.puzzle.kind, this.puzzle.format, game);
  }

  private usedNow(): Partial<GameHeader> {
    return { usedAt: this.records.now(), usedOn: localDay() };
  }

  private hasProgress(game: Game): boolean {
    const { summary, withoutProgress } = this.puzzle.format;
    return summary(game).progress !== summary(withoutProgress(game)).progress;
  }

  private newBoard(game: Game, origin: string | null = null): Board<Game> {
    const { kind, format } = this.puzzle;
    const history = new History(game);
    const key = this.keyOf(game);
    const record = this.records.create<GameHeader>(
      { type: "game", kind, ...NO_FACTS, ...format.summary(game), seconds: 0, origin, result: key.id },
      history.takeChanges(),
    );
    return { id: freshId(), record, history, key };
  }

  /** The saved game with this origin, or else the last one of the puzzle `key`. */
  private async find(origin: string, key: PuzzleKey | null): Promise<GameHeader | undefined> {
    const headers = await this.records.list();
    this.results.load(headers);
    const games = headers.filter((header) => header.type === "game");
    const own = games.find(({ id }) => id === this.savedId.peek());
    const candidates = own ? [own, ...games] : games;
    return (
      candidates.find((game) => game.origin === origin) ??
      candidates.find((game) => key !== null && game.result === key.id)
    );
  }

  /** Throws unless the record holds a valid game. */
  private boardOf(record: OpenRecord<GameHeader>): Board<Game> {
    const history = History.read(this.puzzle.format, record.parts);
    const key = this.keyOf(history.game);
    const header = record.header.peek();
    if (header.result === undefined) {
      this.results.note(key, { level: levelOf(history.game), ...fromOldGame(header, history.length > 0) });
      record.annotate({ result: key.id });
      this.records.save(record);
    }
    return { id: freshId(), record, history, key };
  }

  private async load(id: string): Promise<Board<Game> | null> {
    const opened = await this.records.open(id).catch(() => undefined);
    // A database that does not answer has its own notice.
    if (opened === undefined) return null;
    const record = opened as OpenRecord<GameHeader> | null;
    let problem = "That game is no longer saved.";
    try {
      if (record === this.board.peek().record) return this.board.peek();
      if (record) return this.boardOf(record);
    } catch {
      problem = "A saved game is damaged or comes from a newer version. It stays in Saved games, unchanged.";
    }
    this.notices.show(problem, { problem: true });
    return null;
  }

  private use(board: Board<Game>): void {
    board.record.annotate(this.usedNow());
    // The game that is left may have time on its clock that is not saved yet.
    if (this.isKept) this.results.save(this.board.peek().key);
    this.records.save(board.record);
    this.show(board);
  }

  private show(board: Board<Game>): void {
    this.mergeKey = undefined;
    this.records.hold(board.record);
    this.board.value = board;
  }
}
