import type { TreeNode } from "../../bindings/tree.js";
import { qualify } from "../references.js";
import { findOption, listArguments, MODULE_KINDS, readCallee } from "./syntax.js";

/** The calls in a Phoenix router whose modules start from the one that their `scope` names. */
const ROUTE = /^(?:get|post|put|patch|delete|options|head|match|resources|live|forward)$/;
const BLOCKS = ["do_block", "stab_clause"];

interface Context {
  readonly module: string;
  readonly routerScope: string;
}

/**
 * The whole name of each module that a file writes, by its node, once `alias` and nesting are applied.
 * A call that defines a module has that module's name.
 */
export function nameModules(root: TreeNode): Map<TreeNode, string> {
  const names = new Map<TreeNode, string>();
  const aliases = new Map<string, string>();
  /** What each alias replaced, to be put back at the end of its block. */
  const replaced: [short: string, earlier: string | undefined][] = [];

  function addAlias(short: string, whole: string): void {
    replaced.push([short, aliases.get(short)]);
    aliases.set(short, whole);
  }

  function expand(node: TreeNode | undefined, { module }: Context): string | undefined {
    if (node?.type === "identifier" && node.text === "__MODULE__") return module;
    const isInOwn = node?.type === "dot" && node.get("left")?.text === "__MODULE__";
    if (isInOwn && node.get("right")?.type === "alias")
      return qualify(module, node.get("right")?.text ?? "", ".");
    if (node?.type !== "alias") return undefined;
    const [first = "", ...rest] = node.text.replace(/\s/g, "").split(".");
    return (first === "Elixir" && rest.length > 0 ? rest : [aliases.get(first) ?? first, ...rest]).join(".");
  }

  /** Names `A.B`, or each of `A.{B, C}`, and gives the names. */
  function nameWritten(node: TreeNode, context: Context): string[] {
    const right = node.type === "dot" ? node.get("right") : undefined;
    const start = right?.type === "tuple" ? expand(node.get("left"), context) : undefined;
    const whole = node.type === "identifier" ? undefined : expand(node, context);
    if (whole !== undefined) names.set(right ?? node, whole);
    if (start === undefined) return whole === undefined ? [] : [whole];
    const members = right?.findAll("alias") ?? [];
    for (const member of members) names.set(member, `${start}.${member.text}`);
    return members.map(({ text }) => `${start}.${text}`);
  }

  function nameDefined(call: TreeNode, context: Context): string {
    const [written] = listArguments(call);
    const expanded = expand(written, context) ?? "";
    if (readCallee(call) === "defimpl")
      return `${expanded}.${expand(findOption(call, "for"), context) ?? context.module}`;
    if (written?.type !== "alias" || context.module === "" || written.text.startsWith("Elixir."))
      return expanded;
    const [first = ""] = written.text.split(".");
    addAlias(first, `${context.module}.${first}`);
    return `${context.module}.${written.text}`;
  }

  function visitCall(call: TreeNode, context: Context): void {
    const callee = readCallee(call);
    const values = listArguments(call);
    const [first] = values;
    const renamed = findOption(call, "as");
    if (first && (callee === "alias" || (callee === "require" && renamed))) {
      const modules = first.text === "__MODULE__" ? [context.module] : nameWritten(first, context);
      for (const whole of modules) addAlias(renamed?.text ?? whole.slice(whole.lastIndexOf(".") + 1), whole);
    } else if (MODULE_KINDS.has(callee)) {
      const module = nameDefined(call, context);
      names.set(call, module);
      if (callee === "defimpl") for (const value of values) visit(value, context);
      for (const body of [call.find("do_block"), findOption(call, "do")])
        if (body) visit(body, { module, routerScope: "" });
    } else if (callee === "scope" && call.find("do_block")) {
      const added = expand(values.find(({ type }) => type === "alias") ?? findOption(call, "alias"), context);
      const outer = findOption(call, "alias")?.text === "false" ? "" : context.routerScope;
      for (const body of call.findAll("do_block"))
        visit(body, { ...context, routerScope: added ? qualify(outer, added, ".") : outer });
    } else {
      for (const child of call.named) visit(child, context);
      const handler = ROUTE.test(callee) ? values.find(({ type }) => type === "alias") : undefined;
      if (handler && findOption(call, "alias")?.text !== "false")
        names.set(handler, qualify(context.routerScope, names.get(handler) ?? "", "."));
    }
  }

  function visit(node: TreeNode, context: Context): void {
    const before = replaced.length;
    if (node.type === "call") visitCall(node, context);
    else if (nameWritten(node, context).length === 0) for (const child of node.named) visit(child, context);
    if (!BLOCKS.includes(node.type)) return;
    for (const [short, earlier] of replaced.splice(before).reverse()) aliases.set(short, earlier ?? short);
  }

  visit(root, { module: "", routerScope: "" });
  return names;
}
