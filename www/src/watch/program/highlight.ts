// A program's lines, cut into the pieces that get a colour.
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import type { SourceLanguage } from "../../programs/program.ts";

export type Piece = readonly [text: string, look?: string];

const LOOKS = tagHighlighter([
  { tag: [tags.keyword, tags.processingInstruction], class: "keyword" },
  { tag: [tags.typeName, tags.bool, tags.null], class: "type" },
  { tag: [tags.string, tags.character, tags.escape, tags.number], class: "literal" },
  { tag: tags.comment, class: "comment" },
]);

export async function highlighted(language: SourceLanguage, source: string): Promise<Piece[][]> {
  const { parser } =
    language === "python"
      ? (await import("@codemirror/lang-python")).pythonLanguage
      : (await import("@codemirror/lang-cpp")).cppLanguage;
  const lines: Piece[][] = [[]];
  const addPiece = (text: string, look: string): void => {
    lines.at(-1)?.push([text, look]);
  };
  highlightCode(source, parser.parse(source), LOOKS, addPiece, () => lines.push([]));
  return lines;
}
