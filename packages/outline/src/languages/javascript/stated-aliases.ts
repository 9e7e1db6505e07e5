// The aliases that a bundler's or a test runner's configuration states in code. It is never run, so only what
// is written out counts.

import { posix } from "node:path";
import type { Captured, SyntaxNode } from "../../contract.js";
import { fieldText } from "../references.js";
import { evaluatePath, listArguments, readProperties, readString } from "./literals.js";

/** As tsconfig's `paths`, from the folder of the file that states them. */
export type AliasTable = Record<string, string[]>;

export const STATED_ALIASES = `
((pair key: [(property_identifier) @key (string (string_fragment) @key)] value: [(object) (array)]) @aliases
  (#any-of? @key "alias" "moduleNameMapper"))
((variable_declarator name: (identifier) @key value: [(object) (array)]) @aliases (#any-of? @key "alias" "aliases"))
((assignment_expression left: (_) @key) @aliases (#match? @key "resolve[.]alias"))
((call_expression function: (member_expression) @key) @aliases
  (#match? @key "^require(js)?[.]config$|[.]alias[^]*[.]set$"))
((call_expression function: (identifier) @key) @aliases (#eq? @key "alias"))
`;

type Stated = readonly [key: string, value: SyntaxNode | undefined];

export function readStatedAliases(captured: Captured): AliasTable | undefined {
  const nodes = captured("aliases");
  const [first] = nodes;
  if (!first) return undefined;
  const constants = readConstants(first);
  const evaluate = (node: SyntaxNode | undefined) => evaluatePath(node, (name) => constants.get(name));

  const table: AliasTable = {};
  for (const node of nodes) {
    if (/^require(?:js)?\.config$/.test(fieldText(node, "function"))) {
      Object.assign(table, readAmdPaths(listArguments(node)[0]));
      continue;
    }
    for (const [key, value] of listStated(node)) {
      const targets = (value?.type === "array" ? value.namedChildren : [value]).flatMap(
        (each) => evaluate(each) ?? [],
      );
      Object.assign(table, convertAlias(key, targets));
    }
  }
  return Object.keys(table).length > 0 ? table : undefined;
}

/** One alias as rows of a table. Its key is a name, webpack's `name$`, or a regular expression. */
export function convertAlias(key: string, written: readonly string[]): AliasTable {
  const targets = written.map((target) => target.replace(/^<rootDir>/, ".").replace(/\$1|\\{1,2}1/, "*"));
  if (targets.length === 0) return {};
  const isPattern = /^\^|\(\.[*+]\)/.test(key);
  const name = isPattern ? key.replace(/^\^|\\/g, "").replace(/\(\.[*+]\)/, "*") : key;
  const plain = name.replace(/\$$/, "");
  if (/[()[\]|?+]/.test(plain) || plain === "__proto__") return {};
  if (plain.includes("*") || name.endsWith("$")) return { [plain]: targets };
  const inFolders = targets.map((target) => posix.join(target, "*"));
  // `~styles` has nothing between the alias and the name.
  if (isPattern || plain.endsWith("/")) return { [`${plain}*`]: inFolders };
  return { [plain]: targets, [`${plain}/*`]: inFolders };
}

function listStated(node: SyntaxNode): Stated[] {
  if (node.type === "call_expression") {
    const [first, second] = listArguments(node);
    const key = readString(first);
    return key === undefined ? listEntries(readProperties(first).get("entries")) : [[key, second]];
  }
  const left = node.childForFieldName("left");
  const value = node.childForFieldName("value") ?? node.childForFieldName("right") ?? undefined;
  if (!left || left.text.endsWith(".alias")) return listEntries(value);
  return [[readString(left.childForFieldName("index")) ?? fieldText(left, "property"), value]];
}

/** Of `{ name: path }`, or of `[{ find, replacement }]`. */
function listEntries(table: SyntaxNode | undefined): Stated[] {
  if (table?.type !== "array") return [...readProperties(table)];
  return table.namedChildren.flatMap((item): Stated[] => {
    const properties = readProperties(item);
    const find = properties.get("find");
    const key =
      find?.type === "regex" ? `^${fieldText(find, "pattern").replace(/^\^/, "")}` : readString(find);
    return key === undefined ? [] : [[key, properties.get("replacement")]];
  });
}

/** RequireJS's `baseUrl` and `paths`. */
function readAmdPaths(options: SyntaxNode | undefined): AliasTable {
  const properties = readProperties(options);
  const base = readString(properties.get("baseUrl")) ?? ".";
  const table: AliasTable = { "*": [posix.join(base, "*")] };
  for (const [name, value] of readProperties(properties.get("paths"))) {
    const path = readString(value);
    if (path !== undefined) Object.assign(table, convertAlias(name, [posix.join(base, path)]));
  }
  return table;
}

/** The values of the top-level variables of the file that holds a node. */
function readConstants(node: SyntaxNode): Map<string, SyntaxNode> {
  let program = node;
  while (program.parent) program = program.parent;
  const constants = new Map<string, SyntaxNode>();
  for (const statement of program.namedChildren.filter(({ type }) => type.endsWith("_declaration"))) {
    for (const declarator of statement.namedChildren) {
      const value = declarator.childForFieldName("value");
      if (value) constants.set(fieldText(declarator, "name"), value);
    }
  }
  return constants;
}
