import type { Word } from "../../bindings/builder.js";
import type { Token } from "./tokenize.js";

export type Tokens = readonly Token[];

export const isWord = (token: Token | undefined): token is Token & { kind: "word" } => token?.kind === "word";
export const isCapitalized = (token: Token | undefined) => isWord(token) && /^[_$]*\p{Lu}/u.test(token.text);
export const isTypeArguments = (token: Token | undefined) => token?.kind === "group" && token.text === "<";
export const findToken = (tokens: Tokens, text: string) => tokens.findIndex((token) => token.text === text);

/** Without the backticks that let a keyword be a name. */
export function toWord({ text, line }: Token): Word {
  return { text: text.replaceAll("`", ""), line };
}

/** The lists between separators. Empty ones are left out. */
export function splitTokens(tokens: Tokens = [], separator = ","): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (token.text === separator) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts.filter((part) => part.length > 0);
}

/** What comes before the first such token, and what comes after it if there is one. */
export function cutTokens(tokens: Tokens, text: string): [before: Tokens, after?: Tokens] {
  const at = findToken(tokens, text);
  return at === -1 ? [tokens] : [tokens.slice(0, at), tokens.slice(at + 1)];
}

/** The place after `a.b.c`, or after `A<B>.C`. */
export function skipPath(tokens: Tokens, start: number): number {
  let at = start;
  while (isWord(tokens[at])) {
    at += isTypeArguments(tokens[at + 1]) ? 2 : 1;
    if (tokens[at]?.text !== "." || !isWord(tokens[at + 1])) break;
    at++;
  }
  return at;
}

/** The place after `@a.b(c)`. Brackets after a space belong to what follows. */
export function skipAnnotation(tokens: Tokens, start: number): number {
  const end = skipPath(tokens, start + 1);
  return tokens[end]?.text === "(" && !tokens[end]?.isSpaced ? end + 1 : end;
}

/** Visits each word, however deep, with the tokens on either side. */
export function visitWords(
  tokens: Tokens,
  visit: (word: Token, before?: Token, after?: Token) => void,
): void {
  for (const [at, token] of tokens.entries()) {
    if (isWord(token)) visit(token, tokens[at - 1], tokens[at + 1]);
    else if (token.children.length > 0) visitWords(token.children, visit);
  }
}

export function findLines(tokens: Tokens): { start_line: number; end_line: number } {
  return { start_line: tokens[0]?.line ?? 1, end_line: tokens.at(-1)?.endLine ?? 1 };
}
