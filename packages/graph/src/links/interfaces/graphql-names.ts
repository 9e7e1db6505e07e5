import {
  GRAPHQL_ROOT_TYPES,
  type NamedSpan,
  readGraphqlBlocks,
  readGraphqlMembers,
} from "@gromit/text/internal/source";
import type { DeclaredName } from "../../contract/links.js";
import { getExtension, isScript } from "../paths.js";
import { blank, createSource, findLine, findMatches, type Source } from "../source/source.js";
import { getSyntax } from "../source/syntax.js";

export const GRAPHQL_EXTENSIONS = ["graphql", "graphqls", "gql"];
const SCHEMA_KINDS = ["type", "input", "interface", "enum", "union", "scalar"];

export interface GraphqlName extends DeclaredName {
  /** For a field, its root type. */
  readonly owner?: string;
}

const EMBEDDED = /\bgql`|`#graphql/g;

export function mayHoldGraphql(path: string, text: string): boolean {
  if (GRAPHQL_EXTENSIONS.includes(getExtension(path))) return true;
  return isScript(path) && (text.includes("gql`") || text.includes("`#graphql"));
}

/** The types of a schema, and the fields of its root types. */
export function readGraphqlNames(file: Source): GraphqlName[] {
  if (!mayHoldGraphql(file.path, file.text)) return [];
  const source = isScript(file.path) ? extractEmbedded(file) : file;
  const describe = ({ name, kind, start, end }: NamedSpan) => ({
    name,
    kind,
    start_line: findLine(source, start),
    end_line: findLine(source, end),
  });
  return readGraphqlBlocks(source)
    .filter(({ name, kind }) => name !== "" && SCHEMA_KINDS.includes(kind))
    .flatMap((block) => {
      const fields = GRAPHQL_ROOT_TYPES.includes(block.name) ? readGraphqlMembers(source, block) : [];
      return [describe(block), ...fields.map((field) => ({ ...describe(field), owner: block.name }))];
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
