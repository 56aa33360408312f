// A piece of a long text that is small enough to draw, and finding places in the text.

export interface Place {
  /** Both from 1; the column in characters. */
  line: number;
  column: number;
}

export interface TextWindow {
  from: number;
  to: number;
  /** The line in which it starts. */
  line: number;
}

export const WINDOW_LENGTH = 8000;
/** A line longer than this may be cut by a window's edge. */
const SNAP = 1500;
const [LF, CR] = [10, 13];

function endsLine(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code === LF || (code === CR && text.charCodeAt(at + 1) !== LF);
}

/** The offset of a place, or the end of the text if it lies beyond. */
export function offsetOf(text: string, { line, column }: Place): number {
  let at = 0;
  for (let passed = 1; passed < line && at < text.length; at++) if (endsLine(text, at)) passed++;
  for (let passed = 1; passed < column && at < text.length; passed++) {
    at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1;
  }
  return at;
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = 0; at < offset; at++) if (endsLine(text, at)) line++;
  return line;
}

/** Where to cut at or before `offset`: at the start of a line, or else of a word or a character. */
function cutBefore(text: string, offset: number): number {
  if (offset <= 0 || offset >= text.length) return offset <= 0 ? 0 : text.length;
  const earliest = Math.max(0, offset - SNAP);
  for (let at = offset; at >= earliest; at--) if (at === 0 || endsLine(text, at - 1)) return at;
  const space = text.slice(earliest, offset).lastIndexOf(" ");
  if (space >= 0) return earliest + space + 1;
  return /[\n\udc00-\udfff]/.test(text.charAt(offset)) ? offset - 1 : offset;
}

/** The window that starts at about `offset`. A short text is shown whole. */
export function windowFrom(text: string, offset: number): TextWindow {
  if (text.length <= WINDOW_LENGTH + SNAP) return { from: 0, to: text.length, line: 1 };
  const from = cutBefore(text, Math.min(offset, text.length - SNAP));
  return { from, to: cutBefore(text, from + WINDOW_LENGTH + SNAP), line: lineAt(text, from) };
}

export function windowAround(text: string, offset: number): TextWindow {
  return windowFrom(text, offset - WINDOW_LENGTH / 2);
}

/** As a text field holds it. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}
