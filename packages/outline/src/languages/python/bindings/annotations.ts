import type { Expression } from "@gromit/fact/internal";
import type { BindingsBuilder } from "../../../bindings/builder.js";
import {
  createEither,
  createInstance,
  createList,
  NO_VALUE,
  readLastName,
} from "../../../bindings/expressions.js";

/** These say something of the type inside them, and leave its members as they are. */
const WRAPPERS = new Set(
  "Annotated Awaitable ClassVar Final InitVar Mapped NotRequired Optional ReadOnly Required".split(" "),
);
const ANYTHING = new Set(["Any", "object", "TypeAlias", "Final"]);

/** What stood between the brackets of `a[…]`. Only the use that is made of it shows whether it is a type. */
export const subscripts = new WeakMap<object, readonly Expression[]>();

/** Turns an annotation, as it reads when taken for a value, into a value of that type. */
export function toType(annotation: Expression, builder: BindingsBuilder): Expression {
  if (annotation === null || typeof annotation === "string" || "member" in annotation)
    return toNamedType(annotation, builder);
  if ("either" in annotation) return createEither(annotation.either.map((each) => toType(each, builder)));
  if ("element" in annotation) return toGenericType(annotation.element, subscripts.get(annotation), builder);
  return null;
}

function toNamedType(type: Expression, builder: BindingsBuilder): Expression {
  const name = readLastName(type) ?? "";
  const owner = name === "Self" ? builder.findEnclosing("type", "interface") : undefined;
  if (owner !== undefined) return { self: owner };
  return ANYTHING.has(name) ? null : createInstance(type);
}

function toGenericType(
  type: Expression,
  written: readonly Expression[] = [],
  builder: BindingsBuilder,
): Expression {
  const name = readLastName(type) ?? "";
  const types = written.map((each) => toType(each, builder));
  const [first = null] = types;
  if (WRAPPERS.has(name)) return first;
  switch (name) {
    case "Union":
      return createEither(types);
    case "type":
    case "Type":
      return written[0] ?? null;
    case "Coroutine":
      return types.at(-1) ?? null;
    case "Generator":
    case "AsyncGenerator":
      return createList(first);
    case "tuple":
    case "Tuple":
      return types.at(-1) === NO_VALUE ? createList(first) : { tuple: types };
    case "Callable":
      return { scope: builder.addScope({ kind: "function", result: types.at(-1) ?? null }) };
    default:
      return createInstance(type, types);
  }
}

/** Whether a value that is assigned to a name, as in `Key = Union[A, B]`, can only be meant as a type. */
export function isTypeExpression(value: Expression): boolean {
  if (value === null || typeof value === "string" || !("element" in value)) return false;
  return /^(?:[A-Z][a-z]|(?:list|dict|set|tuple|type)$)/.test(readLastName(value.element) ?? "");
}
