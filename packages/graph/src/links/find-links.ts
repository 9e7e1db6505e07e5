import { compareText, findDefinitionAt } from "@gromit/text/internal";
import type { Link, LinkedCode, LinkSubject } from "../contract/links.js";
import { type CodeReader, createCodeReader } from "./code-reader.js";
import { type Edge, type End, isLineOfSubject, touchesSubject } from "./convention.js";
import { CONVENTIONS } from "./conventions.js";

/** A decorator, an annotation or an attribute. */
const DECORATOR = /^(?:@|#\[)/;

/** What a framework joins to a file or a definition, in both directions. Sorted by path and line. */
export async function findLinks(linkedCode: LinkedCode, subject: LinkSubject): Promise<Link[]> {
  const code = createCodeReader(linkedCode);
  const edges = await readEdges(code, subject);
  const ends = edges.flatMap((edge) => findOtherEnd(edge, subject) ?? []);
  const links = await describeEnds(code, ends);
  return links
    .sort(compareLinks)
    .filter((link, index) => index === 0 || compareLinks(links[index - 1] ?? link, link) !== 0);
}

async function readEdges(code: CodeReader, subject: LinkSubject): Promise<Edge[]> {
  const edges: Edge[][] = [];
  for (const convention of CONVENTIONS) {
    const sources = new Set(await convention.listSources(code, subject));
    for (const path of sources) edges.push(await convention.readEdges(code, path, subject));
  }
  return edges.flat();
}

function findOtherEnd({ from, to }: Edge, subject: LinkSubject): End | undefined {
  const isOwn = ({ path, line, covers }: End) =>
    isLineOfSubject(subject, path, line) || (covers !== undefined && touchesSubject(subject, path, covers));
  if (isOwn(from) === isOwn(to)) return undefined;
  return isOwn(from) ? to : from;
}

async function describeEnds(code: CodeReader, ends: readonly End[]): Promise<Link[]> {
  const linesByPath = new Map<string, string[]>();
  const links: Link[] = [];
  for (const end of ends) {
    const lines = linesByPath.get(end.path) ?? ((await code.readText(end.path)) ?? "").split("\n");
    linesByPath.set(end.path, lines);
    const { path, relation } = end;
    const line = skipDecorators(lines, end);
    // A link to a template or a stylesheet is to the whole file, whatever starts on its first line.
    const outline = code.findFormat?.(path) ? [] : code.definitionsOf(path);
    const name = end.name ?? findDefinitionAt(outline, line)?.name;
    const text = lines[line - 1]?.trim() ?? "";
    links.push(name === undefined ? { path, line, relation, text } : { path, line, relation, name, text });
  }
  return links;
}

/** A definition starts at its decorators, but the line with its name says more. */
function skipDecorators(lines: readonly string[], { line, name }: End): number {
  if (name === undefined || !DECORATOR.test(lines[line - 1]?.trim() ?? "")) return line;
  const signature = lines.findIndex(
    (text, index) => index >= line && !DECORATOR.test(text.trim()) && text.includes(` ${name}`),
  );
  return signature === -1 ? line : signature + 1;
}

function compareLinks(left: Link, right: Link): number {
  return (
    compareText(left.path, right.path) || left.line - right.line || compareText(left.relation, right.relation)
  );
}
