import { copyTree, type TreeNode } from "../bindings/tree.js";
import { loadGrammar } from "../grammars.js";
import { readTree, refuseText } from "../parse.js";

/** For a grammar whose trees are walked, and never queried. */
export const NO_QUERY = { query: () => "" };

/** Reads a text's whole tree, for a language in which a query can't say what a name means. */
export async function walkTree<Result>(
  grammar: string,
  text: string,
  read: (root: TreeNode) => Result,
): Promise<Result> {
  const { parser } = await loadGrammar(NO_QUERY, grammar);
  try {
    return read(readTree(parser, text, (tree) => copyTree(tree, text, () => {})));
  } catch (error) {
    throw error instanceof RangeError ? refuseText("It is nested too deeply.", error) : error;
  }
}

/** A node's own `endLine` is where its last token starts, which a long string makes too early. */
export function findLastLine(node: TreeNode): number {
  const last = node.children.at(-1);
  return last ? findLastLine(last) : node.line + node.text.trimEnd().split("\n").length - 1;
}
