// The statements that bind names by patterns: `if`, `guard`, `while`, `for`, `switch` and `catch`.
import type { Expression } from "@gromit/fact/internal";
import {
  cutTokens,
  isCapitalized,
  isWord,
  splitTokens,
  type Tokens,
  toWord,
} from "../../tokens/token-lists.js";
import type { TokenWalker } from "../../tokens/token-walker.js";
import { readExpression } from "./expressions.js";

export const CONTROL = /^(?:if|guard|while|for|switch|do|repeat|defer)$/;
const NEXT_CLAUSE = /^(?:else|catch|while)$/;

/** After `let` or `var`, each plain name is new. `value` is for a pattern that is one name. */
export function readPattern(
  walker: TokenWalker,
  tokens: Tokens,
  binds: boolean,
  value: Expression = null,
): void {
  const isBinding = binds || /^(?:let|var)$/.test(tokens[0]?.text ?? "");
  const [pattern, cast] = cutTokens(
    tokens.filter(({ text }) => !/^(?:let|var|try|await|\?)$/.test(text)),
    "as",
  );
  const type = cast && walker.readType(cast);
  const [first, last] = [pattern[0], pattern.at(-1)];
  if (isBinding && pattern.length === 1 && isWord(first) && !isCapitalized(first)) {
    if (first.text !== "_") walker.declareVariable(toWord(first), { type, value });
  } else if (last?.text !== "(") readExpression(walker, pattern);
  else {
    readExpression(walker, pattern.slice(0, -1));
    for (const part of splitTokens(last.children))
      readPattern(walker, part[1]?.text === ":" ? part.slice(2) : part, isBinding);
  }
}

/** `a: Type = value`, or a pattern and its value. */
function readBinding(walker: TokenWalker, tokens: Tokens, source: Expression, binds: boolean): void {
  const [pattern, written] = cutTokens(tokens, ":");
  readPattern(walker, pattern, binds, written ? walker.readType(written) : source);
}

function readConditions(walker: TokenWalker, tokens: Tokens): void {
  for (const condition of splitTokens(tokens)) {
    const first = condition[0]?.text ?? "";
    const [pattern, written] = cutTokens(condition.slice(1), "=");
    // `if let a` is short for `if let a = a`.
    if (/^(?:let|var|case)$/.test(first))
      readBinding(walker, pattern, readExpression(walker, written ?? pattern), first !== "case");
    else readExpression(walker, condition);
  }
}

/** `case a, b where c`, or the same after `catch`. */
export function readCases(walker: TokenWalker, tokens: Tokens): void {
  for (const part of splitTokens(tokens)) {
    const [pattern, guard] = cutTokens(part, "where");
    readPattern(walker, pattern, false);
    readExpression(walker, guard);
  }
}

function readHeading(walker: TokenWalker, heading: Tokens): void {
  const [keyword, ...rest] = heading[0]?.text === "else" ? heading.slice(1) : heading;
  if (keyword?.text === "catch") {
    if (rest.length === 0) walker.declareVariable({ text: "error", line: keyword.line }, {});
    readCases(walker, rest);
  } else if (keyword?.text === "for") {
    const [pattern, after] = cutTokens(rest, "in");
    const [source, guard] = cutTokens(after ?? [], "where");
    const isCase = pattern[0]?.text === "case";
    readBinding(walker, pattern.slice(isCase ? 1 : 0), { item: readExpression(walker, source) }, !isCase);
    readExpression(walker, guard);
  } else readConditions(walker, rest);
}

/** What a `guard` binds holds after it. What the others bind holds in their braces. */
export function readControl(walker: TokenWalker, tokens: Tokens): void {
  if (tokens[0]?.text === "guard") {
    const hasBody = tokens.at(-2)?.text === "else";
    if (hasBody) walker.readBlock(tokens.at(-1)?.children);
    readConditions(walker, tokens.slice(1, hasBody ? -2 : undefined));
    return;
  }
  let start = 0;
  for (const [at, token] of tokens.entries()) {
    const next = tokens[at + 1];
    if (next && !(token.text === "{" && NEXT_CLAUSE.test(next.text))) continue;
    const body = token.text === "{" ? token : undefined;
    walker.enter({ kind: "block" }, () => {
      readHeading(walker, tokens.slice(start, body ? at : at + 1));
      walker.readBlock(body?.children);
    });
    start = at + 1;
  }
}
