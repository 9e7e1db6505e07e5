import { posix } from "node:path";
import type { SyntaxNode } from "../../contract.js";
import { fieldText } from "../references.js";

/** The ways to say the folder that a file is in, or that its tool runs in. */
const OWN_FOLDER = /^(?:__dirname|import\.meta\.dirname|process\.cwd\(\))$/;
/** Ends a circle of constants. */
const MAX_DEPTH = 8;

/** The text of a string, or of a template with nothing to fill in. */
export function readString(node: SyntaxNode | null | undefined): string | undefined {
  const isPlain = node?.type === "string" || (node?.type === "template_string" && !node.text.includes("${"));
  return isPlain ? node.text.slice(1, -1) : undefined;
}

export function listArguments(call: SyntaxNode): SyntaxNode[] {
  return call.childForFieldName("arguments")?.namedChildren.filter(({ isExtra }) => !isExtra) ?? [];
}

/** An object's values by their keys. */
export function readProperties(object: SyntaxNode | null | undefined): Map<string, SyntaxNode> {
  const properties = new Map<string, SyntaxNode>();
  for (const pair of object?.type === "object" ? object.namedChildren : []) {
    const [key, value] = [pair.childForFieldName("key"), pair.childForFieldName("value")];
    if (key && value) properties.set(readString(key) ?? key.text, value);
  }
  return properties;
}

/**
 * The path that an expression such as `path.join(__dirname, "src")` builds, from the file's own folder. Any call is
 * taken to join its arguments, as a configuration's own helpers do.
 */
export function evaluatePath(
  node: SyntaxNode | null | undefined,
  findConstant: (name: string) => SyntaxNode | undefined = () => undefined,
  depth = 0,
): string | undefined {
  if (!node || depth > MAX_DEPTH) return undefined;
  if (OWN_FOLDER.test(node.text)) return ".";
  if (/^(?:import\.meta\.url|__filename)$/.test(node.text)) return "./file";
  const evaluate = (inner: SyntaxNode | null | undefined) => evaluatePath(inner, findConstant, depth + 1);
  const evaluateAll = (nodes: readonly (SyntaxNode | null)[]) => {
    const parts = nodes.map(evaluate);
    return parts.every((part) => part !== undefined) ? parts : undefined;
  };

  switch (node.type) {
    case "string":
      return readString(node);
    case "string_fragment":
      return node.text;
    case "identifier":
      return evaluate(findConstant(node.text));
    case "template_substitution":
    case "parenthesized_expression":
      return evaluate(node.firstNamedChild);
    case "template_string":
    case "binary_expression":
      return evaluateAll(node.namedChildren)?.join("");
    case "member_expression":
      return fieldText(node, "property") === "pathname" ? evaluate(node.firstNamedChild) : undefined;
    case "new_expression":
      return fieldText(node, "constructor") === "URL" ? evaluate(listArguments(node)[0]) : undefined;
    case "call_expression": {
      const parts = evaluateAll(listArguments(node));
      const joined = parts && posix.join(...parts);
      return joined && /\bdirname$/.test(fieldText(node, "function")) ? posix.join(joined, "..") : joined;
    }
    default:
      return undefined;
  }
}
