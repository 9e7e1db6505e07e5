import { getErrorMessage } from "@gromit/errors/internal";
import { NOTE_LIMITS } from "@gromit/fact/internal";
import { abbreviate, isTooDeep, TOO_DEEP } from "@gromit/text/internal";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, type Pair, parseDocument } from "yaml";
import { COMMAND_LIMITS } from "../commands/declare-command.js";
import type { ParsedTeamFile, TeamFileProblem, TeamMemory } from "../contract.js";
import { findCutSentence, listYamlHints } from "../yaml-mistakes.js";
import { readCommand, readNote, readRule } from "./read-entries.js";
import { TEAM_FILE_VERSION } from "./schema.js";
import {
  CONFLICT_MARKER,
  isBlank,
  isOutdented,
  type Line,
  readLines,
  splitDocuments,
  splitPieces,
} from "./split-text.js";

const LISTS = {
  rules: { noun: "rule", read: readRule, most: 5000 },
  commands: { noun: "command", read: readCommand, most: 5 * COMMAND_LIMITS.commands },
  notes: { noun: "note", read: readNote, most: NOTE_LIMITS.notes },
};

type Found = { -readonly [Key in keyof ParsedTeamFile]: ParsedTeamFile[Key][number][] };

interface Parsed {
  readonly document: Document;
  /** The line in the whole file of an offset in this part. */
  findLine(offset: number | undefined): number;
}

interface Mistake {
  readonly node: unknown;
  readonly problem: string;
}

/** Reads all that can be read. Whatever can't is left out, and is a problem with its line. It never throws. */
export function parseTeamFile(text: string): ParsedTeamFile {
  const lines = readLines(text);
  const found: Found = { rules: [], commands: [], notes: [], problems: listConflicts(lines) };
  for (const document of splitDocuments(lines)) {
    const whole = document.some(({ isInConflict }) => isInConflict) ? undefined : parseLines(document);
    if (whole && "document" in whole) readDocument(whole, found);
    else readPieces(document, whole, found);
  }
  return { ...found, problems: found.problems.sort((left, right) => left.line - right.line) };
}

function listConflicts(lines: readonly Line[]): TeamFileProblem[] {
  const starts = lines.filter(({ text }, at) => CONFLICT_MARKER.test(text) && !lines[at - 1]?.isInConflict);
  const problem =
    "This is a merge-conflict marker. The entries in conflict are left out until it is resolved.";
  return starts.map(({ number }) => ({ line: number, problem }));
}

/** `mistake` is what kept the document from being parsed whole. */
function readPieces(document: readonly Line[], mistake: TeamFileProblem | undefined, found: Found): void {
  const known = found.problems.length;
  for (const { key, lines } of splitPieces(document)) {
    if (lines.some((line) => line.isInConflict && !isBlank(line))) continue;
    const parsed = parseLines(key ? [key, ...lines] : lines);
    if ("document" in parsed) readDocument(parsed, found);
    else found.problems.push({ ...parsed, problem: `${parsed.problem} That entry is left out.` });
  }
  // As when a list's name is there twice. Every entry was read, but other tools would refuse the file.
  if (mistake && found.problems.length === known) found.problems.push(mistake);
}

function parseLines(lines: readonly Line[]): Parsed | TeamFileProblem {
  const text = lines.map((line) => line.text).join("\n");
  const lineCounter = new LineCounter();
  const findLine = (offset = 0) => (lines[lineCounter.linePos(offset).line - 1] ?? lines[0])?.number ?? 1;
  if (isTooDeep(text)) return { line: lines[0]?.number ?? 1, problem: `It can't be read: ${TOO_DEEP}.` };

  const outdented = lines.find(isOutdented);
  if (outdented)
    return { line: outdented.number, problem: "This line must be indented, as part of an entry." };

  const document = parseDocument(text, { prettyErrors: false, lineCounter });
  const [mistake] = [...document.errors, ...document.warnings];
  if (mistake) {
    const problem = [`It isn't valid YAML: ${abbreviate(mistake.message, 200)}.`, ...listYamlHints(text)];
    return { line: findLine(mistake.pos[0]), problem: problem.join(" ") };
  }
  const cut = findCutSentence(document);
  if (cut === undefined) return { document, findLine };
  return {
    line: findLine(cut),
    problem: '" #" starts a comment, which would cut the text short. Put it in quotes.',
  };
}

function readDocument({ document, findLine }: Parsed, found: Found): void {
  for (const { node, problem } of readLists(document, found))
    found.problems.push({ line: findLine(isNode(node) ? node.range?.[0] : 0), problem });
}

/** Adds a document's entries to `found`, and gives what it can't. */
function readLists(document: Document, found: Found): Mistake[] {
  const { contents } = document;
  if (!isMap(contents))
    return [{ node: contents, problem: "This is left out: it isn't under rules, commands or notes." }];

  const version = contents.items.find((pair) => getName(pair) === "version");
  if (isScalar(version?.value) && Number(version.value.value) > TEAM_FILE_VERSION)
    return [
      {
        node: version.key,
        problem: "This document is left out: it is for a newer Gromit. Upgrade to read it.",
      },
    ];

  return contents.items.flatMap((pair) => {
    const { key: node, value } = pair;
    const name = getName(pair);
    if (pair === version) return [];
    if (!isListName(name))
      return [
        {
          node,
          problem: `"${abbreviate(name, 40)}" is left out: the file holds only rules, commands and notes.`,
        },
      ];
    if (isSeq(value)) return readEntries(name, value.items, { document, found });
    const isEmpty = value === null || (isScalar(value) && value.value === null);
    return isEmpty
      ? []
      : [{ node, problem: `"${name}" is left out: it must be a list, each entry starting with "- ".` }];
  });
}

function readEntries(
  name: keyof TeamMemory,
  nodes: readonly unknown[],
  { document, found }: { document: Document; found: Found },
): Mistake[] {
  const { noun, read, most } = LISTS[name];
  const entries: unknown[] = found[name];
  const mistakes: Mistake[] = [];
  for (const node of nodes) {
    if (entries.length === most)
      return [...mistakes, { node, problem: `The ${name} from here on are left out: the limit is ${most}.` }];
    try {
      entries.push(read(isNode(node) ? node.toJS(document) : node));
    } catch (error) {
      mistakes.push({
        node,
        problem: `This ${noun} is left out: ${abbreviate(getErrorMessage(error), 300)}`,
      });
    }
  }
  return mistakes;
}

const getName = ({ key }: Pair) => String(key).toLowerCase();
const isListName = (name: string): name is keyof TeamMemory => Object.hasOwn(LISTS, name);
