import type { Definition } from "@gromit/fact/contract";
import { abbreviate, inlineCode, splitLines } from "@gromit/text/internal";
import type { Item } from "../budget/candidate.js";
import type { ProjectView } from "../contract.js";
import type { RelevantFile } from "./relevant-files.js";
import { findUsedDefinitions } from "./used-definitions.js";

type SourceLine = { readonly path: string; readonly line: number };

/** A line that helps to read some code, and is of no use without it. */
export interface Surrounding extends Item {
  /** It is wanted while this is shown. */
  readonly beside: SourceLine;
  /** It isn't wanted once all of these are. */
  readonly repeats: readonly SourceLine[];
}

/** Only the likeliest few chunks are explained. */
const CHUNKS = 3;
const MAX_MEMBERS = 20;
const MAX_SIGNATURES = 6;
const MAX_SIGNATURE = { lines: 8, length: 160 };
const DECORATOR = /^\s*(?:@|#\[)/;
const HAVE_MEMBERS = ["class", "struct", "interface", "trait", "impl"];

/** The outlines of the large classes that the likeliest code is in, and the signatures of what it uses. */
export async function describeSurroundings(
  view: ProjectView,
  files: readonly RelevantFile[],
): Promise<Surrounding[]> {
  const likeliest = files
    .flatMap((file) => file.shown.slice(0, CHUNKS).map((chunk) => ({ file, chunk })))
    .sort((left, right) => right.file.weight - left.file.weight)
    .slice(0, CHUNKS);

  const outlines = new Map<string, Surrounding>();
  const signatures = new Map<string, Surrounding>();
  for (const { file, chunk } of likeliest) {
    const beside = { path: file.path, line: chunk.start };
    const outline = classOutline(file, view.definitionsOf(file.path), chunk);
    if (outline && !outlines.has(outline.label)) outlines.set(outline.label, { ...outline, beside });

    for (const { path, definition } of await findUsedDefinitions(view, file, chunk)) {
      const label = `${path}:${definition.start_line}`;
      const isOwn =
        path === file.path && definition.start_line >= chunk.start && definition.start_line <= chunk.end;
      if (isOwn || signatures.has(label) || signatures.size === MAX_SIGNATURES) continue;
      const lines = path === file.path ? file.text : splitLines((await view.readText(path)) ?? "");
      const text = `- ${inlineCode(label)}: ${inlineCode(readSignature(lines, definition))}`;
      signatures.set(label, { label, text, beside, repeats: [{ path, line: definition.start_line }] });
    }
  }
  return [...outlines.values(), ...signatures.values()];
}

/** Undefined unless the lines are a part of a class. Of very many members, the likeliest are listed. */
function classOutline(
  file: RelevantFile,
  definitions: readonly Definition[],
  { start, end }: { start: number; end: number },
): Omit<Surrounding, "beside"> | undefined {
  const owner = definitions.findLast(
    ({ kind, start_line, end_line }) =>
      HAVE_MEMBERS.includes(kind) &&
      start_line <= start &&
      end_line >= end &&
      (start_line < start || end_line > end),
  );
  if (!owner) return undefined;
  const isMember = ({ depth, start_line }: Definition) =>
    depth === owner.depth + 1 && start_line > owner.start_line && start_line <= owner.end_line;
  const all = definitions.filter(isMember);
  const firstOnLine = new Map(all.toReversed().map((member) => [member.start_line, member]));
  const relevant = file.chunks.flatMap(
    ({ definition }) => firstOnLine.get(definition?.start_line ?? 0) ?? [],
  );
  const members = [...new Set([...relevant, ...all])];
  const listed = members.slice(0, MAX_MEMBERS).sort((left, right) => left.start_line - right.start_line);
  const more = members.length > listed.length ? `, and ${members.length - listed.length} more` : "";
  const label = `${file.path}:${owner.start_line}-${owner.end_line}`;
  const outline = listed.map(({ name, start_line }) => `${name}:${start_line}`).join(" ");
  return {
    label,
    text: `- ${inlineCode(label)}: ${inlineCode(readSignature(file.text, owner))} has ${inlineCode(outline)}${more}`,
    repeats: members.map(({ start_line }) => ({ path: file.path, line: start_line })),
  };
}

/** From the line with its name to where its body opens, as one line. */
function readSignature(lines: readonly string[], { name, start_line, end_line }: Definition): string {
  const own = lines.slice(start_line - 1, end_line);
  // A decorator's arguments may fill many lines, and have the name too.
  const indent = own[0]?.search(/\S/) ?? 0;
  const isHeading = (line: string) =>
    line.includes(name) &&
    !DECORATOR.test(line) &&
    (!DECORATOR.test(own[0] ?? "") || line.search(/\S/) <= indent);
  const first = Math.max(0, own.findIndex(isHeading));
  let text = "";
  for (const line of own.slice(first, first + MAX_SIGNATURE.lines)) {
    text += ` ${line.trim()}`;
    if (text.split("(").length <= text.split(")").length) break;
  }
  return abbreviate(
    text.trim().replace(/[{:]$/, "").trimEnd().replaceAll("( ", "(").replace(/,? \)/g, ")"),
    MAX_SIGNATURE.length,
  );
}
