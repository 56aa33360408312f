// What is known of each case of a batch. It is kept in the pieces that it came in.
import type { ContestPiece, ContestStanding } from "../worker/protocol.ts";

export type Standing = ContestStanding | "waiting";

export const STANDING_NAMES: Readonly<Record<Standing, string>> = {
  waiting: "not done",
  solved: "solved",
  optimal: "optimal",
  "best-found": "best found",
  "no-solution": "no solution",
  "gave-up": "gave up",
  accepted: "accepted",
  "wrong-answer": "wrong answer",
  unreadable: "unreadable",
  undecided: "undecided",
};

const STANDINGS = Object.keys(STANDING_NAMES) as Standing[];

export const UNANSWERED: readonly Standing[] = ["no-solution", "gave-up"];
export const FAILED: readonly Standing[] = ["wrong-answer", "unreadable"];

export interface Remark {
  sentence: string;
  cells: [row: number, column: number][];
}

interface Placed extends ContestPiece {
  from: number;
  lines?: string[];
}

export class Results {
  /** Places in `STANDINGS`, so 0 for a case that is not done. */
  readonly codes: Uint8Array;
  done = 0;
  private readonly totals = STANDINGS.map(() => 0);
  private readonly pieces: Placed[] = [];
  private readonly pieceOfCase: Uint32Array;

  constructor(readonly count: number) {
    this.codes = new Uint8Array(count);
    this.pieceOfCase = new Uint32Array(count);
  }

  add(from: number, piece: ContestPiece): void {
    if (piece.count === 0) return;
    this.pieceOfCase.fill(this.pieces.push({ ...piece, from }), from, from + piece.count);
    let at = from;
    for (const [standing, length] of piece.runs) {
      const code = STANDINGS.indexOf(standing);
      this.codes.fill(code, at, at + length);
      this.totals[code] = (this.totals[code] ?? 0) + length;
      at += length;
    }
    this.done += piece.count;
  }

  standing(index: number): Standing {
    return STANDINGS[this.codes[index] ?? 0] as Standing;
  }

  /** The standings that occur, and how often. */
  tally(): [Standing, number][] {
    const totals = this.totals.with(0, this.count - this.done);
    const all = STANDINGS.map((standing, code): [Standing, number] => [standing, totals[code] ?? 0]);
    return all.filter(([, total]) => total > 0);
  }

  /** The first case from `from` on that has one of `standings`. */
  find(standings: readonly Standing[], from = 0): number | null {
    const places = standings.map((standing) => this.codes.indexOf(STANDINGS.indexOf(standing), from));
    const found = places.filter((place) => place >= 0);
    return found.length > 0 ? Math.min(...found) : null;
  }

  casesWith(standing: Standing): number[] {
    const code = STANDINGS.indexOf(standing);
    const cases: number[] = [];
    for (let index = 0; index < this.count; index++) if (this.codes[index] === code) cases.push(index);
    return cases;
  }

  remark(index: number): Remark {
    const piece = this.pieceOf(index);
    if (piece) piece.lines ??= piece.remarks.split("\n");
    const [sentence, cells] = JSON.parse(piece?.lines?.[index - piece.from] || '["",[]]');
    return { sentence, cells };
  }

  /** Our output for one case. */
  printed(index: number): string {
    const piece = this.pieceOf(index);
    return piece?.output.slice(piece.ends[index - piece.from - 1] ?? 0, piece.ends[index - piece.from]) ?? "";
  }

  inOrder(): ContestPiece[] {
    return this.pieces.toSorted((a, b) => a.from - b.from);
  }

  private pieceOf(index: number): Placed | undefined {
    return this.pieces[(this.pieceOfCase[index] ?? 0) - 1];
  }
}
