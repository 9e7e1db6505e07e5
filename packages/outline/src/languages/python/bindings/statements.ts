import type { Declaration, Expression } from "@gromit/fact/internal";
import type { Draft } from "../../../bindings/builder.js";
import { createMember, readLastName } from "../../../bindings/expressions.js";
import { toType } from "./annotations.js";
import { readAssignment } from "./assignments.js";
import type { Cursor } from "./cursor.js";
import { type Header, readClassHeader, readFunctionHeader } from "./definitions.js";
import { readAnnotation, readExpression, readExpressionList } from "./expressions.js";
import { readFromImport, readImport } from "./imports.js";
import { declareTarget, readOneTarget, readTarget } from "./targets.js";

/** The indented lines under a statement that ends in a colon. */
interface Block {
  /** Of that statement. */
  readonly indent: number;
  readonly scope: number;
  readonly definition?: Draft<Declaration>;
  readonly declared: { until?: number }[];
  /** Those that its function has declared `global` or `nonlocal`. */
  readonly outerNames: Set<string>;
  /** The orders after which the loops around it start, within its function. */
  loopStarts?: number[];
  /** Its statements are the cases of a `match`. */
  holdsCases?: boolean;
}

/** A definition or a simple statement. */
export interface SkippedCode {
  /** The one that it is in. */
  readonly scope: number;
  readonly text: string;
  readonly line: number;
  readonly loopStarts?: number[];
  until?: number;
}

/** Orders come from lines, so they are the same in whatever order a file's definitions are read. */
const ORDERS_PER_LINE = 1000;

const CONDITIONS = new Set(["if", "elif", "else", "while", "try", "finally"]);
const BEFORE_EXPRESSIONS = new Set(["assert", "del", "raise", "async", "pass", "break", "continue"]);

export class StatementReader {
  readonly #cursor: Cursor;
  readonly #outerBlocks: Block[] = [];
  readonly #skipped: SkippedCode[] = [];
  #block: Block;
  #indent = 0;
  #decorators: string[] = [];

  constructor(cursor: Cursor, loopStarts?: number[]) {
    this.#cursor = cursor;
    this.#block = {
      indent: -1,
      scope: cursor.builder.scope,
      declared: [],
      outerNames: new Set(),
      loopStarts,
    };
  }

  readAll(until?: number): SkippedCode[] {
    const cursor = this.#cursor;
    while (cursor.at < cursor.tokens.length) {
      this.#indent = cursor.token.indent;
      this.#closeBlocks(this.#indent);
      cursor.builder.order = cursor.token.line * ORDERS_PER_LINE;
      while (cursor.token.kind !== "end") {
        const start = cursor.at;
        this.#readStatement();
        if (cursor.at === start) cursor.at++;
      }
      cursor.at++;
    }
    this.#closeBlocks(0);
    if (until !== undefined) for (const declaration of this.#block.declared) declaration.until = until;
    return this.#skipped;
  }

  #closeBlocks(indent: number): void {
    if (this.#block.indent < indent) return;
    const { builder } = this.#cursor;
    const lastLine = this.#cursor.peek(-1).line;
    // The builder's order doesn't pass through a definition that was skipped.
    const until = Math.max(builder.order, (lastLine + 1) * ORDERS_PER_LINE - 1);
    while (this.#block.indent >= indent) {
      const { definition, declared } = this.#block;
      if (definition) definition.endLine = lastLine;
      else for (const declaration of declared) declaration.until = until;
      const outer = this.#outerBlocks.pop();
      if (!outer) return;
      this.#block = outer;
      builder.scope = outer.scope;
    }
  }

  #openBlock(header?: Header): void {
    const cursor = this.#cursor;
    cursor.accept(":");
    if (header) this.#block.declared.push(header.declaration);
    this.#outerBlocks.push(this.#block);
    cursor.builder.scope = header?.scope ?? cursor.builder.scope;
    this.#block = {
      indent: this.#indent,
      scope: cursor.builder.scope,
      definition: header?.declaration,
      declared: [],
      outerNames: header ? new Set() : this.#block.outerNames,
      loopStarts: header ? undefined : this.#block.loopStarts,
    };
    this.#decorators = [];
  }

  #readStatement(): void {
    const cursor = this.#cursor;
    const { builder, token } = cursor;
    const keyword = token.kind === "name" ? token.text : "";
    if (token.kind === "skipped") this.#noteSkipped();
    else if (BEFORE_EXPRESSIONS.has(keyword)) cursor.next();
    else if (cursor.accept("def")) this.#openBlock(readFunctionHeader(cursor, this.#decorators));
    else if (cursor.accept("class")) this.#openBlock(readClassHeader(cursor));
    else if (cursor.accept("return")) builder.addReturn(readExpressionList(cursor));
    else if (CONDITIONS.has(keyword) || this.#isMatchClause()) this.#readCondition();
    else if (cursor.accept("for")) this.#readFor();
    else if (cursor.accept("with")) this.#readWith();
    else if (cursor.accept("except")) this.#readExcept();
    else if (token.indent !== -1 && cursor.accept("@")) this.#readDecorator();
    else if (cursor.accept("import")) readImport(cursor);
    else if (this.#startsStatement() && cursor.accept("from")) readFromImport(cursor);
    else if (cursor.accept("global") || cursor.accept("nonlocal")) this.#readOuterNames();
    else if (keyword === "type" && cursor.peek().kind === "name" && cursor.is("=", 2)) this.#readTypeAlias();
    else this.#note(readAssignment(cursor, this.#block.outerNames));
  }

  /** `from` is also in `raise a from b`. */
  #startsStatement(): boolean {
    const cursor = this.#cursor;
    return cursor.token.indent !== -1 || cursor.is(":", -1) || cursor.is(";", -1);
  }

  /** `match` and `case` are ordinary names, unless their line ends in a colon or is directly under a `match`. */
  #isMatchClause(): boolean {
    const cursor = this.#cursor;
    if (cursor.token.indent === -1 || !(cursor.is("match") || cursor.is("case"))) return false;
    if (this.#block.holdsCases) return true;
    let length = 1;
    while (cursor.peek(length).kind !== "end") length++;
    return cursor.is(":", length - 1);
  }

  #note(declarations: readonly Draft<Declaration>[]): void {
    const endLine = this.#cursor.peek(-1).line;
    for (const declaration of declarations) {
      if (endLine > declaration.line) declaration.endLine = endLine;
      if (this.#block.loopStarts) declaration.loopStarts = this.#block.loopStarts;
      this.#block.declared.push(declaration);
    }
  }

  #noteSkipped(): void {
    const { text, line } = this.#cursor.next();
    const skipped: SkippedCode = {
      scope: this.#cursor.builder.scope,
      text,
      line,
      loopStarts: this.#block.loopStarts,
    };
    this.#skipped.push(skipped);
    this.#block.declared.push(skipped);
  }

  #readCondition(): void {
    const cursor = this.#cursor;
    const keyword = cursor.next().text;
    // The condition is a part of the loop.
    const start = cursor.builder.order - 1;
    cursor.readUntil(":", () => readExpression(cursor));
    this.#openBlock();
    if (keyword === "while") this.#startLoop(start);
    if (keyword === "match") this.#block.holdsCases = true;
  }

  #startLoop(order: number): void {
    this.#block.loopStarts = [...(this.#block.loopStarts ?? []), order];
  }

  #readFor(): void {
    const cursor = this.#cursor;
    const target = readTarget(cursor);
    cursor.accept("in");
    const item = { item: readExpressionList(cursor) };
    this.#openBlock();
    const start = cursor.builder.order;
    this.#note(declareTarget(cursor.builder, target, item));
    this.#startLoop(start);
  }

  #readWith(): void {
    const cursor = this.#cursor;
    let value: Expression = null;
    if (cursor.is("(") && cursor.peek().line > cursor.token.line) cursor.next();
    cursor.readUntil(":", () => {
      if (!cursor.accept("as")) value = readExpression(cursor);
      else {
        const entered = { call: createMember(value, "__enter__") };
        this.#note(declareTarget(cursor.builder, readOneTarget(cursor), entered));
      }
    });
    this.#openBlock();
  }

  #readExcept(): void {
    const cursor = this.#cursor;
    const caught = readExpression(cursor);
    const isTuple = caught !== null && typeof caught === "object" && "tuple" in caught;
    const type = toType(isTuple ? { either: caught.tuple } : caught, cursor.builder);
    const target = cursor.accept("as") ? readOneTarget(cursor) : null;
    this.#openBlock();
    this.#note(declareTarget(cursor.builder, target, type));
  }

  #readDecorator(): void {
    const decorator = readExpression(this.#cursor);
    const isCall = decorator !== null && typeof decorator === "object" && "call" in decorator;
    this.#decorators.push(readLastName(isCall ? decorator.call : decorator) ?? "");
  }

  #readOuterNames(): void {
    const cursor = this.#cursor;
    while (cursor.token.kind === "name") {
      cursor.builder.use(cursor.token, "reference");
      this.#block.outerNames.add(cursor.next().text);
      cursor.accept(",");
    }
  }

  #readTypeAlias(): void {
    const cursor = this.#cursor;
    const name = cursor.peek();
    cursor.at += 3;
    cursor.builder.declare(name, { kind: "type-alias", value: readAnnotation(cursor) });
  }
}
