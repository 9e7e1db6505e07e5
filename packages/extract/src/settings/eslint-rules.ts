import { abbreviate, codeList, getTable, getText, getTexts, inlineCode } from "@gromit/text/internal";

/** Selectors that are often restricted, in plain words. */
const SYNTAX: Readonly<Record<string, string>> = {
  AwaitExpression: "async/await",
  ChainExpression: "optional chaining",
  ExportDefaultDeclaration: "default exports",
  ForInStatement: "for…in",
  ForOfStatement: "for…of",
  LabeledStatement: "labels",
  "ObjectExpression > SpreadElement": "object spread",
  "ObjectPattern > RestElement": "object rest",
  TSEnumDeclaration: "enums",
  "TSEnumDeclaration[const=true]": "const enums",
  WithStatement: "`with`",
};

/** An entry is a name or a table, which may restrict only some of a module's exports. */
function listNames(entry: unknown): string[] {
  const names = getText(entry)
    ? getTexts(entry)
    : ["name", "group", "regex"].flatMap((key) => getTexts(entry, key));
  const only = getTexts(entry, "importNames");
  return names
    .filter((name) => !name.startsWith("!"))
    .map((name) => (only.length > 0 ? `{ ${only.join(", ")} } from ${name}` : name));
}

function listed(what: string, entries: readonly unknown[]): string | undefined {
  const names = entries.flatMap(listNames);
  return names.length > 0 ? `${what} ${codeList(names, 4)}` : undefined;
}

/** Each rule, without its plugin's name, and what its options forbid. */
export const RULES: Readonly<Record<string, (options: readonly unknown[]) => string | undefined>> = {
  "no-restricted-imports": (options) =>
    listed(
      "importing",
      options.flatMap((option) => [
        option,
        ...["paths", "patterns"].flatMap((key) => Object.values(getTable(option, key))),
      ]),
    ),
  "no-restricted-paths": ([option]) =>
    Object.values(getTable(option, "zones"))
      .filter((zone) => getTexts(zone, "target").length > 0 && getTexts(zone, "from").length > 0)
      .slice(0, 3)
      .map(
        (zone) => `${codeList(getTexts(zone, "target"), 2)} to import ${codeList(getTexts(zone, "from"), 2)}`,
      )
      .join(", and "),
  "no-restricted-syntax": (options) =>
    options
      .flatMap((option) => {
        const selector = getText(option) ?? getText(option, "selector");
        return selector
          ? [Object.hasOwn(SYNTAX, selector) ? SYNTAX[selector] : inlineCode(abbreviate(selector, 60))]
          : [];
      })
      .slice(0, 6)
      .join(", "),
  "no-restricted-globals": (options) => listed("the globals", options),
};
