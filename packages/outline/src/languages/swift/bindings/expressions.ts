import type { Expression } from "@gromit/fact/internal";
import {
  createEither,
  createLabel,
  limitChain,
  readLastName,
  toWordSet,
} from "../../../bindings/expressions.js";
import {
  cutTokens,
  isCapitalized,
  isTypeArguments,
  isWord,
  skipPath,
  splitTokens,
  type Tokens,
  toWord,
} from "../../tokens/token-lists.js";
import type { TokenWalker } from "../../tokens/token-walker.js";
import type { Token } from "../../tokens/tokenize.js";

/** They leave the value after them as it is. */
const PASSED_OVER = toWordSet("await consume try ! & return throw");
const KEYWORDS = toWordSet("_ break continue defer else fallthrough false in nil repeat true where");
/** An optional has these too, so without `?` they may not be the methods of what it holds. */
const OF_OPTIONALS = toWordSet("map flatMap");
const NOT_IN_PARAMETERS = toWordSet("for if let var = { switch guard");

/** Uses the names in an expression, and gives its value if it has no operator. */
export function readExpression(walker: TokenWalker, tokens: Tokens = []): Expression {
  const values: Expression[] = [];
  for (let at = 0; at < tokens.length; ) {
    const text = tokens[at]?.text ?? "";
    if (text === "if" || text === "switch") {
      walker.readStatements(tokens.slice(at));
      return null;
    }
    if (PASSED_OVER.has(text) || (text === "?" && tokens[at - 1]?.text === "try")) at++;
    else if (text === "as" || text === "is") {
      const start = /^[?!]$/.test(tokens[at + 1]?.text ?? "") ? at + 2 : at + 1;
      const name = /^(?:any|some)$/.test(tokens[start]?.text ?? "") ? start + 1 : start;
      at = Math.max(skipPath(tokens, name), name + 1);
      const type = walker.readType(tokens.slice(name, at));
      values.splice(-1, 1, text === "as" ? type : null);
    } else {
      const chain = readChain(walker, tokens, at);
      values.push(chain.value);
      at = chain.end;
    }
  }
  return values.length === 1 ? (values[0] ?? null) : null;
}

/** A value with the members, calls and subscripts after it. */
function readChain(walker: TokenWalker, tokens: Tokens, start: number): { value: Expression; end: number } {
  const first = tokens[start];
  // In `.member` and `\.member`, the type is left to the compiler.
  let [value, at] =
    first?.text === "." ? [null, start] : [first ? readOperand(walker, first) : null, start + 1];
  if (first?.kind === "mark" && first.text !== ".") return { value, end: at };
  for (let token = tokens[at]; token; token = tokens[++at]) {
    const next = tokens[at + 1];
    if (token.text === "." && next) {
      const mayBeOfOptional = OF_OPTIONALS.has(next.text) && !/^[?!]$/.test(tokens[at - 1]?.text ?? "");
      value = readMember(
        walker,
        mayBeOfOptional && typeof value === "string" ? createEither([value, null]) : value,
        next,
      );
      at++;
    } else if (token.text === "{" || (token.text === "(" && !token.startsLine)) {
      const end = skipTrailingClosures(tokens, token.text === "(" ? at + 1 : at);
      value = readCall(walker, value, tokens.slice(at, end));
      at = end - 1;
    } else if (token.isSpaced) break;
    else if (token.text === "[") {
      readArguments(walker, token.children);
      const isSlice = token.children.some(({ text }) => text === "..." || text === "..<");
      value = isSlice ? null : { element: limitChain(value) };
    } else if (isTypeArguments(token)) walker.readType(token.children);
    else if (token.text !== "?" && token.text !== "!") break;
  }
  return { value, end: Math.max(at, start + 1) };
}

function readMember(walker: TokenWalker, receiver: Expression, name: Token): Expression {
  if (name.text === "self") return receiver;
  return isWord(name) ? walker.useMember(receiver, toWord(name)) : null;
}

function readOperand(walker: TokenWalker, token: Token): Expression {
  const { text, kind, children } = token;
  if (kind === "word") {
    if (text === "self" || text === "Self") return walker.receiver;
    if (text === "super") return { super: walker.findEnclosing("type", "extension") ?? 0 };
    return KEYWORDS.has(text) || text.startsWith("$")
      ? useProjection(walker, token)
      : walker.useName(toWord(token));
  }
  if (text === "{") return readClosure(walker, children);
  if (text === "[") {
    // A dictionary's keys are values, and no labels.
    readExpression(walker, children);
    const isDictionary = children.some((child) => child.text === ":");
    return isDictionary ? null : { builtin: "Array", typeArguments: [null] };
  }
  if (kind === "literal") {
    for (const code of children) readArguments(walker, code.children);
    return text.startsWith('"') ? { builtin: "String" } : null;
  }
  const values = readArguments(walker, children);
  return values.length === 1 ? (values[0]?.value ?? null) : null;
}

/** `$name` is what the wrapper of the property `name` offers. */
function useProjection(walker: TokenWalker, { text, line }: Token): Expression {
  if (!/^\$\D/.test(text)) return null;
  const name = { text: text.slice(1), line };
  walker.see(name);
  walker.useName(name);
  return null;
}

function readArguments(walker: TokenWalker, tokens: Tokens): { label?: Token; value: Expression }[] {
  return splitTokens(tokens).map((part) => {
    const label = isWord(part[0]) && part[1]?.text === ":" ? part[0] : undefined;
    return { label, value: readExpression(walker, part.slice(label ? 2 : 0)) };
  });
}

/** The place after `{ … } label: { … }`. */
function skipTrailingClosures(tokens: Tokens, start: number): number {
  if (tokens[start]?.text !== "{") return start;
  let at = start + 1;
  while (isWord(tokens[at]) && tokens[at + 1]?.text === ":" && tokens[at + 2]?.text === "{") at += 3;
  return at;
}

function readCall(walker: TokenWalker, callee: Expression, tokens: Tokens): Expression {
  const name = readLastName(callee);
  const use = name === undefined ? undefined : walker.mark(callee, "call");
  const labels: Expression[] = [];
  for (const [at, token] of tokens.entries()) {
    if (token.text === "{") {
      labels.push(createLabel(tokens[at - 1]?.text === ":" ? (tokens[at - 2]?.text ?? "") : "{"));
      readClosure(walker, token.children);
    }
    for (const { label } of token.text === "(" ? readArguments(walker, token.children) : []) {
      labels.push(createLabel(label ? toWord(label).text : "_"));
      // A struct's own initialiser has a label for each property.
      if (label && /^(?:\p{Lu}|init$)/u.test(name ?? "")) walker.useMember(null, toWord(label), "key");
    }
  }
  if (use) use.arguments = labels;
  return { call: limitChain(callee), argumentCount: labels.length };
}

function readClosure(walker: TokenWalker, tokens: Tokens): Expression {
  const end = tokens.findIndex(({ text }) => text === "in" || NOT_IN_PARAMETERS.has(text));
  const heading = tokens[end]?.text === "in" ? tokens.slice(0, end) : undefined;
  walker.enter({ kind: "function", result: null }, () => {
    const [parameters, result] = cutTokens(heading ?? [], "->");
    walker.readType(result);
    for (const token of parameters) {
      if (token.text === "[") for (const capture of splitTokens(token.children)) readCapture(walker, capture);
      else if (token.text === "(")
        for (const part of splitTokens(token.children)) declareParameter(walker, part);
      else if (isWord(token) && !isCapitalized(token)) declareParameter(walker, [token]);
    }
    walker.readStatements(heading ? tokens.slice(end + 1) : tokens);
  });
  return null;
}

/** `weak self`, or `name = value`. */
function readCapture(walker: TokenWalker, tokens: Tokens): void {
  const [names, written] = cutTokens(tokens, "=");
  const [name, value] = [names.at(-1), readExpression(walker, written ?? names.slice(-1))];
  if (name && written) walker.declareVariable(toWord(name), { value });
}

/** Reads `label name: Type = default`, and gives what a call must know of it. */
export function declareParameter(walker: TokenWalker, tokens: Tokens) {
  const [head, fallback] = cutTokens(tokens, "=");
  const [names, written] = cutTokens(head, ":");
  const words = names.filter((token, at) => isWord(token) && names[at - 1]?.text !== "@");
  const [label, name] = [words[0], words.at(-1)];
  readExpression(walker, fallback);
  const type = written && walker.readType(written);
  walker.declareVariable(name && toWord(name), { type });
  return {
    type: createLabel(label ? toWord(label).text : "_", spell(written ?? [])),
    isOptional: fallback && (true as const),
    isRest: written?.at(-1)?.text === "..." || undefined,
  };
}

const spell = (tokens: Tokens): string =>
  tokens.map(({ text, children }) => text + spell(children)).join(" ");
