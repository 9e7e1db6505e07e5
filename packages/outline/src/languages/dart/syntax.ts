import { toWordSet } from "../../bindings/expressions.js";
import {
  findToken,
  isCapitalized,
  isTypeArguments,
  isWord,
  skipAnnotation,
  skipPath,
  type Tokens,
} from "../tokens/token-lists.js";
import { type Lexicon, type Token, tokenize } from "../tokens/tokenize.js";

export interface Declaration {
  readonly kind:
    | "class"
    | "mixin"
    | "enum"
    | "extension"
    | "typedef"
    | "constructor"
    | "function"
    | "get"
    | "set"
    | "variable";
  /** Its annotations and modifiers. */
  readonly prefix: Tokens;
  /** What it holds or gives. */
  readonly type: Tokens;
  readonly name?: Token;
  /** All after the name. */
  readonly rest: Tokens;
}

/** An `import`, `export`, `part` or `part of`. */
export interface Directive {
  readonly keyword: string;
  /** Those after the first are for other platforms. */
  readonly uris: readonly string[];
  readonly line: number;
  readonly rest: Tokens;
}

const LEXICON: Lexicon = {
  lineComment: /(?:\/\/|#!).*/y,
  stringStart: /r?(?:"""|'''|"|')/y,
  describeString: (start) =>
    start.startsWith("r")
      ? { close: start.slice(1) }
      : { close: start, escape: "\\", interpolation: "${", nameMark: "$" },
};

export const KEYWORDS =
  toWordSet(`as assert async await break case catch const continue default do else false final
  finally for if in is late new null rethrow return switch sync throw true try var when while yield`);
const MODIFIERS = toWordSet("abstract const covariant external factory final late required static var");
const CLASS_MODIFIERS = /^(?:base|interface|mixin|sealed)$/;
const CONTINUES_BLOCK = toWordSet("as catch else finally is on");

export const tokenizeDart = (text: string) => tokenize(text, LEXICON);

/** A statement ends at a semicolon, or at braces that nothing continues. A `case …:` is one by itself. */
export function splitStatements(tokens: Tokens = []): Tokens[] {
  const statements: Token[][] = [[]];
  for (const [at, token] of tokens.entries()) {
    const [statement = [], next] = [statements.at(-1), tokens[at + 1]];
    if (token.text !== ";") statement.push(token);
    const startsNew = isWord(next)
      ? !CONTINUES_BLOCK.has(next.text)
      : next?.text === "@" || (next?.text === "(" && next.startsLine);
    const endsLabel = token.text === ":" && /^(?:case|default)$/.test(statement[0]?.text ?? "");
    if (token.text === ";" || endsLabel || (token.text === "{" && startsNew)) statements.push([]);
  }
  return statements.filter((statement) => statement.length > 0);
}

export function readDirective(statement: Tokens): Directive | undefined {
  const [keyword, ...rest] = statement.slice(skipPrefix(statement));
  const isPartOf = keyword?.text === "part" && rest[0]?.text === "of";
  const uris = rest.filter(({ kind }) => kind === "literal").map(({ text }) => text.replace(/^r|["']/g, ""));
  if (!keyword || !/^(?:import|export|part)$/.test(keyword.text)) return undefined;
  if (!isPartOf && rest[0]?.kind !== "literal") return undefined;
  return { keyword: isPartOf ? "part of" : keyword.text, uris, line: keyword.line, rest };
}

/** The place after the annotations and modifiers. */
export function skipPrefix(tokens: Tokens): number {
  for (let at = 0; ; ) {
    const [text = "", next] = [tokens[at]?.text, tokens[at + 1]];
    const isOfClass = CLASS_MODIFIERS.test(text) && /^(?:class|mixin|interface)$/.test(next?.text ?? "");
    const isModifier =
      MODIFIERS.has(text) && (KEYWORDS.has(text) || (next?.isSpaced && next.kind !== "mark"));
    if (text === "@") at = skipAnnotation(tokens, at);
    else if (isOfClass || isModifier) at++;
    else return at;
  }
}

/** The place after a type, such as `a.B<C>?`, `(int, int)` or `void Function(int)`. */
export function skipType(tokens: Tokens, start: number): number {
  if (KEYWORDS.has(tokens[start]?.text ?? "")) return start;
  let at =
    tokens[start]?.text === "Function"
      ? start
      : tokens[start]?.text === "("
        ? start + 1
        : skipPath(tokens, start);
  for (;;) {
    if (tokens[at]?.text === "?" && !tokens[at]?.isSpaced) at++;
    if (tokens[at]?.text !== "Function") return at;
    at += isTypeArguments(tokens[at + 1]) ? 2 : 1;
    if (tokens[at]?.text === "(") at++;
  }
}

/** `owner` is the name of the type that the statement is directly in. In a function, `isLocal` is set. */
export function readDeclaration(
  statement: Tokens,
  { owner, isLocal = false }: { owner?: string; isLocal?: boolean } = {},
): Declaration | undefined {
  const start = skipPrefix(statement);
  const [prefix, tokens] = [statement.slice(0, start), statement.slice(start)];
  const declareAt = (kind: Declaration["kind"], at: number, typeEnd = 0): Declaration => ({
    kind,
    prefix,
    type: tokens.slice(0, typeEnd),
    name: tokens[at],
    rest: tokens.slice(at + 1),
  });
  const [first, second] = [tokens[0]?.text ?? "", tokens[1]?.text];
  if (first === "extension" && second === "type" && tokens[2]?.text !== "on")
    return declareAt("class", tokens[2]?.text === "const" ? 3 : 2);
  if (first === "extension" && !isLocal && (second === "on" || isTypeArguments(tokens[1])))
    return { ...declareAt("extension", 0), name: undefined };
  if (
    isWord(tokens[1]) &&
    (first === "class" || first === "mixin" || first === "enum" || first === "extension")
  )
    return declareAt(first, 1);
  if (first === "typedef") {
    const hasResult = isWord(tokens[skipType(tokens, 1)]);
    return declareAt(first, hasResult ? skipType(tokens, 1) : 1);
  }
  if (first === owner && (second === "(" || (second === "." && tokens[3]?.text === "(")))
    return declareAt("constructor", second === "." ? 2 : 0);

  const isAccessor = (at: number) => /^[gs]et$/.test(tokens[at]?.text ?? "") && isWord(tokens[at + 1]);
  const typeEnd = !isAccessor(0) && isWord(tokens[skipType(tokens, 0)]) ? skipType(tokens, 0) : 0;
  const name = tokens[typeEnd];
  if (!isWord(name) || (KEYWORDS.has(name.text) && (isLocal || typeEnd === 0))) return undefined;
  if (isAccessor(typeEnd)) return declareAt(name.text === "get" ? "get" : "set", typeEnd + 1, typeEnd);
  if (name.text === "operator" && owner !== undefined && tokens[typeEnd + 1]?.text !== "(") {
    const declaration = declareAt("function", typeEnd, typeEnd);
    const marks = declaration.rest.slice(0, findToken(declaration.rest, "("));
    const text = `operator${marks.map((mark) => (mark.text === "[" ? "[]" : mark.text)).join("")}`;
    return { ...declaration, name: { ...name, text } };
  }
  const afterName = typeEnd + (isTypeArguments(tokens[typeEnd + 1]) ? 2 : 1);
  if (tokens[afterName]?.text === "(") {
    const hasBody = /^(?:\{|=>|async|sync)$/.test(tokens[afterName + 1]?.text ?? "");
    // `Circle(:final radius) => …` is the first arm of a switch.
    const isPattern = typeEnd === 0 && isCapitalized(name);
    return (hasBody && !isPattern) || !isLocal ? declareAt("function", typeEnd, typeEnd) : undefined;
  }
  const isDeclared = typeEnd > 0 || prefix.some(({ text }) => /^(?:var|final|const|late)$/.test(text));
  return isDeclared && /^[=,]$/.test(tokens[afterName]?.text ?? "=")
    ? declareAt("variable", typeEnd, typeEnd)
    : undefined;
}

/** The statements in a type's braces. An enum's values come first, and are given apart. */
export function splitMembers({ kind, rest }: Declaration): { values: Tokens; members: Tokens[] } {
  const body = rest.at(-1)?.text === "{" ? (rest.at(-1)?.children ?? []) : [];
  const semicolon = body.findIndex(({ text }) => text === ";");
  const valuesEnd = kind !== "enum" ? 0 : semicolon === -1 ? body.length : semicolon;
  return { values: body.slice(0, valuesEnd), members: splitStatements(body.slice(valuesEnd)) };
}
