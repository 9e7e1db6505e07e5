import { findLineNumber, getTable, type KeyPath } from "@gromit/text/internal";
import { getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { Malformed, type Parse } from "./parsed.js";

/** Allows comments and trailing commas, as bun and tsc do. */
export const parseJson: Parse = async (text) => {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  if (first || !tree) {
    const problem = printParseErrorCode(first?.error ?? 4).replace(/\B[A-Z]/g, " $&");
    throw new Malformed(findLineNumber(text, first?.offset ?? 0), problem.toLowerCase());
  }
  const findNode = createNodeFinder(tree);
  return {
    value: getTable(getNodeValue(tree)),
    lineOf: (...keys) => findLineNumber(text, findNode(keys)?.offset ?? 0),
  };
};

/** The parser's own `findNodeAtLocation` reads through an object's keys for each key that is asked for. */
function createNodeFinder(root: Node): (keys: KeyPath) => Node | undefined {
  const membersByObject = new Map<Node, Map<unknown, Node | undefined>>();
  function findMember(node: Node | undefined, key: KeyPath[number]): Node | undefined {
    if (node?.type === "array" && typeof key === "number") return node.children?.[key];
    if (node?.type !== "object") return undefined;
    const members =
      membersByObject.get(node) ??
      new Map(node.children?.map(({ children }) => [children?.[0]?.value, children?.[1]]));
    membersByObject.set(node, members);
    return members.get(key);
  }
  return (keys) => keys.reduce(findMember, root);
}
