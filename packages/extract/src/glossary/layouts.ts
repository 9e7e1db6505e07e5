// The ways to set out a glossary. Each reader gives terms and definitions as the page writes them.
import { matchInOrder } from "@gromit/text/internal";
import { type Block, measureIndent, splitCells } from "@gromit/text/internal/prose";

export interface Entry {
  readonly term: string;
  readonly definition: string;
  readonly line: number;
}

/** Several terms may share one definition. */
const MAX_SYNONYMS = 5;
const DEFINITION_MARK = /^ *: +/;
const NOT_A_LISTED_TERM = /^\s*(?:[*+|#:<-]|$)/;
const DIRECTIVE_OR_FIELD = /^(?:\.\. |:\w+:(?:\s|$))/;
const MARKED_TERM = matchInOrder([
  /^(?<article>(?:An?|The) )?/,
  /(?<mark>\*\*|__|`)(?<term>[^*`\n]{1,300}?)[:.]?\k<mark>/,
  /(?<separator>[\s:.–—-]*)/,
]);
const DEFINING_VERB = /^(?:is|are|means?|represents?|refers?|describes?|defines?|holds?)\b/;
const PLAIN_TERM = /^([^:\s][^:\n]{0,80}?)(?::| [–—-]) +(?=\S)/;

/** Sphinx's directive, and other lists whose definitions are indented or follow a colon. */
export function readDefinitionList(lines: readonly string[]): Entry[] {
  return lines.flatMap((term, index) => {
    if (NOT_A_LISTED_TERM.test(term)) return [];
    const indent = measureIndent(term);
    const isInside = (line = "") => line.trim() !== "" && measureIndent(line) > indent;
    const isSynonym = (line = "") => !NOT_A_LISTED_TERM.test(line) && measureIndent(line) === indent;
    let first = index + 1;
    while (first < index + MAX_SYNONYMS && isSynonym(lines[first])) first++;
    if (lines[first]?.trim() === "") first++;
    const opening = lines[first] ?? "";
    const isDefinition =
      DEFINITION_MARK.test(opening) || (isInside(opening) && measureIndent(opening) > indent + 1);
    if (!isDefinition || DIRECTIVE_OR_FIELD.test(opening.trim())) return [];
    // Only the first sentence is kept.
    const following = lines.slice(first + 1, first + 10);
    const end = following.findIndex((line) => !isInside(line));
    const definition = [
      opening.replace(DEFINITION_MARK, ""),
      ...following.slice(0, end === -1 ? undefined : end),
    ];
    return [{ term: term.trim(), definition: definition.join("\n"), line: index + 1 }];
  });
}

export function readHeadings(blocks: readonly Block[]): Entry[] {
  return blocks.flatMap(({ kind, text, start_line }, index) => {
    const next = blocks[index + 1];
    const isEntry = kind === "heading" && next?.kind === "paragraph" && !/^(?:<|:::)/.test(next.text);
    return isEntry ? [{ term: text, definition: next.text, line: start_line }] : [];
  });
}

/** A term in bold or as code, before its definition or as the subject of it. */
export function readMarkedTerms(blocks: readonly Block[]): Entry[] {
  const pieces = blocks.flatMap(splitAtMarkedTerms);
  return pieces.flatMap(({ text, line }, index) => {
    const match = MARKED_TERM.exec(text);
    const { article, term, separator } = match?.groups ?? {};
    if (!match || !term) return [];
    const rest = text.slice(match[0].length);
    if (DEFINING_VERB.test(rest) && separator?.trim() === "") return [{ term, definition: text, line }];
    const definition = rest || (pieces[index + 1]?.text ?? "");
    return article || definition.startsWith("**") ? [] : [{ term, definition, line }];
  });
}

/** Entries may follow each other with no blank line between them. */
function splitAtMarkedTerms({ kind, text, start_line }: Block): { text: string; line: number }[] {
  if (kind !== "paragraph" && kind !== "item") return [];
  let line = start_line;
  return text.split(/\n(?=\*\*[^*\n]{1,80}(?::\*\*|\*\*(?:[:\n]| [–—-])))/).map((piece) => {
    const start = line;
    line += piece.split("\n").length;
    return { text: piece, line: start };
  });
}

export function readPlainItems(blocks: readonly Block[]): Entry[] {
  return blocks.flatMap(({ kind, text, start_line }) => {
    const [opening, term] = (kind === "item" && PLAIN_TERM.exec(text)) || [];
    return opening && term ? [{ term, definition: text.slice(opening.length), line: start_line }] : [];
  });
}

/** Plain text has "Term: definition" with no mark at all, on a line or in a paragraph for each. */
export function readPlainParagraphs(blocks: readonly Block[]): Entry[] {
  return readPlainItems(
    blocks
      .filter(({ kind }) => kind === "paragraph")
      .flatMap((block): Block[] => {
        const lines = block.text.split("\n");
        const texts = lines.every((line) => PLAIN_TERM.test(line)) ? lines : [block.text];
        return texts.map((text, at) => ({ ...block, kind: "item", text, start_line: block.start_line + at }));
      }),
  );
}

export function readTableRows(blocks: readonly Block[]): Entry[] {
  return blocks.flatMap((block, index) => {
    const isHead = /^\|[ :]*-/.test(blocks[index + 1]?.text ?? "");
    const [term, definition] = block.kind === "row" && !isHead ? splitCells(block) : [];
    return term && definition ? [{ term, definition, line: block.start_line }] : [];
  });
}
