import type { Expression } from "@gromit/fact/internal";
import { readOwnScope } from "@gromit/fact/internal/plain";
import {
  forTypes,
  giveBuiltin,
  giveNothing,
  passFirst,
  readInBlock,
  readName,
} from "../../../bindings/common-rules.js";
import { createEither, createMember, toWordSet } from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { lua } from "../lua.js";
import { DECLARATION_RULES } from "./declarations.js";
import { findTable, isAtTop, LOCALS_SCOPE, RETURNED, readTableScope } from "./tables.js";

const BUILTINS = `assert coroutine debug error io ipairs love math next ngx os package pairs pcall print require select
  string table tonumber tostring type unpack utf8 vim xpcall`;

/** `setmetatable(object, Class)` and `setmetatable(object, { __index = Base })` make one inherit from the other. */
function readMetatable(walker: Walker, [object, meta]: readonly TreeNode[]): Expression {
  const value = walker.read(object);
  const metatable = walker.read(meta);
  const index = meta?.findAll("field").find((field) => field.get("name")?.text === "__index");
  const base =
    meta?.type !== "table_constructor" ? metatable : index ? { member: "__index", of: metatable } : undefined;
  const table = readTableScope(walker, value) ?? findTable(walker, object);
  if (base === undefined) return value;
  if (table === undefined) return base;
  walker.addBases([base], table);
  return value;
}

const readCall: Rule = (node, walker) => {
  const [callee, values = []] = [node.get("name"), node.get("arguments")?.named];
  const name = callee?.type === "identifier" ? callee.text : "";
  const specifier = values.length === 1 ? values[0]?.get("content")?.text : undefined;
  const loads = name === "require" || name === "dofile";
  if (specifier && loads) return createMember({ module: specifier }, RETURNED);
  if (name === "setmetatable") return readMetatable(walker, values);
  return walker.readCall(walker.read(callee), values);
};

/** What a file returns is what `require` gives. */
const readReturn: Rule = (node, walker) => {
  const [value = null] = walker.readAll(node.named[0]?.named);
  if (!isAtTop(walker)) return walker.addReturn(value);
  const file = walker.getScope(0);
  file.exports ??= walker.addScope({ kind: "namespace", parent: LOCALS_SCOPE });
  const kind = readOwnScope(value) === undefined ? "alias" : "variable";
  walker.declare({ text: RETURNED, line: node.line }, { kind, value, scope: file.exports, isImplicit: true });
  return null;
};

const readLoop: Rule = (node, walker) => {
  const clause = node.get("clause");
  const names = clause?.find("variable_list") ?? clause?.get("name");
  if (clause) walker.readRest(clause, names);
  walker.enter({ kind: "block" }, () => {
    for (const name of names?.type === "identifier" ? [names] : (names?.named ?? []))
      walker.declareVariable(name, {});
    walker.read(node.get("body"));
  });
};

const EXPRESSION_RULES: Rules = {
  chunk(node, walker) {
    walker.enter({ kind: "namespace" }, () => walker.readRest(node));
  },
  identifier: readName,
  nil: giveNothing,
  string: giveBuiltin("string"),
  ...forTypes("dot_index_expression method_index_expression", (node, walker) =>
    walker.useMember(walker.read(node.get("table")), node.get("field") ?? node.get("method")),
  ),
  function_call: readCall,
  parenthesized_expression: passFirst,
  binary_expression(node, walker) {
    const operands = walker.readAll(node.named);
    return node.find("or") ? createEither(operands) : node.find("and") ? operands.at(-1) : null;
  },
  return_statement: readReturn,
  for_statement: readLoop,
  block: readInBlock,
  ...forTypes("goto_statement label_statement", () => null),
};

export const luaReader = createParsedReader({
  pack: lua,
  dialect: {
    family: "Lua",
    sharing: "namespace",
    isDynamic: true,
    extensionsIn: "repository",
    builtins: toWordSet(BUILTINS),
  },
  rules: { ...DECLARATION_RULES, ...EXPRESSION_RULES },
});
