import { findCloser, listOwnWords } from "./brackets.js";
import type { NamedSpan, Source } from "./mask.js";

export const GRAPHQL_ROOT_TYPES = ["Query", "Mutation", "Subscription"];

const WITH_FIELDS = ["type", "input", "interface"];
const WITHOUT_BODY = ["union", "scalar", "directive"];
const OPERATIONS = ["query", "mutation", "subscription"];
const KEYWORDS = [...WITH_FIELDS, ...WITHOUT_BODY, ...OPERATIONS, "enum", "fragment", "schema", "extend"];

/** A top-level definition. An operation may have no name. */
export interface GraphqlBlock extends NamedSpan {
  /** The offset of its opening brace. */
  readonly open?: number;
}

/** The types, directives, operations and fragments of a document. */
export function readGraphqlBlocks(source: Source): GraphqlBlock[] {
  const blocks: GraphqlBlock[] = [];
  const token = /[@$]?\w+|\$?[({]/g;
  let current: { -readonly [Key in keyof GraphqlBlock]: GraphqlBlock[Key] } | undefined;
  let expectsName = false;
  for (let match = token.exec(source.mask); match; match = token.exec(source.mask)) {
    const { 0: word, index } = match;
    const isBracket = /[({]$/.test(word);
    const end = isBracket ? findCloser(source, token.lastIndex - 1) : token.lastIndex - 1;
    token.lastIndex = end + 1;
    const isKeyword: boolean = !expectsName && KEYWORDS.includes(word);
    // Braces by themselves are a query.
    if (isKeyword || (word === "{" && !current)) {
      current = { name: "", kind: isKeyword ? word : "query", start: index, end, depth: 0 };
      blocks.push(current);
    } else if (current && expectsName && !isBracket && (word[0] !== "@" || current.kind === "directive")) {
      current.name = word.replace("@", "");
    }
    expectsName = isKeyword && word !== "extend";
    if (!current || word === "${") continue;
    current.end = end;
    if (word === "{") current.open = index;
    if (word === "{") current = undefined;
  }
  return blocks.filter(({ kind }) => kind !== "extend");
}

/** A type's fields, or an enum's values. */
export function readGraphqlMembers(source: Source, { kind, open }: GraphqlBlock): NamedSpan[] {
  if (open === undefined || (kind !== "enum" && !WITH_FIELDS.includes(kind))) return [];
  return listOwnWords(source, open).flatMap(({ word: name, offset: start }) => {
    if (source.mask[start - 1] === "@") return [];
    if (kind === "enum") return [{ name, kind: "value", start, end: start, depth: 1 }];
    const next = skipSpace(source, start + name.length);
    const end = source.mask[next] === "(" ? skipSpace(source, findCloser(source, next) + 1) : next;
    return source.mask[end] === ":" ? [{ name, kind: "field", start, end, depth: 1 }] : [];
  });
}

function skipSpace({ mask }: Source, start: number): number {
  let at = start;
  while (/\s/.test(mask[at] ?? "")) at++;
  return at;
}
