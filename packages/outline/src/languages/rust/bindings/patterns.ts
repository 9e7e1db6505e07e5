import type { Expression } from "@gromit/fact/internal";
import { createInstance } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Walker } from "../../../bindings/walker.js";
import { readPath } from "./paths.js";

/** Declares each name that a pattern binds, with its part of the value where that is plain. */
export function declarePattern(walker: Walker, pattern: TreeNode | undefined, value: Expression): void {
  switch (pattern?.type) {
    case undefined:
      return;
    case "identifier":
      // A name with a capital is a constant or a variant.
      if (/^[A-Z]/.test(pattern.text)) walker.useName(pattern);
      else walker.declareVariable(pattern, { value });
      return;
    case "scoped_identifier":
      readPath(walker, pattern, "reference");
      return;
    case "tuple_pattern":
      for (const [part, item] of pattern.named.entries())
        declarePattern(walker, item, value && { part, of: value });
      return;
    case "tuple_struct_pattern": {
      const [variant, ...items] = pattern.named;
      const name = readPath(walker, variant, "reference");
      for (const item of items)
        declarePattern(walker, item, name === "Some" || name === "Ok" ? { element: value } : null);
      return;
    }
    case "struct_pattern": {
      const type = createInstance(readPath(walker, pattern.get("type"), "type"));
      for (const field of pattern.findAll("field_pattern")) {
        const member = walker.useMember(type, field.get("name"), "key");
        if (field.get("pattern")) declarePattern(walker, field.get("pattern"), member);
        else walker.declareVariable(field.get("name"), { value: member });
      }
      return;
    }
    default:
      for (const part of pattern?.named ?? []) {
        if (part.field === "condition") walker.read(part);
        else declarePattern(walker, part, pattern?.type === "slice_pattern" ? null : value);
      }
  }
}
