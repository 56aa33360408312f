// Undo and redo over immutable documents.

/** The contest input that a game came from: the key of its stored text, and the case in it. */
export interface Source {
  input: string;
  index: number;
}

export interface Doc<Game> {
  /** The same through all moves of one game. */
  id: string;
  game: Game;
  source: Source | null;
}

export interface History<Game> {
  docs: readonly Doc<Game>[];
  index: number;
}

export const MAX_DOCS = 10_000;

export function present<Game>({ docs, index }: History<Game>): Doc<Game> {
  return docs[index] as Doc<Game>;
}

/** The last position of each game, in the order that they were last played. */
export function lastPositions<Game>(docs: readonly Doc<Game>[]): Doc<Game>[] {
  const last = new Map<string, Doc<Game>>();
  for (const doc of docs) {
    last.delete(doc.id);
    last.set(doc.id, doc);
  }
  return [...last.values()];
}

export function pushed<Game>(history: History<Game>, doc: Doc<Game>): History<Game> {
  const docs = [...history.docs.slice(0, history.index + 1), doc];
  if (docs.length > MAX_DOCS) {
    // The oldest move goes first; a game's last position only when nothing else is left.
    const oldestMove = docs.findIndex((older, index) => older.id === docs[index + 1]?.id);
    docs.splice(Math.max(0, oldestMove), 1);
  }
  return { docs, index: docs.length - 1 };
}

export function stepped<Game>(history: History<Game>, by: -1 | 1): History<Game> {
  const index = history.index + by;
  return index in history.docs ? { docs: history.docs, index } : history;
}
