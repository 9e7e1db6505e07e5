import type { Declaration, Expression } from "@gromit/fact/internal";
import type { Draft } from "../../../bindings/builder.js";
import { createEither, readLastName } from "../../../bindings/expressions.js";
import { subscripts, toType } from "./annotations.js";
import type { Cursor } from "./cursor.js";
import { readAnnotation, readExpression } from "./expressions.js";

export interface Header {
  readonly scope: number;
  readonly declaration: Draft<Declaration>;
}

/** Reading such a method calls it. */
const PROPERTY = /property$|^(?:setter|getter|deleter|reify)$/i;
const GENERATOR = /(?:Generator|Iterator|Iterable)$/;
const TAKES_CLASS = new Set(["__new__", "__init_subclass__", "__class_getitem__"]);
const GENERIC_BASES = new Set(["Generic", "Protocol"]);

/** After `def`, up to its colon. `decorators` are their last names. */
export function readFunctionHeader(cursor: Cursor, decorators: readonly string[]): Header {
  const { builder } = cursor;
  const name = cursor.next();
  const isFixture = decorators.includes("fixture");
  const scope = builder.addScope({ kind: "function", name: name.text, ...(isFixture && { isFixture }) });
  readTypeParameters(cursor, scope);

  // pytest gives each parameter of these the fixture of its name.
  const takesFixtures = name.text.startsWith("test") || isFixture;
  let receiver = findReceiver(cursor, name.text, decorators);
  cursor.accept("(");
  cursor.readUntil(")", () => {
    const isRest = cursor.accept("*") || cursor.accept("**");
    if (cursor.token.kind !== "name") return;
    const parameter = cursor.next();
    const type = cursor.accept(":") ? readAnnotation(cursor) : null;
    const hasDefault = cursor.accept("=");
    if (hasDefault) readExpression(cursor);
    const supplied = takesFixtures && !hasDefault ? { fixture: parameter.text, takenBy: scope } : null;
    const value = isRest ? { builtin: "list", typeArguments: [null, type] } : (receiver ?? type ?? supplied);
    builder.declare(parameter, { kind: "variable", value, scope, ...(type !== null && { isTyped: true }) });
    if (takesFixtures && !receiver) builder.use(parameter, "reference").isLoose = true;
    receiver = undefined;
  });
  const result = cursor.accept("->") ? readAnnotation(cursor) : undefined;
  if (result !== undefined && !(isFixture && mayBeGenerator(result))) builder.getScope(scope).result = result;
  bindTypeParameters(cursor, scope);

  const isProperty = decorators.some((decorator) => PROPERTY.test(decorator));
  const isAccessor = decorators.includes("setter") || decorators.includes("deleter");
  const value = isAccessor ? createEither([]) : isProperty ? { call: { scope } } : { scope };
  return { scope, declaration: builder.declare(name, { kind: "function", value, isOrdered: true }) };
}

/** A fixture that yields is declared to give a generator, but its tests get what it yields. */
function mayBeGenerator(type: Expression): boolean {
  if (type === null || typeof type === "string") return false;
  return "builtin" in type || ("instance" in type && GENERATOR.test(readLastName(type.instance) ?? ""));
}

/** What a method's first parameter is. */
function findReceiver(
  { builder }: Cursor,
  name: string,
  decorators: readonly string[],
): Expression | undefined {
  const { kind } = builder.getScope();
  if ((kind !== "type" && kind !== "interface") || decorators.includes("staticmethod")) return undefined;
  const takesClass = TAKES_CLASS.has(name) || decorators.some((each) => /^class(?:only)?[mp]/.test(each));
  return takesClass ? { scope: builder.scope } : { self: builder.scope };
}

/** After `class`, up to its colon. */
export function readClassHeader(cursor: Cursor): Header {
  const { builder } = cursor;
  const name = cursor.next();
  const scope = builder.addScope({ kind: "type", name: name.text });
  readTypeParameters(cursor, scope);
  if (cursor.accept("(")) cursor.readUntil(")", () => readBase(cursor, scope));
  bindTypeParameters(cursor, scope);
  return { scope, declaration: builder.declare(name, { kind: "type", value: { scope }, isOrdered: true }) };
}

function readBase(cursor: Cursor, index: number): void {
  const { builder } = cursor;
  const isKeyword = cursor.is("=", 1);
  const isMetaclass = isKeyword && cursor.is("metaclass");
  if (isKeyword) cursor.at += 2;
  const base = readExpression(cursor);
  // A class has the methods of its metaclass.
  if (isMetaclass && readLastName(base) !== "ABCMeta") builder.addBases([toType(base, builder)], index);
  if (isKeyword || base === "object") return;

  const scope = builder.getScope(index);
  const isGeneric = base !== null && typeof base === "object" && "element" in base;
  const name = readLastName(isGeneric ? base.element : base) ?? "";
  if (name === "Protocol") scope.kind = "interface";
  if (!GENERIC_BASES.has(name)) builder.addBases([toType(base, builder)], index);
  else if (isGeneric)
    scope.typeParameters = (subscripts.get(base) ?? []).map((each) => readLastName(each) ?? "");
  builder.markLastUse(name, "extends");
}

/** A heading is read in the scope around it, but sees its own type parameters. */
function bindTypeParameters({ builder }: Cursor, scope: number): void {
  const { typeParameters = [], order = 0 } = builder.getScope(scope);
  for (const name of typeParameters) builder.moveUses(name, order, scope);
}

function readTypeParameters(cursor: Cursor, scope: number): void {
  if (!cursor.accept("[")) return;
  const { builder } = cursor;
  const names: string[] = [];
  cursor.readUntil("]", () => {
    if (cursor.token.kind !== "name") return;
    const name = cursor.next();
    names.push(name.text);
    const value = cursor.accept(":") ? readAnnotation(cursor) : null;
    builder.declare(name, { kind: "type-parameter", value, scope });
  });
  builder.getScope(scope).typeParameters = names;
}
