import type { Expression } from "@gromit/fact/internal";
import { createMember } from "../../bindings/expressions.js";
import { createParsedReader } from "../../bindings/parsed-reader.js";
import type { TreeNode } from "../../bindings/tree.js";
import type { Walker } from "../../bindings/walker.js";
import { findLastLine, NO_QUERY } from "../walk-tree.js";
import {
  listAttributes,
  listBlocks,
  listDeclared,
  listReferences,
  readLocalSource,
  readType,
} from "./syntax.js";

/** The arguments of a `module` block that aren't its variables. */
const META_ARGUMENTS = ["count", "depends_on", "for_each", "providers", "source", "version"];

/** The names with one prefix in the module at a path. */
const openNames = (folder: string, prefix: string): Expression => ({ module: `${folder}#${prefix}` });

function setVariables(walker: Walker, holder: TreeNode, folder: string): void {
  for (const attribute of listAttributes(holder))
    if (!META_ARGUMENTS.includes(readType(attribute)))
      walker.useMember(openNames(folder, "var"), attribute.named[0]);
}

function declareAll(walker: Walker, root: TreeNode): void {
  const scopes = new Map<string, number>();
  for (const { node, kind, prefix, name } of listDeclared(root)) {
    const scope = scopes.get(prefix) ?? walker.addScope({ kind: "namespace", namespace: prefix });
    scopes.set(prefix, scope);
    const source = kind === "module" ? readLocalSource(node) : undefined;
    if (source) setVariables(walker, node, source);
    const value = source ? openNames(source, "output") : { builtin: kind };
    if (name.type === "template_literal") walker.see(name);
    walker.declare(name, { kind: "variable", scope, value, endLine: findLastLine(node) });
  }
}

/** A test gives values in `variables` blocks: at its top, or in a `run` that is of no other module. */
function readTestValues(walker: Walker, holder: TreeNode): void {
  const blocks = listBlocks(holder);
  const call = readType(holder) === "run" ? blocks.find((block) => readType(block) === "module") : undefined;
  const folder = call ? readLocalSource(call) : ".";
  for (const block of blocks) {
    if (readType(block) === "variables" && folder) setVariables(walker, block, folder);
    if (readType(block) === "run") readTestValues(walker, block);
  }
}

function readFile(root: TreeNode, walker: Walker): void {
  declareAll(walker, root);
  readTestValues(walker, root);
  if (walker.grammar === "tfvars") setVariables(walker, root, ".");
  for (const { prefix, name, attribute } of listReferences(root)) {
    walker.useMember(openNames(".", prefix), name);
    if (prefix === "module") walker.useMember(createMember(openNames(".", prefix), name.text), attribute);
  }
}

export const terraformReader = createParsedReader({
  pack: { ...NO_QUERY, grammars: { tf: "tf", tofu: "tf", tfvars: "tfvars" } },
  prepare: (text) => ({ text, grammar: "hcl" }),
  dialect: { family: "Terraform", sharing: "folder" },
  rules: { config_file: readFile, ERROR: readFile },
  textTypes: ["template_literal"],
});
