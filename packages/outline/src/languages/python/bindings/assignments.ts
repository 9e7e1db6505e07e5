import type { Declaration, Expression } from "@gromit/fact/internal";
import { matchAny } from "@gromit/text/internal";
import type { BindingsBuilder, DeclarationDetails, Draft } from "../../../bindings/builder.js";
import { readLastName, readTypeName } from "../../../bindings/expressions.js";
import { isTypeExpression, toType } from "./annotations.js";
import type { Cursor } from "./cursor.js";
import { readAnnotation, readExpressionList } from "./expressions.js";
import { declareTarget, isPlainTarget, readTarget, type Target } from "./targets.js";

/** A class attribute that one of these makes is a descriptor: an instance reads something else under its name. */
const DESCRIPTOR = matchAny([
  /(?:Field|Key|Column|Relation|[pP]roperty|Descriptor)$/,
  /^(?:relationship|mapped_column|field)$/,
]);

/** Reads an assignment or a plain expression, and gives the variables that it declares. */
export function readAssignment(cursor: Cursor, outerNames: ReadonlySet<string>): Draft<Declaration>[] {
  const { builder } = cursor;
  const start = cursor.at;
  const targets: Target[] = [];
  let type: Expression | undefined;
  for (let end = findTargetEnd(cursor); end !== undefined; end = findTargetEnd(cursor)) {
    if (isPlainTarget(cursor, end)) targets.push(readTarget(cursor));
    else readExpressionList(cursor);
    cursor.at = end;
    if (cursor.accept(":")) type = readAnnotation(cursor);
    cursor.accept("=");
  }
  const isAlias = cursor.is("TypeAlias", -2) && cursor.at - start > 2;
  const valueStart = cursor.at;
  const value = isAlias ? readAnnotation(cursor) : readExpressionList(cursor);
  if (cursor.tokens[start]?.text === "__all__") useExportedNames(cursor, start);

  const details: Partial<DeclarationDetails> = isAlias
    ? { kind: "type-alias" }
    : describeValue(cursor, { value, type, valueStart });
  return targets.flatMap((target) => {
    if (!target || !("name" in target) || target.of !== undefined || !outerNames.has(target.name.text))
      return declareTarget(builder, target, value, details);
    builder.use(target.name, "reference");
    builder.reassign(target.name, value);
    return [];
  });
}

function describeValue(
  cursor: Cursor,
  { value, type, valueStart }: { value: Expression; type?: Expression; valueStart: number },
): Partial<DeclarationDetails> {
  const { builder } = cursor;
  if (type) return { value: type, isTyped: true };
  const { kind } = builder.getScope();
  if (kind === "function") return {};
  const callee = value !== null && typeof value === "object" && "call" in value ? value.call : null;
  const maker = readLastName(callee) ?? "";
  if (isInEnum(builder)) return { value: { instance: { scope: builder.scope } } };
  if (maker === "TypeVar") return { kind: "type-parameter", value: findBound(cursor, valueStart) };
  if (isTypeExpression(value)) return { kind: "type-alias", value: toType(value, builder) };
  return kind === "type" && DESCRIPTOR.test(maker) ? { value: null } : {};
}

function isInEnum(builder: BindingsBuilder): boolean {
  const { bases = [] } = builder.getScope();
  return bases.some((base) => /(?:Enum|Flag|Choices)$/.test(readLastName(readTypeName(base)) ?? ""));
}

function findBound({ tokens, at }: Cursor, start: number): Expression {
  const written = tokens.slice(start, at);
  const place = written.findIndex(({ text }) => text === "bound");
  const isPlainName = place !== -1 && /^[,)]$/.test(written[place + 3]?.text ?? "");
  return isPlainName ? { instance: written[place + 2]?.text ?? null } : null;
}

/** The place of the `=` or the annotation's colon that ends a target which starts here. */
function findTargetEnd({ tokens, at }: Cursor): number | undefined {
  let depth = 0;
  for (let place = at; ; place++) {
    const token = tokens[place];
    if (!token || token.kind === "end" || (token.kind === "name" && token.text === "lambda"))
      return undefined;
    if (token.kind !== "symbol") continue;
    const { text } = token;
    if (text === "(" || text === "[" || text === "{") depth++;
    else if (text === ")" || text === "]" || text === "}") depth--;
    else if (depth === 0 && text === ";") return undefined;
    else if (depth === 0 && (text === "=" || text === ":")) return place;
  }
}

/** The strings of `__all__` export the names that they spell. */
function useExportedNames({ tokens, at, builder }: Cursor, start: number): void {
  for (const token of tokens.slice(start, at)) {
    if (token.kind !== "string") continue;
    builder.see(token);
    builder.use(token, "export");
  }
}
