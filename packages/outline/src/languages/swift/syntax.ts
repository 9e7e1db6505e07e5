import { toWordSet } from "../../bindings/expressions.js";
import { isWord, skipAnnotation, skipPath, type Tokens } from "../tokens/token-lists.js";
import { type Lexicon, type Token, tokenize } from "../tokens/tokenize.js";

export interface Declaration {
  /** Its attributes and modifiers. */
  readonly prefix: Tokens;
  readonly keyword: Token;
  /** For an extension, the last part of its type's name. For `init`, the keyword. */
  readonly name?: Token;
  /** All after the keyword. */
  readonly rest: Tokens;
  readonly body?: Token;
}

const LEXICON: Lexicon = {
  // Every branch of a condition is read.
  lineComment: /(?:\/\/|#!|#(?:if|elseif|else|endif)\b).*/y,
  stringStart: /#{0,9}"(?:"")?|#{1,9}\//y,
  // A regular expression, where a division can't stand.
  otherLiteral: /(?<=[=(,:] ?)\/(?![\s)])(?:[^/\\\n]|\\.){1,200}\//y,
  describeString(start) {
    const quote = start.replaceAll("#", "");
    const hashes = start.slice(0, -quote.length);
    return { close: quote + hashes, escape: `\\${hashes}`, interpolation: `\\${hashes}(` };
  },
};

const MODIFIERS =
  toWordSet(`borrowing class consuming convenience distributed dynamic fileprivate final indirect
  infix internal lazy mutating nonisolated nonmutating open optional override package postfix prefix private public
  required static unowned weak async`);
const KEYWORDS =
  toWordSet(`actor associatedtype case class deinit enum extension func import init let macro protocol
  struct subscript typealias var`);
/** Other code may use these as names. */
const NEEDS_NAME = toWordSet("actor macro");
const UNNAMED = toWordSet("init deinit subscript");
const CONTINUES_LINE = toWordSet("{ as catch else in is rethrows throws where");
const NEEDS_MORE = toWordSet("await case else for guard if in switch try where while");
const STARTS_OPERAND = toWordSet("@ # ! & - \\ ~");
const MAX_PREFIX_LENGTH = 200;

export const tokenizeSwift = (text: string) => tokenize(text, LEXICON);

/** The place of a declaration's keyword, if a declaration starts here. */
function findKeyword(tokens: Tokens, start: number): number | undefined {
  for (let at = start; at < start + MAX_PREFIX_LENGTH; ) {
    const [text = "", next] = [tokens[at]?.text, tokens[at + 1]];
    const isClassMember =
      text === "class" && (MODIFIERS.has(next?.text ?? "") || KEYWORDS.has(next?.text ?? ""));
    if (KEYWORDS.has(text) && !isClassMember) return !NEEDS_NAME.has(text) || isWord(next) ? at : undefined;
    if (text === "@") at = skipAnnotation(tokens, at);
    else if (!MODIFIERS.has(text)) return undefined;
    else at += /^(?:set|unsafe|safe)$/.test(next?.children[0]?.text ?? "") ? 2 : 1;
  }
  return undefined;
}

/** A statement ends with its line, unless one of the two lines shows that it goes on. A `case …:` is one by itself. */
export function splitStatements(tokens: Tokens = []): Tokens[] {
  const statements: Tokens[] = [];
  for (let start = 0; start < tokens.length; ) {
    const keyword = findKeyword(tokens, start) ?? start;
    const first = tokens[tokens[start]?.text === "@" ? skipAnnotation(tokens, start) : start];
    const isLabel = first?.text === "case" || first?.text === "default";
    let end = keyword + 1;
    while (!endsStatement(tokens[end - 1], tokens[end], isLabel)) end++;
    const statement = tokens.slice(start, end).filter(({ text }) => text !== ";");
    if (statement.length > 0) statements.push(statement);
    start = end;
  }
  return statements;
}

function endsStatement(last: Token | undefined, next: Token | undefined, isLabel: boolean): boolean {
  if (!last || !next || last.text === ";" || (isLabel && last.text === ":")) return true;
  if (!next.startsLine || CONTINUES_LINE.has(next.text) || (last.isSpaced && NEEDS_MORE.has(last.text)))
    return false;
  if (next.kind === "mark" && !STARTS_OPERAND.has(next.text)) return false;
  const isPostfix = !last.isSpaced && /^(?:[?!>]|\?\?|\.\.\.)$/.test(last.text);
  return last.kind !== "mark" || isPostfix;
}

export function readDeclaration(statement: Tokens): Declaration | undefined {
  const at = findKeyword(statement, 0);
  const keyword = statement[at ?? statement.length];
  if (at === undefined || !keyword) return undefined;
  const rest = statement.slice(at + 1);
  const path =
    keyword.text === "extension" ? rest.slice(0, skipPath(rest, 0)).filter(isWord) : rest.slice(0, 1);
  const name = UNNAMED.has(keyword.text) ? keyword : path.at(-1);
  const body = rest.at(-1)?.text === "{" ? rest.at(-1) : undefined;
  return {
    prefix: statement.slice(0, at),
    keyword,
    name: name?.kind === "group" ? undefined : name,
    rest,
    body,
  };
}

/** `private(set)` hides only the setter. */
export function isPrivate({ prefix }: Declaration): boolean {
  return prefix.some(({ text }, at) => /^(?:file)?private$/.test(text) && prefix[at + 1]?.text !== "(");
}
