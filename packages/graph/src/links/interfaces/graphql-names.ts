import type { DeclaredName } from "../../contract/links.js";
import { getExtension, isScript } from "../paths.js";
import { findBlocks, listOwnWords } from "../source/blocks.js";
import { findCloser } from "../source/calls.js";
import { blank, createSource, findLine, findMatches, type Source } from "../source/source.js";
import { getSyntax } from "../source/syntax.js";

export const GRAPHQL_EXTENSIONS = ["graphql", "graphqls", "gql"];
const ROOT_TYPES = ["Query", "Mutation", "Subscription"];

export interface GraphqlName extends DeclaredName {
  /** For a field, its root type. */
  readonly owner?: string;
}

const WITH_BODY = /(?<![\w$])(type|input|interface|enum) (\w+)(?: (?:implements |@)[^{}\n]{0,200}| )?\{/g;
const WITHOUT_BODY = /^[ \t]*(union|scalar) (\w+)/gm;
const EMBEDDED = /\bgql`|`#graphql/g;

export function mayHoldGraphql(path: string, text: string): boolean {
  if (GRAPHQL_EXTENSIONS.includes(getExtension(path))) return true;
  return isScript(path) && (text.includes("gql`") || text.includes("`#graphql"));
}

/** The types of a schema, and the fields of its root types. */
export function readGraphqlNames(file: Source): GraphqlName[] {
  if (!mayHoldGraphql(file.path, file.text)) return [];
  const source = isScript(file.path) ? extractEmbedded(file) : file;
  const names: GraphqlName[] = [];
  for (const { name, kind, start_line, end_line, open } of findBlocks(source, WITH_BODY)) {
    names.push({ name, kind, start_line, end_line });
    if (ROOT_TYPES.includes(name)) names.push(...readFields(source, open, name));
  }
  for (const { 1: kind = "", 2: name = "", index } of findMatches(source, WITHOUT_BODY))
    names.push({ name, kind, start_line: findLine(source, index), end_line: findLine(source, index) });
  return names;
}

function readFields(source: Source, open: number, owner: string): GraphqlName[] {
  return listOwnWords(source, open).flatMap(({ word: name, offset }) => {
    const after = offset + name.length;
    const next = source.mask[after] === " " ? after + 1 : after;
    const end = source.mask[next] === "(" ? findCloser(source, next) + 1 : next;
    if (source.mask[end] !== ":" || source.mask[offset - 1] === "@") return [];
    return [
      { name, kind: "field", owner, start_line: findLine(source, offset), end_line: findLine(source, end) },
    ];
  });
}

/** A script with all blanked but its GraphQL strings. */
function extractEmbedded(script: Source): Source {
  let text = "";
  for (const { 0: mark, index } of findMatches(script, EMBEDDED)) {
    const start = index + mark.indexOf("`") + 1;
    const end = script.mask.indexOf("`", start);
    if (start < text.length || end === -1) continue;
    text += blank(script.text.slice(text.length, start)) + script.text.slice(start, end);
  }
  return createSource(script.path, text, getSyntax("schema.graphql"));
}
