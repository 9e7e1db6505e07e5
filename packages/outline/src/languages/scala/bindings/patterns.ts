import type { Expression } from "@gromit/fact/internal";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Walker } from "../../../bindings/walker.js";

/** In a pattern, a name that starts with a small letter is new, and any other is matched against. */
export function declarePattern(walker: Walker, node: TreeNode | undefined, value: Expression = null): void {
  if (!node) return;
  if (node.type === "identifier" && /^[\p{Ll}_]/u.test(node.text)) walker.declareVariable(node, { value });
  else if (node.type === "typed_pattern")
    declarePattern(walker, node.get("pattern"), walker.read(node.get("type")));
  else if (!node.type.endsWith("_pattern")) walker.read(node);
  else {
    for (const part of node.named) {
      // An extractor may be an object, which is no type.
      if (part.field === "type") walker.mark(walker.read(part), "reference");
      else if (part.field === "operator") walker.useName(part);
      else declarePattern(walker, part);
    }
  }
}
