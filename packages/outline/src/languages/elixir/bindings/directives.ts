// `alias`, `import` and `use`, and the `quote` blocks whose names a `use` brings in.
import type { Expression } from "@gromit/fact/internal";
import { createMember } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Walker } from "../../../bindings/walker.js";
import { findOption, listArguments, readCallee } from "../syntax.js";
import {
  findImportScope,
  findModule,
  findModuleScope,
  listUnknown,
  type ModuleNames,
  splitModule,
  useModule,
  useNamingAtoms,
} from "./uses.js";

const USING = "__using__";

/** A module offers the `quote` in each of its functions under this name, which no code can write. */
const nameQuote = (functionName: string) => `quote in ${functionName}`;
const findQuote = (module: string, functionName: string): Expression =>
  createMember(findModule(module), nameQuote(functionName));

function inImportScope(walker: Walker, read: () => void): void {
  walker.inScope(walker.scope === findModuleScope(walker) ? findImportScope(walker) : walker.scope, read);
}

export function readAlias(walker: Walker, modules: ModuleNames, call: TreeNode): void {
  const [written] = listArguments(call);
  const right = written?.type === "dot" ? written.get("right") : written;
  for (const node of right?.type === "tuple" ? right.named : right ? [right] : []) {
    const whole = modules.get(node);
    if (!whole) continue;
    const renamed = findOption(call, "as")?.text;
    useModule(walker, node, whole, "import").as = renamed;
    // This file's own aliases are already applied. Those in a `quote` are also for other files.
    const name = { text: renamed ?? splitModule(whole).name, line: node.line };
    if (readCallee(call) === "alias" && walker.getScope().kind === "object")
      walker.declare(name, { kind: "alias", value: findModule(whole) });
  }
}

export function readImport(walker: Walker, modules: ModuleNames, call: TreeNode): void {
  readAlias(walker, modules, call);
  const [written] = listArguments(call);
  const module = written && modules.get(written);
  if (!module) return;
  const listPairs = (option: string) => findOption(call, option)?.find("keywords")?.named;
  const [only, except] = [listPairs("only"), listPairs("except")];
  inImportScope(walker, () => {
    if (!only) walker.open({ namespace: module });
    for (const pair of only ?? except ?? []) {
      const name = { text: pair.get("key")?.text.trim().slice(0, -1) ?? "", line: pair.line };
      const arity = Number(pair.get("value")?.text) || 0;
      walker.see(name);
      walker.use(name, "import", { namespace: module }).arguments = listUnknown(arity);
      // What is left out may come from anywhere else.
      walker.declare(name, {
        kind: "alias",
        value: only ? createMember({ namespace: module }, name.text) : null,
      });
    }
  });
}

/** By Phoenix's convention, `use Web, :controller` brings in what `Web.controller` quotes. */
export function readUse(walker: Walker, modules: ModuleNames, call: TreeNode): void {
  readAlias(walker, modules, call);
  const [written, ...options] = listArguments(call);
  const module = written && modules.get(written);
  const choice = options[0]?.type === "tuple" ? options[0].named[0] : options[0];
  const chosen = choice?.type === "atom" ? [choice.text.slice(1)] : [];
  useNamingAtoms(walker, modules, call.find("arguments") ?? call);
  walker.readAll(options);
  inImportScope(walker, () => {
    if (module) for (const name of [USING, ...chosen]) walker.open(findQuote(module, name));
  });
}

/** Its code runs in another module, so it sees what this one imports, but not what it defines. */
export function readQuote(walker: Walker, call: TreeNode): void {
  const [module, holder] = [findModuleScope(walker), walker.findEnclosing("function")];
  const scope = walker.enter({ kind: "object", parent: findImportScope(walker) }, () =>
    walker.readRest(call),
  );
  walker.getScope(scope).bases = walker.getScope(scope).opens;
  // ExUnit's `using do` stands in no function.
  const name = {
    text: nameQuote(holder === undefined ? USING : (walker.getScope(holder).name ?? "")),
    line: call.line,
  };
  if (module !== undefined)
    walker.declare(name, { kind: "variable", value: { scope }, scope: module, isImplicit: true });
}

/** `outer` is the scope around the `quote`. `unquote(helpers())` there stands for what `helpers` quotes. */
export function readUnquote(walker: Walker, call: TreeNode, outer: number): void {
  const [value] = listArguments(call);
  const module = walker.inScope(outer, () => {
    walker.read(value);
    return walker.getScope(findModuleScope(walker) ?? 0).namespace;
  });
  if (module && readCallee(value) && walker.getScope().kind === "object")
    walker.open(findQuote(module, readCallee(value)));
}
