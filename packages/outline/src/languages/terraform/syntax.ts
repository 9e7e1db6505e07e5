// What a file of Terraform declares and refers to. Each name has a prefix, as `var.region` and `aws_vpc.main` do.
import type { TreeNode } from "../../bindings/tree.js";

export interface Declared {
  readonly node: TreeNode;
  readonly kind: string;
  readonly prefix: string;
  readonly name: TreeNode;
}

export interface Reference {
  readonly prefix: string;
  readonly name: TreeNode;
  /** The attribute that is read from it. */
  readonly attribute?: TreeNode;
}

/** By the type of block. A resource's own type is added. */
const PREFIXES = new Map([
  ["variable", ["var"]],
  ["output", ["output"]],
  ["module", ["module"]],
  ["resource", []],
  ["data", ["data"]],
  ["ephemeral", ["ephemeral"]],
  ["run", ["run"]],
  ["check", ["check"]],
]);
const BUILT_IN = ["count", "each", "path", "self", "terraform"];

export const listBlocks = (node: TreeNode) => node.find("body")?.findAll("block") ?? [];
export const listAttributes = (node: TreeNode) => node.find("body")?.findAll("attribute") ?? [];
export const readType = (node: TreeNode) => node.find("identifier")?.text ?? "";

function listLabels(block: TreeNode): TreeNode[] {
  const labels = block.findAll("identifier", "string_lit").slice(1);
  return labels.map((label) => label.find("template_literal") ?? label);
}

function findAttribute(block: TreeNode, name: string): TreeNode | undefined {
  return listAttributes(block)
    .find((attribute) => readType(attribute) === name)
    ?.find("expression");
}

/** The folder of a module that a block calls, if it is given as a path. Terragrunt's `//` marks a root. */
export function readLocalSource(block: TreeNode): string | undefined {
  return /^"(\.\.?(?:\/[^"$]*)?)"$/.exec(findAttribute(block, "source")?.text ?? "")?.[1];
}

export function listDeclared(root: TreeNode): Declared[] {
  return listBlocks(root).flatMap((node): Declared[] => {
    const kind = readType(node);
    if (kind === "locals")
      return listAttributes(node).map((each) => ({
        node: each,
        kind: "local",
        prefix: "local",
        name: each.named[0] ?? each,
      }));
    const [start, labels] = [PREFIXES.get(kind), listLabels(node)];
    const name = labels.pop();
    return start && name
      ? [{ node, kind, name, prefix: [...start, ...labels.map(({ text }) => text)].join(".") }]
      : [];
  });
}

export function listReferences(root: TreeNode): Reference[] {
  const references: Reference[] = [];

  function visit(node: TreeNode, outerLocals: readonly string[]): void {
    const added = listLocals(node);
    const locals = added.length > 0 ? [...outerLocals, ...added] : outerLocals;
    for (const [at, child] of node.children.entries()) {
      if (child.type !== "variable_expr") visit(child, locals);
      else if (!locals.includes(child.text))
        references.push(...readReference(child.text, listSteps(node.children, at + 1)));
    }
  }

  visit(root, BUILT_IN);
  return references;
}

/** The names that a `for` or a `dynamic` block gives to each element. */
function listLocals(node: TreeNode): string[] {
  const loop = node.find("for_intro", "template_for_start");
  if (loop) return loop.findAll("identifier").map(({ text }) => text);
  if (node.type !== "block" || readType(node) !== "dynamic") return [];
  return [(findAttribute(node, "iterator") ?? listLabels(node)[0])?.text ?? ""];
}

/** The names in `.a[0].b[*].c`, which the grammar lists beside what they follow. */
function listSteps(siblings: readonly TreeNode[], start: number): TreeNode[] {
  const names: TreeNode[] = [];
  for (let at = start; at < siblings.length; at++) {
    const step = siblings[at];
    if (step?.type === "get_attr") names.push(...step.named);
    else if (step?.type === "splat") names.push(...listSteps(step.named[0]?.named ?? [], 0));
    else if (step?.type !== "index") break;
  }
  return names;
}

function readReference(first: string, steps: TreeNode[]): Reference[] {
  const prefix = first === "data" || first === "ephemeral" ? `${first}.${steps.shift()?.text}` : first;
  const [name, attribute] = steps;
  return name ? [{ prefix, name, attribute }] : [];
}
