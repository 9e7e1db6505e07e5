import { posix } from "node:path";
import type { FormatUse } from "@gromit/fact/internal";
import {
  findCloser,
  findLine,
  GRAPHQL,
  GRAPHQL_ROOT_TYPES,
  type GraphqlBlock,
  maskSource,
  readGraphqlBlocks,
  readGraphqlMembers,
  type Source,
} from "@gromit/text/internal/source";
import { type FormatPack, matchUses, toDefinitions, toImports } from "../format-pack.js";

/** GraphQL has no imports, so its tools read them from comments: `#import "a.gql"`, `# import A from "a.graphql"`. */
const IMPORT = /^#[ \t]*import (?:[\w*,. ]{1,500} from )?["']([^"'\n]+)["']/gm;
const TYPE_USE = /(?:[:&|=]|\b(?:on|implements)\b)[\s[]*(\w+)/g;
const FRAGMENT_USE = /\.\.\.\s*(?!on\b)(\w+)/g;
const DIRECTIVE_USE = /(?<!\bdirective )@(\w+)/g;
const TYPE_KINDS = ["type", "input", "interface", "enum", "union", "scalar"];
const ROOT_TYPES: Readonly<Record<string, string>> = {
  query: "Query",
  mutation: "Mutation",
  subscription: "Subscription",
};
const PLACES = ["file", "imports", "nearest"] as const;

export const graphql: FormatPack = {
  name: "graphql",
  version: "1",
  extensions: { graphql: "GraphQL", graphqls: "GraphQL", gql: "GraphQL" },
  scan(text) {
    const source = maskSource(text, GRAPHQL);
    const spans = readGraphqlBlocks(source)
      .filter(({ name }) => name !== "")
      .flatMap((block) => [block, ...readGraphqlMembers(source, block)]);
    const imports = [...source.text.matchAll(IMPORT)].map(({ 1: name = "", index }) => ({
      name,
      offset: index,
    }));
    return { definitions: toDefinitions(source, spans), imports: toImports(source, imports) };
  },
  createResolver:
    (tree) =>
    (from, { specifier }) => {
      const path = posix.join(from, "..", specifier);
      return [path, `${path}.graphql`, `${path}.gql`].filter((each) => tree.has(each)).slice(0, 1);
    },
  format: {
    readUses,
    isDetail: ({ kind, owner }) =>
      kind === "value" || (kind === "field" && !GRAPHQL_ROOT_TYPES.includes(owner ?? "")),
  },
};

function readUses(text: string): FormatUse[] {
  const source = maskSource(text, GRAPHQL);
  return [
    ...matchUses(source, TYPE_USE, { kind: "type", targetKinds: TYPE_KINDS, places: PLACES }),
    ...matchUses(source, FRAGMENT_USE, { kind: "reference", targetKinds: ["fragment"], places: PLACES }),
    ...matchUses(source, DIRECTIVE_USE, { kind: "reference", targetKinds: ["directive"], places: PLACES }),
    ...readGraphqlBlocks(source).flatMap((block) => readSelectedFields(source, block)),
  ];
}

/** The type that a field is selected from is known at the top of an operation or a fragment, and after `... on`. */
function readSelectedFields(source: Source, { kind, start, end, open }: GraphqlBlock): FormatUse[] {
  if (open === undefined || (kind !== "fragment" && !ROOT_TYPES[kind])) return [];
  const uses: FormatUse[] = [];
  const owners: (string | undefined)[] = [];
  let nextOwner = ROOT_TYPES[kind] ?? /\son\s+(\w+)/.exec(source.mask.slice(start, open))?.[1];
  const token = /\.\.\.\s*(?:on\s+(\w+)|\w*)|@\w+|(\w+)(\s*:)?|[({}]/g;
  token.lastIndex = open;
  for (let match = token.exec(source.mask); match && match.index < end; match = token.exec(source.mask)) {
    const { 0: whole, 1: condition, 2: name, 3: aliasMark, index } = match;
    if (whole === "(") token.lastIndex = findCloser(source, index) + 1;
    else if (whole === "{") owners.push(nextOwner);
    else if (whole === "}") owners.pop();
    else if (whole.startsWith("...")) nextOwner = condition ?? owners.at(-1);
    else if (name && !aliasMark) {
      const owner = owners.at(-1);
      const line = findLine(source, index);
      uses.push({
        name,
        line,
        kind: "reference",
        targetKinds: ["field"],
        owner,
        places: ["nearest"],
        isGuess: !owner,
      });
      nextOwner = undefined;
    }
  }
  return uses;
}
