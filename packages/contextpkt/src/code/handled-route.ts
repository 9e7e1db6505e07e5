import type { Definition, ExactMatch, Link, Span } from "@gromit/fact/contract";
import { findDefinitionAt, splitLines } from "@gromit/text/internal";
import type { ProjectView } from "../contract.js";

const MAX_LINES_OF_CALL = 10;
const REQUEST = /\b(GET|POST|PUT|PATCH|DELETE) /;
const METHOD_OF_REQUEST = /^(?:get|post|put|patch|delete)$/;
const DECORATOR = /^\s*(?:@|#?\[[A-Za-z])/;

/** The lines that declare a route, and the definition that they name to answer it. Undefined if they name none. */
export async function findHandledRoute(
  view: ProjectView,
  { path, line }: ExactMatch,
): Promise<{ span: Span; handler: Link } | undefined> {
  const span = findCallAround(splitLines((await view.readText(path)) ?? ""), line);
  const declaration = { name: "", kind: "route", depth: 0, start_line: span.start, end_line: span.end };
  const links = (await view.linksOf?.(path, declaration)) ?? [];
  const handler = links.find((link) => link.relation === "handler" && link.name && view.file(link.path));
  return handler && { span, handler };
}

/** Just the line, unless a formatter has given each argument one of its own. */
function findCallAround(lines: readonly string[], line: number): Span {
  const opening = lines[line - 2] ?? "";
  if (!opening.trimEnd().endsWith("(")) return { start: line, end: line };
  const closing = `${" ".repeat(opening.search(/\S/))})`;
  const following = lines.slice(line, line + MAX_LINES_OF_CALL);
  const at = following.findIndex((text) => text.replaceAll("\t", " ").startsWith(closing));
  return { start: line - 1, end: line + at + 1 };
}

/** The function whose heading or decorator a line is. Of a class, the method that is named after the task's request. */
export async function findHandlerAt(
  view: ProjectView,
  { path, line }: Pick<ExactMatch, "path" | "line">,
  task: string,
): Promise<Definition | undefined> {
  const definitions = view.definitionsOf(path);
  const around = findDefinitionAt(definitions, line);
  if (around?.kind === "class") return findMethodOfRequest(definitions, around, task);
  if (around?.kind !== "function" && around?.kind !== "method") return undefined;
  const text = splitLines((await view.readText(path)) ?? "")[line - 1] ?? "";
  return line === around.start_line || text.includes(` ${around.name}(`) || DECORATOR.test(text)
    ? around
    : undefined;
}

function findMethodOfRequest(definitions: readonly Definition[], handler: Definition, task: string) {
  const methods = definitions.filter(
    ({ name, start_line }) =>
      METHOD_OF_REQUEST.test(name) && handler.start_line < start_line && start_line <= handler.end_line,
  );
  const asked = REQUEST.exec(task)?.[1]?.toLowerCase();
  if (asked === undefined) return methods.length === 1 ? methods[0] : undefined;
  return methods.find(({ name }) => name === asked);
}
