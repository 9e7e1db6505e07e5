import { GromitError } from "@gromit/errors";
import { splitLines } from "@gromit/text/internal";
import type { Outline } from "./contract.js";
import { type Check, isName, isObject, isText, list, object, optional } from "./shapes.js";

const names = optional(list(isText));
const isScope = object({
  declares: names,
  within: names,
  opens: names,
  opensForProject: names,
  modules: optional(list(object({ name: isText, path: optional(isText) }))),
});

/** An added pack's outline of a text, in order of position. Its lines are cited in packets, so they must exist. */
export function checkOutline(outline: unknown, text: string): Outline {
  const problem = findProblem(outline, Math.max(1, splitLines(text).length));
  if (problem) {
    throw new GromitError("FILE_UNREADABLE", `Its language pack gave ${problem}.`, {
      remedy: "Correct the pack.",
    });
  }
  const { definitions, imports, scope } = outline as Outline;
  const ordered = definitions.toSorted(
    (left, right) => left.start_line - right.start_line || left.depth - right.depth,
  );
  return { definitions: ordered, imports, ...(scope && { scope }) };
}

function findProblem(outline: unknown, lineCount: number): string | undefined {
  if (!isObject(outline)) return "no outline";
  const isLine: Check = (line) => Number.isInteger(line) && Number(line) >= 1 && Number(line) <= lineCount;
  const isDepth: Check = (depth) => Number.isInteger(depth) && Number(depth) >= 0;
  const hasFields = object({
    name: isName,
    kind: isName,
    start_line: isLine,
    end_line: isLine,
    depth: isDepth,
  });
  const isDefinition: Check = (each) =>
    isObject(each) && hasFields(each) && Number(each.start_line) <= Number(each.end_line);

  if (!list(isDefinition)(outline.definitions))
    return "definitions that are not a list of { name, kind, start_line, end_line, depth } within the file";
  if (!list(object({ specifier: isText, line: isLine, names }))(outline.imports))
    return "imports that are not a list of { specifier, line } within the file";
  return optional(isScope)(outline.scope) ? undefined : "a scope that is not lists of names";
}
