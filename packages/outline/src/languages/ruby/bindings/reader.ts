import type { Expression } from "@gromit/fact/internal";
import { readOwnScope } from "@gromit/fact/internal/plain";
import {
  forTypes,
  giveBuiltin,
  giveNothing,
  giveReceiver,
  passLast,
  readChoice,
  readIndex,
  readName,
} from "../../../bindings/common-rules.js";
import { createInstance, createParameter, toWordSet } from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { ruby } from "../ruby.js";
import { DEFINITION_RULES, declareAttributes, declareParameters, findClass } from "./definitions.js";

const BUILTINS = `Array Class Data Date File Float Hash Integer JSON Object Proc Range Set StandardError String Struct
  Symbol Time attr_accessor attr_reader include lambda loop p print private puts raise require require_relative`;

/** A call with no receiver. In a class's own body or methods, it is a call on the class. */
function useBareMethod(walker: Walker, name: TreeNode | undefined): Expression {
  const isOnClass = readOwnScope(walker.receiver) !== undefined;
  if (name?.text === "new" && isOnClass) return createInstance(walker.receiver);
  return { call: isOnClass ? walker.useMember(walker.receiver, name, "call") : walker.useName(name, "call") };
}

const readCall: Rule = (node, walker) => {
  const [written, method] = [node.get("receiver"), node.get("method")];
  const nodes = node.get("arguments")?.named ?? [];
  const name = written ? "" : (method?.text ?? "");
  if (/^attr_(?:reader|accessor)$/.test(name)) return declareAttributes(walker, nodes);
  if (/^(?:include|extend|prepend)$/.test(name) && findClass(walker) === walker.scope) {
    for (const module of nodes) walker.addBase(createInstance(walker.read(module)));
    return null;
  }

  const receiver = walker.read(written);
  const isNew = written !== undefined && method?.text === "new";
  if (isNew) walker.mark(receiver, "call");
  const callee = written && !isNew ? walker.useMember(receiver, method, "call") : null;
  const result = isNew
    ? createInstance(receiver)
    : written
      ? { call: callee }
      : useBareMethod(walker, method);
  walker.readAll(nodes);
  walker.read(node.get("block"), createParameter(callee, 0));
  return result;
};

const readBlock: Rule = (node, walker, expected) => {
  walker.enter({ kind: "block" }, () => {
    declareParameters(walker, node.get("parameters"), expected);
    walker.read(node.get("body"));
  });
};

/** `before_action :check` and `map(&:total)` name methods. */
const readSymbol: Rule = ({ text, line }, walker) => {
  const name = { text: text.slice(1), line };
  walker.see(name);
  walker.use(name, "reference").isLoose = true;
  return { builtin: "Symbol" };
};

const readIdentifier: Rule = (node, walker) =>
  walker.hasVariable(node.text) ? node.text : useBareMethod(walker, node);

/** `total:` with no value is short for `total: total`. */
const readPair: Rule = (node, walker) => {
  const key = node.get("key");
  if (node.get("value") || key?.type !== "hash_key_symbol") return walker.readRest(node);
  walker.see(key);
  return readIdentifier(key, walker, null);
};

const EXPRESSION_RULES: Rules = {
  identifier: readIdentifier,
  pair: readPair,
  constant: readName,
  scope_resolution: (node, walker) =>
    walker.useMember(
      node.get("scope") ? walker.read(node.get("scope")) : { namespace: "" },
      node.get("name"),
    ),
  instance_variable: (node, walker) => walker.useMember(walker.receiver, node),
  self: giveReceiver,
  nil: giveNothing,
  string: giveBuiltin("String"),
  integer: giveBuiltin("Integer"),
  array: giveBuiltin("Array", null),
  hash: giveBuiltin("Hash", null, null),
  simple_symbol: readSymbol,
  call: readCall,
  ...forTypes("block do_block lambda", readBlock),
  element_reference: readIndex,
  parenthesized_statements: passLast,
  conditional: readChoice,
  return: (node, walker) => walker.addReturn(walker.readAll(node.named[0]?.named)[0] ?? null),
};

export const rubyReader = createParsedReader({
  pack: ruby,
  // Here a symbol must stay one, since it may be a use.
  prepare: (text, grammar) => ({ text, grammar }),
  dialect: {
    family: "Ruby",
    sharing: "namespace",
    isDynamic: true,
    hasImplicitReceiver: true,
    hasHiddenReceivers: true,
    callsSkipLocals: true,
    reopensTypes: true,
    constructorName: "initialize",
    builtins: toWordSet(BUILTINS),
  },
  rules: { ...DEFINITION_RULES, ...EXPRESSION_RULES },
});
