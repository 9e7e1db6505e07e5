import type { BindingsBuilder } from "../../../bindings/builder.js";
import type { Token } from "./tokens.js";

const LAST: Token = { kind: "end", text: "", line: 0, indent: -1, firstFor: -1 };

/** A place among some tokens, and where to put what is read there. */
export class Cursor {
  readonly tokens: readonly Token[];
  readonly builder: BindingsBuilder;
  at = 0;
  /** A string is read as a type, and a name is used as one. */
  isInAnnotation = false;

  constructor(tokens: readonly Token[], builder: BindingsBuilder) {
    this.tokens = tokens;
    this.builder = builder;
  }

  get token(): Token {
    return this.tokens[this.at] ?? LAST;
  }

  peek(offset = 1): Token {
    return this.tokens[this.at + offset] ?? LAST;
  }

  /** Never passes the end of a statement. */
  next(): Token {
    const { token } = this;
    if (token.kind !== "end") this.at++;
    return token;
  }

  /** Whether a symbol or a keyword is here. */
  is(text: string, offset = 0): boolean {
    const token = this.peek(offset);
    return token.text === text && (token.kind === "symbol" || token.kind === "name");
  }

  accept(text: string): boolean {
    const isHere = this.is(text);
    if (isHere) this.at++;
    return isHere;
  }

  /** Reads items up to and past a closing bracket. It steps over whatever `readItem` can't read. */
  readUntil(closer: string, readItem: () => void): void {
    while (this.token.kind !== "end" && !this.accept(closer)) {
      const start = this.at;
      if (!this.accept(",")) readItem();
      if (this.at === start) this.at++;
    }
  }
}
