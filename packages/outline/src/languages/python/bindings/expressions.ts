import type { Expression, NameUse } from "@gromit/fact/internal";
import type { Draft } from "../../../bindings/builder.js";
import {
  createEither,
  createInstance,
  createList,
  createMember,
  limitChain,
  NO_VALUE,
  readLastName,
} from "../../../bindings/expressions.js";
import { subscripts, toType } from "./annotations.js";
import { Cursor } from "./cursor.js";
import { declareTarget, readTarget } from "./targets.js";
import { listInterpolations, type Token, tokenize } from "./tokens.js";

const PREFIXES = new Set("not await - + ~ * **".split(" "));
const OPERATORS = new Set("+ - * / // % ** @ & ^ << >> < > <= >= == != in is not".split(" "));
/** What these join is one of their operands. In an annotation, that holds for `|` too. */
const CHOICES = new Set(["or", "and", "|"]);
const NOT_OPERANDS = new Set("and as async else for from if import in is or".split(" "));
/** Their strings are values, even in an annotation. */
const HOLD_VALUES = new Set(["Literal", "Annotated"]);
/** Each gives the items of its first argument. */
const COLLECTORS = new Set("frozenset iter list reversed set sorted tuple".split(" "));
const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };

/** Several, with commas between them, are a tuple. */
export function readExpressionList(cursor: Cursor): Expression {
  const first = readExpression(cursor);
  if (!cursor.is(",")) return first;
  const tuple = [first];
  while (cursor.accept(",")) tuple.push(readExpression(cursor));
  return { tuple };
}

export function readAnnotation(cursor: Cursor): Expression {
  cursor.isInAnnotation = true;
  const annotation = readExpression(cursor);
  cursor.isInAnnotation = false;
  return toType(annotation, cursor.builder);
}

export function readExpression(cursor: Cursor): Expression {
  if (cursor.accept("lambda")) return readLambda(cursor);
  if (cursor.is(":=", 1)) return readNamedExpression(cursor);
  if (cursor.accept("yield")) {
    readYield(cursor);
    return null;
  }
  const value = readOperations(cursor);
  if (!cursor.accept("if")) return value;
  readOperations(cursor);
  return cursor.accept("else") ? createEither([value, readExpression(cursor)]) : value;
}

function readYield(cursor: Cursor): void {
  const { builder } = cursor;
  const isDelegated = cursor.accept("from");
  const value = readExpression(cursor);
  const enclosing = builder.findEnclosing("function");
  if (enclosing === undefined || !builder.getScope(enclosing).isFixture) builder.addReturn(createList(value));
  else builder.addReturn(isDelegated ? { item: value } : value);
}

function readOperations(cursor: Cursor): Expression {
  let value = readOperand(cursor);
  let options: Expression[] | undefined;
  for (;;) {
    const { kind, text } = cursor.token;
    const isChoice = CHOICES.has(text);
    if ((kind !== "symbol" && kind !== "name") || !(isChoice || OPERATORS.has(text))) break;
    cursor.next();
    if (text === "not") cursor.accept("in");
    const operand = readOperand(cursor);
    if (isChoice) {
      options ??= [value];
      options.push(operand);
    } else if (options) options[options.length - 1] = null;
    else value = null;
  }
  return options ? createEither(options) : value;
}

function readOperand(cursor: Cursor): Expression {
  const { kind, text } = cursor.token;
  if (text === "lambda" && kind === "name") return readExpression(cursor);
  if ((kind !== "symbol" && kind !== "name") || !PREFIXES.has(text)) return readChain(cursor);
  cursor.next();
  const operand = readOperand(cursor);
  return text === "await" ? operand : null;
}

/** A name or a literal, and then each member, call and subscript that follows it. */
function readChain(cursor: Cursor): Expression {
  const { builder } = cursor;
  const kind = cursor.isInAnnotation ? "type" : "reference";
  const isName = cursor.token.kind === "name" && !isKeyword(cursor.token.text);
  let lastUse: Draft<NameUse> | undefined = isName ? builder.use(cursor.token, kind) : undefined;
  let value = isName ? cursor.next().text : readLiteral(cursor);

  for (;;) {
    if (cursor.is(".") && cursor.peek().kind === "name") {
      cursor.next();
      lastUse = builder.use(cursor.token, kind, limitChain(value));
      value = createMember(value, cursor.next().text);
      continue;
    }
    if (cursor.is("(")) {
      if (lastUse) lastUse.kind = "call";
      value = readCall(cursor, value);
    } else if (cursor.is("[")) value = readSubscript(cursor, value);
    else return value;
    lastUse = undefined;
  }
}

function isKeyword(word: string): boolean {
  return word === "None" || word === "True" || word === "False" || NOT_OPERANDS.has(word);
}

function readLiteral(cursor: Cursor): Expression {
  const { kind, text } = cursor.token;
  if (kind === "string" || kind === "fstring") return readStrings(cursor);
  if (kind === "symbol" && CLOSERS[text]) return readCollection(cursor);
  if (cursor.accept("None") || cursor.accept("...")) return NO_VALUE;
  if (cursor.accept("True") || cursor.accept("False")) return { builtin: "bool" };
  if (kind !== "number" && !(text === "." && cursor.peek().kind === "number")) return null;
  while (cursor.token.kind === "number" || cursor.is(".")) cursor.next();
  return { builtin: "number" };
}

function readStrings(cursor: Cursor): Expression {
  if (cursor.isInAnnotation) return readQuotedType(cursor, cursor.next());
  while (cursor.token.kind === "string" || cursor.token.kind === "fstring") {
    const { kind, text, line } = cursor.next();
    if (kind === "string") continue;
    for (const { code, linesDown } of listInterpolations(text))
      readExpressionList(openInner(cursor, code, line + linesDown));
  }
  return { builtin: "str" };
}

function readQuotedType(cursor: Cursor, { text, line }: Token): Expression {
  const inner = openInner(cursor, text, line);
  inner.isInAnnotation = true;
  return readExpression(inner);
}

/** For code inside a string. The brackets let it span lines. */
function openInner({ builder }: Cursor, code: string, line: number): Cursor {
  const inner = new Cursor(tokenize(`(${code})`, line), builder);
  seeNames(inner);
  inner.next();
  return inner;
}

export function seeNames({ tokens, builder }: Cursor): void {
  for (const token of tokens) if (token.kind === "name") builder.see(token);
}

function readCollection(cursor: Cursor): Expression {
  const { text: opener, firstFor } = cursor.token;
  const isParenthesis = opener === "(" && firstFor === -1;
  const items = readBracketed(cursor, () => readEntry(cursor));
  if (opener === "{") return { builtin: "dict", typeArguments: [null, null] };
  // Anything may be added to a list that is written out.
  if (!isParenthesis) return createList(firstFor === -1 ? null : (items[0] ?? null));
  return items.length === 1 && !cursor.is(",", -2) ? (items[0] ?? null) : { tuple: items };
}

/** An item, a key with its value, or a slice. */
function readEntry(cursor: Cursor): Expression {
  const value = readExpression(cursor);
  if (!cursor.is(":")) return value;
  while (cursor.accept(":")) readExpression(cursor);
  return null;
}

function readBracketed(cursor: Cursor, readItem: () => Expression): Expression[] {
  const { text, firstFor } = cursor.next();
  const closer = CLOSERS[text] ?? ")";
  if (firstFor !== -1) return [readComprehension(cursor, { firstFor, closer, readItem })];
  const items: Expression[] = [];
  cursor.readUntil(closer, () => items.push(readItem()));
  return items;
}

/** Its loops run before its first expression, so they are read first. */
function readComprehension(
  cursor: Cursor,
  { firstFor, closer, readItem }: { firstFor: number; closer: string; readItem: () => Expression },
): Expression {
  const { builder } = cursor;
  const start = cursor.at;
  const scope = builder.addScope({ kind: "block" });
  cursor.at = firstFor;
  let isFirstLoop = true;
  cursor.readUntil(closer, () => {
    if (cursor.accept("if")) builder.inScope(scope, () => readOperations(cursor));
    if (!cursor.accept("for")) return;
    const target = builder.inScope(scope, () => readTarget(cursor));
    cursor.accept("in");
    // The first loop's source stands outside, where it can see a class's own names.
    builder.inScope(isFirstLoop ? builder.scope : scope, () =>
      declareTarget(builder, target, { item: readOperations(cursor) }, { scope }),
    );
    isFirstLoop = false;
  });
  const end = cursor.at;
  cursor.at = start;
  const item = builder.inScope(scope, readItem);
  cursor.at = end;
  return { call: { scope: builder.addScope({ kind: "function", parent: scope, result: item }) } };
}

function readSubscript(cursor: Cursor, of: Expression): Expression {
  const wasInAnnotation = cursor.isInAnnotation;
  if (HOLD_VALUES.has(readLastName(of) ?? "")) cursor.isInAnnotation = false;
  let isSlice = false;
  const keys = readBracketed(cursor, () => {
    const key = readExpression(cursor);
    isSlice ||= cursor.is(":");
    while (cursor.accept(":")) readExpression(cursor);
    return key;
  });
  cursor.isInAnnotation = wasInAnnotation;
  if (isSlice) return of;
  const element = { element: limitChain(of) };
  subscripts.set(element, keys);
  return element;
}

function readCall(cursor: Cursor, callee: Expression): Expression {
  const { builder, isInAnnotation } = cursor;
  const name = readLastName(callee);
  const isGenerator = cursor.token.firstFor !== -1;
  let position = 0;
  const [first = null, second = null] = readBracketed(cursor, () => {
    const keyword = cursor.token.kind === "name" && cursor.is("=", 1) ? cursor.next() : undefined;
    if (keyword && cursor.accept("=")) builder.use(keyword, "key", createInstance(limitChain(callee)));
    const isType = name === "cast" ? position++ === 0 : name === "TypeVar" && keyword?.text === "bound";
    cursor.isInAnnotation = isType;
    return readExpression(cursor);
  });
  cursor.isInAnnotation = isInAnnotation;

  if (name === "cast") return toType(first, builder);
  if (callee === "isinstance" && typeof first === "string") narrow(cursor, first, second);
  if (typeof callee !== "string") return { call: callee };
  const item = isGenerator ? first : { item: first };
  if (COLLECTORS.has(callee)) return createList(item);
  if (callee === "next") return item;
  if (callee === "enumerate") return createList({ tuple: [{ builtin: "number" }, item] });
  const owner = callee === "super" ? builder.findEnclosing("type", "interface") : undefined;
  return owner === undefined ? { call: callee } : { super: owner };
}

function narrow({ builder, token }: Cursor, name: string, types: Expression): void {
  const isTuple = types !== null && typeof types === "object" && "tuple" in types;
  const value = toType(isTuple ? { either: types.tuple } : types, builder);
  builder.declare({ text: name, line: token.line }, { kind: "narrowing", value });
}

function readNamedExpression(cursor: Cursor): Expression {
  const { builder } = cursor;
  const name = cursor.next();
  cursor.next();
  const value = readExpression(cursor);
  // It belongs to the function, even from inside a comprehension.
  const scope = builder.findEnclosing("function", "namespace");
  builder.declare(name, { kind: "variable", value, scope, isOrdered: true });
  return value;
}

function readLambda(cursor: Cursor): Expression {
  const { builder } = cursor;
  const scope = builder.addScope({ kind: "function" });
  cursor.readUntil(":", () => {
    if (cursor.token.kind !== "name") return;
    builder.declare(cursor.next(), { kind: "variable", value: null, scope });
    if (cursor.accept("=")) readExpression(cursor);
  });
  builder.inScope(scope, () => builder.addReturn(readExpression(cursor)));
  return { scope };
}
