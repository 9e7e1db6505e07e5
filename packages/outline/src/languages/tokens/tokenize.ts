// Swift and Dart are read without a grammar: their tokens, nested by brackets, show enough of their structure.
import { matchAny } from "@gromit/text/internal";
import { refuseText } from "../../parse.js";

export interface Token {
  readonly kind: "word" | "mark" | "literal" | "group";
  /** A group's is its opening bracket, which is "<" for type arguments. A string's has its quotes. */
  readonly text: string;
  readonly line: number;
  readonly endLine: number;
  readonly startsLine: boolean;
  /** White space comes before it. */
  readonly isSpaced: boolean;
  /** What a group holds, or the code in a string. */
  readonly children: readonly Token[];
}

export interface StringForm {
  readonly close: string;
  readonly escape?: string;
  /** It ends in the bracket that opens code. */
  readonly interpolation?: string;
  /** The character before a name that stands for its value. */
  readonly nameMark?: string;
}

/** Its patterns are sticky. */
export interface Lexicon {
  /** What is passed over up to the end of its line. */
  readonly lineComment: RegExp;
  readonly stringStart: RegExp;
  /** A literal with no code in it, other than a number. */
  readonly otherLiteral?: RegExp;
  describeString(start: string): StringForm;
}

const SPACE = /\s+/y;
const WORD = /[A-Za-z_$\u00c0-\ufdff][\w$\u00c0-\ufdff]*|`[^`\n]{1,200}`/y;
const NAME_IN_STRING = /[A-Za-z_]\w*/y;
const NUMBER = /\d\w*(?:\.\d\w*)?/y;
const MARK = matchAny([/=>|->|\.\.[.<]?|&&|\|\||\?\?=?/, /[-+*/%&|^!=<>]==?/, /\S/], "y");
const CLOSERS = new Map([
  ["(", ")"],
  ["[", "]"],
  ["{", "}"],
]);
const IN_TYPE_ARGUMENTS = /^(?:[,.?:&@~!([<]|->|\.\.\.)$/;
const MAX_DEPTH = 200;
const NO_TOKENS: readonly Token[] = [];

/** An unclosed bracket ends where the braces around it do, and an unclosed string with its line. */
export function tokenize(text: string, lexicon: Lexicon): Token[] {
  return new Tokenizer(text, lexicon).readUntil("", 0);
}

class Tokenizer {
  readonly #text: string;
  readonly #lexicon: Lexicon;
  #at = 0;
  #line = 1;

  constructor(text: string, lexicon: Lexicon) {
    this.#text = text;
    this.#lexicon = lexicon;
  }

  readUntil(closer: string, depth: number): Token[] {
    if (depth > MAX_DEPTH) throw refuseText("It is nested too deeply.");
    const tokens: Token[] = [];
    const openAngles: number[] = [];
    for (;;) {
      const [lastEnd, lastLine] = [this.#at, this.#line];
      this.#skipSpace();
      const next = this.#text[this.#at];
      if (next === closer) this.#at++;
      if (next === undefined || next === closer || (next === "}" && closer !== "")) return tokens;
      const place = { line: this.#line, startsLine: this.#line > lastLine, isSpaced: this.#at > lastEnd };
      const { kind, text, children = NO_TOKENS } = this.#readToken(depth);
      tokens.push({ kind, text, children, endLine: this.#line, ...place });
      this.#groupTypeArguments(tokens, openAngles);
    }
  }

  #readToken(depth: number): Pick<Token, "kind" | "text"> & { children?: Token[] } {
    const { stringStart, otherLiteral } = this.#lexicon;
    const start = this.#at;
    const quote = this.#take(stringStart);
    if (quote) {
      const children = this.#readString(this.#lexicon.describeString(quote), depth);
      return { kind: "literal", children, text: this.#text.slice(start, this.#at) };
    }
    const word = this.#take(WORD);
    if (word) return { kind: "word", text: word };
    const literal = this.#take(NUMBER) ?? (otherLiteral && this.#take(otherLiteral));
    if (literal) return { kind: "literal", text: literal };
    const text = this.#take(MARK) ?? "";
    const closer = CLOSERS.get(text);
    return closer
      ? { kind: "group", text, children: this.readUntil(closer, depth + 1) }
      : { kind: "mark", text };
  }

  /** `<` opens type arguments if it touches a neighbour, and only what a type may hold comes before its `>`. */
  #groupTypeArguments(tokens: Token[], openAngles: number[]): void {
    const token = tokens.at(-1);
    if (!token || token.kind === "word") return;
    if (token.text === "<") {
      const isOperator = token.isSpaced && /\s/.test(this.#text[this.#at] ?? " ");
      if (isOperator || openAngles.length > MAX_DEPTH) openAngles.length = 0;
      else openAngles.push(tokens.length - 1);
    } else if (token.text === ">" && openAngles.length > 0) {
      const [opener = token, ...children] = tokens.splice(openAngles.pop() ?? 0);
      tokens.push({ ...opener, kind: "group", children: children.slice(0, -1), endLine: token.line });
    } else if (!IN_TYPE_ARGUMENTS.test(token.text)) openAngles.length = 0;
  }

  #readString({ close, escape: escapeMark, interpolation, nameMark }: StringForm, depth: number): Token[] {
    const code: Token[] = [];
    const isOneLine = !/^(?:"""|'''|\/)/.test(close);
    while (this.#at < this.#text.length && !this.#skip(close)) {
      const place = { line: this.#line, endLine: this.#line, startsLine: false, isSpaced: true };
      if (interpolation && this.#skip(interpolation)) {
        const children = this.readUntil(CLOSERS.get(interpolation.slice(-1)) ?? "", depth + 1);
        code.push({ kind: "group", text: "(", children, ...place });
      } else if (nameMark && this.#skip(nameMark)) {
        const text = this.#take(NAME_IN_STRING);
        if (text) code.push({ kind: "word", text, children: NO_TOKENS, ...place });
      } else {
        if (escapeMark) this.#skip(escapeMark);
        if (isOneLine && this.#text[this.#at] === "\n") break;
        this.#advance();
      }
    }
    return code;
  }

  #skipSpace(): void {
    for (;;) {
      const space = this.#take(SPACE) ?? "";
      for (let at = space.indexOf("\n"); at !== -1; at = space.indexOf("\n", at + 1)) this.#line++;
      if (this.#skip("/*")) this.#skipBlockComment();
      else if (!this.#take(this.#lexicon.lineComment)) return;
    }
  }

  /** They nest in both languages. */
  #skipBlockComment(): void {
    for (let open = 1; open > 0 && this.#at < this.#text.length; ) {
      if (this.#skip("/*")) open++;
      else if (this.#skip("*/")) open--;
      else this.#advance();
    }
  }

  #advance(): void {
    if (this.#text[this.#at++] === "\n") this.#line++;
  }

  #skip(text: string): boolean {
    const isNext = this.#text.startsWith(text, this.#at);
    if (isNext) this.#at += text.length;
    return isNext;
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const text = pattern.exec(this.#text)?.[0];
    this.#at += text?.length ?? 0;
    return text;
  }
}
