import type { Expression } from "@gromit/fact/internal";
import type { BindingReader } from "../../../bindings/binding-reader.js";
import { createInstance, createLabel, NO_VALUE } from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { chooseExtension } from "../../../choose-extension.js";
import { cReader } from "../../c/bindings/reader.js";
import { objectiveC } from "../objective-c.js";
import { DECLARATION_RULES, declareTyped } from "./declarations.js";

const C_RULES = cReader.rules as Rules;

/** What every object answers, and is known to give. */
function findUsualResult(walker: Walker, receiver: Expression, name: string): Expression | undefined {
  if (name === "alloc" || name === "new")
    return receiver === walker.receiver ? receiver : createInstance(receiver);
  return /^(?:init(?![a-z])|(?:class|self|copy|retain|autorelease)$)/.test(name) ? receiver : undefined;
}

/** A method is known by the first word of its selector, and the others tell it from its namesakes. */
const readMessage: Rule = (node, walker) => {
  const words = node.getAll("method");
  const receiver = walker.read(node.get("receiver"));
  const member = walker.useMember(receiver, words[0], "call");
  const use = walker.mark(member, "call");
  const labels = node.find(":") ? words.map(({ text }) => createLabel(text)) : [];
  if (use) use.arguments = labels;
  walker.readAll(node.named.filter(({ field }) => field === undefined));
  const result = labels.length > 0 ? { call: member, argumentCount: labels.length } : member;
  return findUsualResult(walker, receiver, words[0]?.text ?? "") ?? result;
};

/** A plain call is of a C function, even where the class has a method of that name. */
const readCall: Rule = (node, walker, expected) => {
  const name = node.get("function");
  if (name?.type !== "identifier" || name.text.startsWith("_") || walker.hasVariable(name.text))
    return C_RULES.call_expression?.(node, walker, expected);
  walker.use(name, "call").scope = 0;
  walker.readAll(node.get("arguments")?.named);
  return { call: { member: name.text, of: { namespace: "" } } };
};

const readSelector: Rule = (node, walker) => {
  const words = /\(([\w: ]+)\)/.exec(node.text)?.[1] ?? "";
  const labels = words.split(":").map((label) => label.trim());
  const name = { text: labels[0] ?? "", line: node.line };
  if (!node.find("identifier")) walker.see(name);
  walker.use(name, "call", null).arguments = labels.slice(0, -1).map((label) => createLabel(label));
};

const readLoop: Rule = (node, walker, expected) => {
  const source = node.findAfter("in");
  if (!source) return C_RULES.for_statement?.(node, walker, expected);
  walker.read(source);
  walker.enter({ kind: "block" }, () => {
    declareTyped(walker, node.children.slice(0, node.children.indexOf(source)));
    walker.read(node.named.at(-1));
  });
  return null;
};

const EXPRESSION_RULES: Rules = {
  identifier(node, walker) {
    if (node.text === "self") return walker.receiver;
    if (node.text === "super") return walker.receiver && { super: walker.findEnclosing("extension") ?? 0 };
    return node.text === "nil" ? NO_VALUE : walker.useName(node);
  },
  message_expression: readMessage,
  call_expression: readCall,
  field_expression: (node, walker, expected) =>
    node.get("field")?.text === "class"
      ? walker.read(node.get("argument"))
      : C_RULES.field_expression?.(node, walker, expected),
  selector_expression: readSelector,
  for_statement: readLoop,
  block_literal(node, walker) {
    walker.enter({ kind: "function" }, () => walker.readRest(node));
  },
  catch_clause(node, walker) {
    walker.enter({ kind: "block" }, () => {
      declareTyped(walker, node.find("type_name")?.children);
      walker.read(node.find("compound_statement"));
    });
  },
  module_import: () => null,
};

export const objectiveCReader = createParsedReader({
  // To C's rules, a file read as "c" keeps its static names to itself, and a header doesn't.
  pack: { ...objectiveC, grammars: { m: "c", mm: "c", h: "header" } },
  dialect: cReader.dialect,
  rules: { ...C_RULES, ...DECLARATION_RULES, ...EXPRESSION_RULES },
});

/** A `.h` file may be Objective-C. */
export const cOrHeaderReader: BindingReader = {
  dialect: cReader.dialect,
  read: (text, path) => (chooseExtension(path, text) === "m" ? objectiveCReader : cReader).read(text, path),
};
