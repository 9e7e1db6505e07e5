import type { Expression } from "@gromit/fact/internal";
import { limitChain, readLastName } from "../../../bindings/expressions.js";
import {
  cutTokens,
  isCapitalized,
  isTypeArguments,
  isWord,
  splitTokens,
  type Tokens,
} from "../../tokens/token-lists.js";
import type { TokenWalker } from "../../tokens/token-walker.js";
import type { Token } from "../../tokens/tokenize.js";
import { KEYWORDS, skipType } from "../syntax.js";
import { declareParameters, readPattern } from "./patterns.js";

const STARTS_BODY = /^(?:\{|=>|async|sync)$/;
const TAKES_CONDITION = /^(?:if|while|switch|for|catch|assert)$/;

/** Uses the names in some expressions, and gives the value if there is just one, with no operator. */
export function readExpressions(walker: TokenWalker, tokens: Tokens = []): Expression {
  const values = splitTokens(tokens).map((part) => {
    if (!part.some(({ text }) => /^(?:for|if|catch|=>)$/.test(text))) return readExpression(walker, part);
    walker.enter({ kind: "block" }, () => readWithNames(walker, part));
    return null;
  });
  return values.length === 1 ? (values[0] ?? null) : null;
}

/** In a switch, what comes before `=>` is a pattern. After a function's parameters, it is no part of one. */
function readWithNames(walker: TokenWalker, tokens: Tokens): void {
  const [head, result] = cutTokens(tokens, "=>");
  const list = head.findLastIndex(({ text }) => text !== "async");
  const isFunction =
    head[list]?.text === "(" && (!isWord(head[list - 1]) || KEYWORDS.has(head[list - 1]?.text ?? ""));
  if (result && !isFunction) readCase(walker, head);
  readExpression(walker, result && !isFunction ? result : tokens);
}

export function readCase(walker: TokenWalker, tokens: Tokens): void {
  const [pattern, guard] = cutTokens(tokens, "when");
  readPattern(walker, pattern, false);
  readExpression(walker, guard);
}

function readExpression(walker: TokenWalker, tokens: Tokens = []): Expression {
  const values: Expression[] = [];
  let cascade: { target: Expression; isWhole: boolean } | undefined;
  for (let at = 0; at < tokens.length; ) {
    const [text = "", next] = [tokens[at]?.text, tokens[at + 1]];
    if (TAKES_CONDITION.test(text) && next?.text === "(") {
      readCondition(walker, text, next.children);
      values.push(null, null);
      at += 2;
    } else if (text === "as" || text === "is" || (text === "on" && at > 0 && isCapitalized(next))) {
      const start = next?.text === "!" ? at + 2 : at + 1;
      at = Math.max(skipType(tokens, start), start);
      const [operand, type] = [values.pop(), walker.readType(tokens.slice(start, at))];
      if (text === "is" && typeof operand === "string" && next?.text !== "!")
        walker.declare({ text: operand, line: next?.line ?? 1 }, { kind: "narrowing", value: type });
      values.push(text === "as" ? type : null);
    } else if (KEYWORDS.has(text) && !/^(?:null|true|false)$/.test(text)) at++;
    else if (text === "..") {
      cascade ??= { target: values.at(-1) ?? null, isWhole: values.length === 1 };
      at = readSteps(walker, tokens, at, cascade.target).end;
    } else {
      const chain = readChain(walker, tokens, at);
      values.push(tokens[at - 1]?.text === "await" ? { element: chain.value } : chain.value);
      at = chain.end;
    }
  }
  if (cascade?.isWhole) return cascade.target;
  return values.length === 1 ? (values[0] ?? null) : null;
}

function readCondition(walker: TokenWalker, keyword: string, tokens: Tokens): void {
  const [before, after] = cutTokens(tokens, keyword === "for" ? "in" : "case");
  if (keyword === "catch") declareParameters(walker, tokens, readExpressions);
  else if (keyword === "for" && !after) walker.readStatements(tokens);
  else if (keyword === "for") readPattern(walker, before, false, { item: readExpression(walker, after) });
  else {
    for (const part of splitTokens(before)) readExpression(walker, part);
    if (after) readCase(walker, after);
  }
}

function readChain(walker: TokenWalker, tokens: Tokens, start: number): { value: Expression; end: number } {
  const [first, next] = [tokens[start], tokens[start + 1]];
  // A symbol, such as `#total`, may name anything.
  if (first?.text === "#" && isWord(next)) {
    walker.useMember(null, next);
    return { value: null, end: start + 2 };
  }
  if (!first || first.text === ".") return readSteps(walker, tokens, start, null);
  if (first.text === "(" && STARTS_BODY.test(next?.text ?? "")) {
    // An arrow's body runs to the end. Braces end the function, and whatever follows is outside it.
    let end = start + 1;
    while (/^(?:async|sync|\*)$/.test(tokens[end]?.text ?? "")) end++;
    const isArrow = tokens[end]?.text === "=>";
    walker.enter({ kind: "function", result: null }, () => {
      declareParameters(walker, first.children, readExpressions);
      if (isArrow) readExpression(walker, tokens.slice(end + 1));
      else walker.readStatements(tokens[end]?.children);
    });
    return { value: null, end: isArrow ? tokens.length : end + 1 };
  }
  const value = readOperand(walker, first);
  const isWhole = first.kind === "mark" || first.text === "{" || isTypeArguments(first);
  return isWhole ? { value, end: start + 1 } : readSteps(walker, tokens, start + 1, value);
}

function readOperand(walker: TokenWalker, token: Token): Expression {
  const { kind, text, children } = token;
  if (text === "this") return walker.receiver;
  if (text === "super") return { super: walker.findEnclosing("type", "interface") ?? 0 };
  if (kind === "word") return KEYWORDS.has(text) ? null : walker.useName(token);
  if (kind === "literal") {
    for (const code of children) readOperand(walker, code);
    return /^\d/.test(text) ? null : { builtin: "String" };
  }
  if (isTypeArguments(token)) walker.readType(children);
  else if (text === "{") walker.readBlock(children);
  else if (text === "(") return readArguments(walker, children, undefined);
  else readExpressions(walker, children);
  return text === "[" ? { builtin: "List", typeArguments: [null] } : null;
}

/** The members, calls and subscripts after a value. */
function readSteps(walker: TokenWalker, tokens: Tokens, start: number, receiver: Expression) {
  let [value, at] = [receiver, start];
  for (let token = tokens[at]; token; token = tokens[++at]) {
    const next = tokens[at + 1];
    if ((token.text === "." || (token.text === ".." && at === start)) && isWord(next)) {
      value = walker.useMember(value, next);
      at++;
    } else if (token.text === "?" && /^\.\.?$/.test(next?.text ?? "") && !next?.isSpaced) continue;
    else if (token.isSpaced) break;
    else if (token.text === "(") value = readCall(walker, value, token.children);
    else if (token.text === "[") {
      readExpressions(walker, token.children);
      value = { element: limitChain(value) };
    } else if (isTypeArguments(token)) walker.readType(token.children);
    else if (token.text !== "!") break;
  }
  return {
    value,
    end:
      tokens[start]?.kind === "mark" && /^\.\.?$/.test(tokens[start]?.text ?? "")
        ? Math.max(at, start + 1)
        : at,
  };
}

function readCall(walker: TokenWalker, callee: Expression, tokens: Tokens): Expression {
  const name = readLastName(callee);
  const use = name === undefined ? undefined : walker.mark(callee, "call");
  const isConstruction = /^_?\p{Lu}/u.test(name ?? "");
  // A class has one constructor without a name, so its arguments needn't be told apart.
  if (use && isConstruction) use.arguments = [];
  const result = { call: limitChain(callee) };
  readArguments(walker, tokens, isConstruction ? result : name === "copyWith" ? null : undefined);
  return result;
}

/** The names of a constructor's arguments are those of the fields of what it makes. */
function readArguments(walker: TokenWalker, tokens: Tokens, made: Expression | undefined): Expression {
  const values = splitTokens(tokens).map((part) => {
    const label = isWord(part[0]) && part[1]?.text === ":" ? part[0] : undefined;
    if (label && made !== undefined) walker.useMember(made, label, "key");
    const value = readExpressions(walker, part.slice(label ? 2 : 0));
    return label ? null : value;
  });
  return values.length === 1 ? (values[0] ?? null) : null;
}
