import type { Expression } from "@gromit/fact/internal";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";

/** Without a body, it holds for the rest of the file. */
const readPackage: Rule = (node, walker) => {
  const name = node.get("name")?.text.replaceAll("`", "") ?? "";
  const [body, scope] = [
    node.get("body"),
    walker.addScope({ kind: "namespace", namespace: walker.qualify(name) }),
  ];
  if (body) walker.inScope(scope, () => walker.readRest(body));
  else walker.scope = scope;
};

function readSelector(walker: Walker, owner: Expression | undefined, selector: TreeNode): void {
  if (selector.type === "namespace_wildcard") {
    walker.open(owner ?? null);
    return;
  }
  const name = selector.get("name") ?? selector;
  const alias = selector.get("alias") ?? name;
  if (!name.type.endsWith("identifier")) return;
  const value = walker.usePath([name], "import", owner);
  const use = walker.mark(value, "import");
  if (alias.type === "wildcard") return;
  if (use && alias !== name) use.as = alias.text;
  walker.declare(alias, { kind: "alias", value });
}

const readImport: Rule = (node, walker) => {
  let owner: Expression | undefined;
  for (const [at, part] of node.children.entries()) {
    if (part.type === ",") owner = undefined;
    if (!part.isNamed) continue;
    if (part.text === "_root_") owner = { namespace: "" };
    else if (node.children[at + 1]?.type === ".") owner = walker.usePath([part], "import", owner);
    else
      for (const selector of part.type === "namespace_selectors" ? part.named : [part])
        readSelector(walker, owner, selector);
  }
};

export const PACKAGE_RULES: Rules = {
  package_clause: readPackage,
  package_object: readPackage,
  import_declaration: readImport,
  export_declaration: readImport,
};
