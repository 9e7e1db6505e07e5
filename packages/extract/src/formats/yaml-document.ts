import { findLineNumber, getTable, type KeyPath } from "@gromit/text/internal";
import { isNode, parseDocument, visit } from "yaml";
import { Malformed, type Parsed } from "./parsed.js";

export function parseYamlDocument(text: string): Omit<Parsed, "path"> {
  const document = parseDocument(text, { merge: true, prettyErrors: false, logLevel: "error" });
  const [error] = document.errors;
  if (error) throw new Malformed(findLineNumber(text, error.pos[0]), error.message);

  visit(document, {
    Alias(_, alias, above) {
      // Whatever walked the result would never finish.
      if (above.includes(alias.resolve(document) ?? alias))
        throw new Malformed(
          findLineNumber(text, alias.range?.[0] ?? 0),
          "this alias refers to what holds it",
        );
    },
  });

  function lineOf(...keys: KeyPath): number {
    const node = document.getIn(keys, true);
    if (isNode(node) && node.range) return findLineNumber(text, node.range[0]);
    // What an alias brings in has no place of its own.
    return keys.length > 0 ? lineOf(...keys.slice(0, -1)) : 1;
  }
  return { value: getTable(document.toJS()), lineOf };
}
