import type { Expression, UseKind } from "@gromit/fact/internal";
import type { Word } from "../../../bindings/builder.js";
import { createMember } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Walker } from "../../../bindings/walker.js";
import { listArguments, readCallee } from "../syntax.js";

/** The whole name of each module that the file writes. */
export type ModuleNames = ReadonlyMap<TreeNode, string>;

/** A type may have the name of a function, so a module's types have a namespace of their own. */
export const TYPES = "@types";

/** Functions differ only by how many arguments they take. */
export const listUnknown = (count: number): Expression[] =>
  Array.from({ length: Math.min(count, 255) }, () => null);

export function splitModule(whole: string): { parent: string; name: string } {
  const dot = whole.lastIndexOf(".");
  return { parent: whole.slice(0, Math.max(0, dot)), name: whole.slice(dot + 1) };
}

export function findModule(whole: string): Expression {
  const { parent, name } = splitModule(whole);
  return createMember({ namespace: parent }, name);
}

/** The scope of the module that the walker is in. A `quote` is in none. */
export function findModuleScope(walker: Walker): number | undefined {
  const scope = walker.findEnclosing("namespace", "type", "interface");
  return scope === 0 ? undefined : scope;
}

/** What a module imports is kept in a block around it, which the modules inside it see too. */
export function findImportScope(walker: Walker): number {
  const module = findModuleScope(walker);
  return module === undefined ? walker.scope : (walker.getScope(module).parent ?? 0);
}

function findOwnName(walker: Walker): string | undefined {
  return walker.getScope(findModuleScope(walker) ?? 0).namespace || undefined;
}

/** A name of one part may be an alias that a `use` brought in, so it is looked up among the imports. */
function useInModule(walker: Walker, name: Word, module: string, doubt: "sure" | "doubtful" = "sure") {
  const owner = module.includes(".") ? findModule(module) : module;
  const use = walker.use(name, "call", doubt === "sure" ? owner : { either: [owner, null] });
  use.scope = findImportScope(walker);
  return use;
}

/** Only the last part of `A.B.C` is a use, since the others needn't be modules at all. */
export function useModule(walker: Walker, node: TreeNode, whole: string, kind: UseKind = "reference") {
  const { parent, name } = splitModule(whole);
  const written = { text: splitModule(node.text).name, line: node.line };
  if (written.text === whole) return walker.inScope(findImportScope(walker), () => walker.use(written, kind));
  if (written.text === name) return walker.use(written, kind, { namespace: parent });
  return walker.inScope(walker.addScope({ kind: "block" }), () => {
    walker.declare(written, { kind: "alias", value: findModule(whole) });
    return walker.use(written, kind);
  });
}

/** The module before the dot of a call, if it is written out. */
function readOwner(walker: Walker, modules: ModuleNames, owner: TreeNode | undefined): string | undefined {
  walker.read(owner);
  if (owner?.type === "identifier" && owner.text === "__MODULE__") return findOwnName(walker);
  return owner && modules.get(owner.type === "dot" ? (owner.get("right") ?? owner) : owner);
}

/** Uses the function that `f`, `A.f` or `a.f` names. Without a count of arguments, `a.f` is a map's field. */
export function useFunction(
  walker: Walker,
  modules: ModuleNames,
  target: TreeNode | undefined,
  count?: number,
): void {
  const values = listUnknown(count ?? 0);
  if (target?.type === "identifier") {
    walker.use(target, "call").arguments = values;
    return;
  }
  const [owner, name] = target?.type === "dot" ? [target.get("left"), target.get("right")] : [target];
  const module = readOwner(walker, modules, owner);
  if (name?.type !== "identifier" || owner?.type === "atom" || (module === undefined && count === undefined))
    return;
  const use = module === undefined ? walker.use(name, "call") : useInModule(walker, name, module);
  use.arguments = values;
  if (module === undefined) use.isLoose = true;
}

/** Reads a type, in which a call or a name stands for another type. */
export function readTypes(walker: Walker, modules: ModuleNames, node: TreeNode | undefined): void {
  if (!node) return;
  const target = node.type === "call" ? node.get("target") : node;
  const isRemote = node.type === "call" && target?.type === "dot";
  const module = isRemote ? readOwner(walker, modules, target.get("left")) : findOwnName(walker);
  const name = isRemote ? target.get("right") : target;
  if (name?.type === "identifier" && module !== undefined)
    walker.use(name, "type", { namespace: `${module}.${TYPES}` });
  if (modules.has(node) || node.type === "unary_operator") walker.read(node);
  else
    for (const part of node.type === "call" ? listArguments(node) : node.named)
      readTypes(walker, modules, part);
}

/** An atom after a module, as in `{Worker, :run, []}` or a route, or after `plug`, may name a function. */
export function useNamingAtoms(walker: Walker, modules: ModuleNames, list: TreeNode, call?: TreeNode): void {
  const values = list.named;
  for (const [at, { type, text, line }] of values.entries()) {
    const before = values[at - 1];
    const isAfterModule =
      before !== undefined &&
      (modules.has(before) || (before.type === "identifier" && before.text === "__MODULE__"));
    const isFirstOfPlug = at === 0 && /^(?:plug|setup|setup_all)$/.test(readCallee(call));
    if (type !== "atom" || !(isAfterModule || isFirstOfPlug)) continue;
    const name = { text: text.slice(1), line };
    walker.see(name);
    const module = before && (modules.get(before) ?? findOwnName(walker));
    if (module) useInModule(walker, name, module, "doubtful");
    else walker.use(name, "call").isLoose = true;
  }
}
