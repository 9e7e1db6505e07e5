import { lineAt } from "@gromit/text";
import { Malformed, type Parse, tableAt } from "./parsed.js";

export const parseYaml: Parse = async (text) => {
  // Slow to load, and needed only when a YAML file has changed.
  const { isNode, parseDocument } = await import("yaml");
  const document = parseDocument(text, { merge: true, prettyErrors: false, logLevel: "error" });
  const [error] = document.errors;
  if (error) throw new Malformed(lineAt(text, error.pos[0]), error.message);

  function lineOf(...keys: readonly (string | number)[]): number {
    const node = document.getIn(keys, true);
    if (isNode(node) && node.range) return lineAt(text, node.range[0]);
    // What an alias brings in has no place of its own.
    return keys.length > 0 ? lineOf(...keys.slice(0, -1)) : 1;
  }
  return { value: tableAt(document.toJS()), lineOf };
};
