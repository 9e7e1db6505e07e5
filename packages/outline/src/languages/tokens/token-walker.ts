import type { Dialect, Expression } from "@gromit/fact/internal";
import { createInstance } from "../../bindings/expressions.js";
import { Walker } from "../../bindings/walker.js";
import {
  cutTokens,
  isTypeArguments,
  isWord,
  skipPath,
  splitTokens,
  type Tokens,
  toWord,
  visitWords,
} from "./token-lists.js";

export interface TokenLanguage {
  readonly dialect: Dialect;
  /** The words in a type that name none, such as `inout`. */
  readonly typeKeywords: ReadonlySet<string>;
  /** The types whose values may be anything. */
  readonly topTypes: ReadonlySet<string>;
  splitStatements(tokens: Tokens): Tokens[];
  readStatement(walker: TokenWalker, statement: Tokens): void;
  /** Reads what comes after `case`, without its colon. */
  readCase(walker: TokenWalker, patterns: Tokens): void;
}

/** A walker for a language that has tokens, and no syntax tree. */
export class TokenWalker extends Walker {
  readonly #language: TokenLanguage;

  constructor(language: TokenLanguage, file: Tokens) {
    super(new Map(), language.dialect, "");
    this.#language = language;
    visitWords(file, (word) => this.see(toWord(word)));
  }

  readStatements(tokens: Tokens = []): void {
    const { splitStatements, readStatement, readCase } = this.#language;
    const outer = this.scope;
    for (const statement of splitStatements(tokens)) {
      if (statement.at(-1)?.text !== ":") {
        readStatement(this, statement);
        continue;
      }
      // Each case of a switch has its own names.
      this.scope = this.addScope({ kind: "block", parent: outer });
      readCase(this, cutTokens(statement, "case")[1]?.slice(0, -1) ?? []);
    }
    this.scope = outer;
  }

  readBlock(tokens: Tokens = []): void {
    this.enter({ kind: "block" }, () => this.readStatements(tokens));
  }

  /** Uses each name in some types, and gives a value of the type if the tokens are just one. */
  readType(tokens: Tokens = []): Expression {
    this.#useTypeNames(tokens);
    return this.#evaluateType(tokens);
  }

  #useTypeNames(tokens: Tokens): void {
    const { typeKeywords } = this.#language;
    let path: Expression = null;
    for (const [at, token] of tokens.entries()) {
      const [before, after] = [tokens[at - 1], tokens[at + 1]];
      if (token.kind === "group") this.#useTypeNames(token.children);
      if (!isWord(token) || typeKeywords.has(token.text)) continue;
      // The parameters of a function's type may have names.
      const isLabel = /^[a-z_]/.test(token.text) && after?.text !== "." && before?.text !== ".";
      const isNamed =
        after?.text === ":" || (before && before.kind !== "mark" && !typeKeywords.has(before.text));
      if (before?.text === ".") path = this.useMember(path, toWord(token), "type");
      else if (token.text === "Self") path = this.receiver;
      else if (!(isLabel && isNamed)) path = this.useName(toWord(token), "type");
    }
  }

  #evaluateType(written: Tokens): Expression {
    const { typeKeywords, topTypes } = this.#language;
    if (written.some(({ text }) => text === "Function")) return null;
    const tokens = written.filter(({ text }) => !typeKeywords.has(text) && text !== "?" && text !== "!");
    const [first] = tokens;
    if (!first || topTypes.has(first.text)) return null;
    if (first.text === "[" && tokens.length === 1) {
      const typeArguments = splitTokens(first.children, ":").map((part) => this.#evaluateType(part));
      return { builtin: typeArguments.length === 1 ? "Array" : "Dictionary", typeArguments };
    }
    if (skipPath(tokens, 0) < tokens.length) return null;
    if (first.text === "Self") return tokens.length === 1 ? this.receiver : null;
    let path: Expression = toWord(first).text;
    for (const word of tokens.slice(1).filter(isWord))
      if (word.text !== "Type") path = { member: toWord(word).text, of: path };
    const last = tokens.at(-1);
    const typeArguments = isTypeArguments(last) ? splitTokens(last?.children) : [];
    return createInstance(
      path,
      typeArguments.map((part) => this.#evaluateType(part)),
    );
  }

  /** `<T: Bound, U>` or `<T extends Bound>`. */
  declareTypeParameters(list: Tokens = []): void {
    for (const part of splitTokens(list)) {
      const [name, , ...bound] = part[0]?.text === "each" ? part.slice(1) : part;
      this.declareTypeParameter(name && toWord(name), this.readType(bound));
    }
  }
}

/** A type that nothing declares is taken for a library's, as a module of that name which leads to no file. */
export const nameLibraryType = (name: string) => (/^\p{Lu}/u.test(name) ? name : undefined);
