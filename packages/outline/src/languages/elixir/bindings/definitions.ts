import type { Declaration } from "@gromit/fact/internal";
import { readOwnScope } from "@gromit/fact/internal/plain";
import type { Draft } from "../../../bindings/builder.js";
import { createInstance } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Walker } from "../../../bindings/walker.js";
import {
  CALLBACK_ATTRIBUTES,
  findOption,
  type Heading,
  listArguments,
  RESERVED_ATTRIBUTES,
  readCallee,
  readHeading,
  readOperator,
  TYPE_ATTRIBUTES,
} from "../syntax.js";
import {
  findImportScope,
  findModule,
  listUnknown,
  type ModuleNames,
  readTypes,
  splitModule,
  TYPES,
} from "./uses.js";

const SCOPE_KINDS = { defmodule: "namespace", defprotocol: "interface", defimpl: "type" } as const;

export function readModule(walker: Walker, modules: ModuleNames, call: TreeNode): void {
  const callee = readCallee(call) as keyof typeof SCOPE_KINDS;
  const namespace = modules.get(call) ?? "";
  const { parent, name } = splitModule(namespace);
  const [written] = listArguments(call);
  const protocol = callee === "defimpl" && written ? modules.get(written) : undefined;
  if (protocol) walker.readAll([written, findOption(call, "for")].filter((node) => node !== undefined));
  const bases = protocol ? [createInstance(findModule(protocol))] : undefined;

  const imports = walker.addScope({ kind: "block", parent: findImportScope(walker) });
  const scope = walker.enter({ kind: SCOPE_KINDS[callee], parent: imports, name, namespace, bases }, () =>
    walker.read(call.find("do_block") ?? findOption(call, "do")),
  );
  if (callee === "defimpl" || !written) return;
  const home = walker.addScope({ kind: "namespace", parent: 0, namespace: parent });
  walker.define(call, { text: name, line: written.line }, "type", scope, { scope: home });
}

function addSignature(walker: Walker, { name, parameters }: Heading): number {
  const isOptional = (node: TreeNode) => readOperator(node) === "\\\\" || undefined;
  return walker.addScope({
    kind: "function",
    name: name.text,
    parameters: parameters.map((node) => ({ type: null, isOptional: isOptional(node) })),
  });
}

/** A clause that follows another of its name and arity belongs to the same function. */
function findPreviousClause(walker: Walker, { name, parameters }: Heading): Draft<Declaration> | undefined {
  const last = walker.getName(name.text).declarations.at(-1) as Draft<Declaration> | undefined;
  const body = readOwnScope(last?.value ?? null);
  const signature = body === undefined ? undefined : walker.getScope(body);
  return last?.scope === walker.scope && signature?.parameters?.length === parameters.length
    ? last
    : undefined;
}

export function readFunction(walker: Walker, modules: ModuleNames, call: TreeNode, heading: Heading): void {
  const { name, parameters, rest } = heading;
  const callee = readCallee(call);
  const scope = addSignature(walker, heading);
  const previous = findPreviousClause(walker, heading);
  if (previous) previous.endLine = call.endLine;
  else walker.define(call, name, "function", scope, { isPrivate: callee.endsWith("p") || undefined });
  walker.inScope(scope, () =>
    walker.readAll([...parameters, ...rest, ...listArguments(call).slice(1), ...call.findAll("do_block")]),
  );

  const target = callee === "defdelegate" ? findOption(call, "to") : undefined;
  const module = target && modules.get(target);
  const renamed = findOption(call, "as");
  if (!module) return;
  const word = renamed ? { text: renamed.text.slice(1), line: renamed.line } : name;
  if (renamed) walker.see(word);
  walker.use(word, "call", findModule(module)).arguments = listUnknown(parameters.length);
}

/** `@name value`, or `@name`. */
export function readAttribute(walker: Walker, modules: ModuleNames, node: TreeNode, call: TreeNode): void {
  const [name, value] = [readCallee(call), listArguments(call)[0]];
  const isType = TYPE_ATTRIBUTES.has(name);
  const heading = isType || name === "spec" || CALLBACK_ATTRIBUTES.has(name) ? readHeading(value) : undefined;
  if (call.type === "identifier") walker.useName(call);
  else if (!heading) {
    walker.readAll(listArguments(call));
    if (!RESERVED_ATTRIBUTES.has(name))
      walker.declareVariable(
        call.get("target"),
        {},
        { isPrivate: true, isOrdered: undefined, endLine: node.endLine },
      );
  } else {
    for (const part of [...heading.parameters, ...heading.rest]) readTypes(walker, modules, part);
    if (name === "spec") walker.use(heading.name, "call").arguments = listUnknown(heading.parameters.length);
    const { namespace } = walker.getScope();
    // No call is surely of a callback, so it is kept where no name leads.
    const home = () =>
      walker.addScope({ kind: "namespace", namespace: `${namespace}.${isType ? TYPES : "@callbacks"}` });
    if (name !== "spec")
      walker.define(node, heading.name, isType ? "type" : "function", addSignature(walker, heading), {
        scope: home(),
      });
  }
}
