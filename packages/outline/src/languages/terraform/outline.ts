import type { TreeNode } from "../../bindings/tree.js";
import type { Import, Outline } from "../../contract.js";
import { findLastLine, walkTree } from "../walk-tree.js";
import { listBlocks, listDeclared, listReferences, readLocalSource, readType } from "./syntax.js";

export function outlineTerraform(text: string): Promise<Outline> {
  return walkTree("hcl", text, (root) => {
    const declared = listDeclared(root);
    const declares = new Set(declared.map(({ prefix, name }) => `${prefix}.${name.text}`));
    const references = new Map<string, Import>();
    for (const { prefix, name } of listReferences(root)) {
      const specifier = `${prefix}.${name.text}`;
      if (!declares.has(specifier) && !references.has(specifier))
        references.set(specifier, { specifier, line: name.line, implicit: true });
    }
    return {
      definitions: declared.map(({ node, kind, prefix, name }) => ({
        name: name.text,
        // Many resources share a name, and only their types tell them apart.
        kind: /^(?:resource|data|ephemeral)$/.test(kind) ? `${kind} ${prefix.split(".").at(-1)}` : kind,
        start_line: node.line,
        end_line: findLastLine(node),
        depth: 0,
      })),
      imports: [...listModules(root), ...references.values()],
      scope: { declares: [...declares] },
    };
  });
}

/** The modules that a file calls. A test's `run` is of the module that it belongs to, unless it names another. */
function listModules(root: TreeNode): Import[] {
  return listBlocks(root).flatMap((block) => {
    const type = readType(block);
    const call = type === "run" ? listBlocks(block).find((each) => readType(each) === "module") : block;
    const specifier = call ? readLocalSource(call) : ".";
    return specifier && /^(?:module|run|terraform)$/.test(type) ? [{ specifier, line: block.line }] : [];
  });
}
