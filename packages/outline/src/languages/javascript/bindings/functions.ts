import type { Expression } from "@gromit/fact/internal";
import { forTypes } from "../../../bindings/common-rules.js";
import { createParameter, limitChain } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { declarePattern, METHODS } from "./variables.js";

/** Reads any function or signature, and gives its scope. */
export function readFunction(walker: Walker, node: TreeNode, expected: Expression = null): number {
  return walker.enter({ kind: "function" }, (scope) => {
    walker.read(node.get("type_parameters"));
    const only = node.get("parameter");
    for (const parameter of only ? [only] : (node.get("parameters")?.named ?? []))
      readParameter(walker, parameter, expected);

    const resultType = node.get("return_type");
    if (resultType) walker.getScope(scope).result = walker.read(resultType);
    const body = node.get("body");
    if (body?.type === "statement_block") walker.readRest(body);
    else if (body)
      walker.addReturn(
        walker.read(body, resultType ? walker.expectedResult : expected && { call: limitChain(expected) }),
      );
  });
}

function readParameter(walker: Walker, node: TreeNode, expected: Expression): void {
  const pattern = node.get("pattern") ?? node;
  const type = node.get("type") && walker.read(node.get("type"));
  if (pattern.type === "this") {
    walker.receiver = type ?? null;
    return;
  }
  walker.readAll(node.getAll("decorator"));
  const place = walker.getScope().parameters?.length ?? 0;
  const isRest = pattern.type === "rest_pattern";
  const fallback = node.get("value") && walker.read(node.get("value"), type);
  walker.addParameter(isRest ? { type: type ? { element: type } : null, isRest } : { type: type ?? null });

  const value = type ?? (isRest ? null : (createParameter(expected, place) ?? fallback ?? null));
  const isTyped = type !== undefined || undefined;
  declarePattern(walker, pattern, value, { isTyped });
  const isField = node.find("accessibility_modifier", "readonly") !== undefined;
  if (isField) declarePattern(walker, pattern, value, { isTyped, scope: walker.getScope().parent });
}

const readDeclaration: Rule = (node, walker) => {
  const scope = walker.withReceiver(null, () => readFunction(walker, node));
  walker.define(node, node.get("name"), "function", scope);
};

const readExpression: Rule = (node, walker, expected) => {
  const name = node.get("name");
  const read = () =>
    walker.withReceiver(METHODS.has(node) ? walker.receiver : null, () =>
      readFunction(walker, node, expected),
    );
  if (!name) return { scope: read() };
  // Its name can be used only inside it.
  let scope = 0;
  walker.enter({ kind: "block" }, () => {
    scope = read();
    walker.define(node, name, "variable", scope);
  });
  return { scope };
};

export const FUNCTION_RULES: Rules = {
  ...forTypes("function_declaration generator_function_declaration function_signature", readDeclaration),
  ...forTypes("function_expression generator_function", readExpression),
  ...forTypes("arrow_function function_type", (node, walker, expected) => ({
    scope: readFunction(walker, node, expected),
  })),
};
