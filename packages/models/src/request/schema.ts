import * as z from "zod";
import type { JsonSchema } from "../contract.js";

/** With a pattern or a long length that it can't compile, llama-server silently drops the whole schema. */
const FRAGILE = ["$schema", "pattern", "format", "minLength", "maxLength", "propertyNames"];
const BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"];
const MOST = { bound: 1e9, items: 100 };
/** Keywords that hold a schema or a list of them, and those that hold them by name. */
const INNER = ["items", "prefixItems", "anyOf", "oneOf", "allOf", "not", "additionalProperties"];
const NAMED = ["properties", "$defs", "definitions"];

export const isZod = (schema: z.ZodType | JsonSchema): schema is z.ZodType => "_zod" in schema;
const isSchema = (value: unknown): value is JsonSchema => typeof value === "object" && value !== null;

export function toJsonSchema(schema: z.ZodType | JsonSchema): JsonSchema {
  if (!isZod(schema)) return schema;
  return z.toJSONSchema(schema, {
    io: "input",
    unrepresentable: "any",
    override({ jsonSchema }) {
      if (jsonSchema.properties) jsonSchema.additionalProperties ??= false;
    },
  });
}

/** Leaves what every provider understands. What is left out is still checked in the reply. */
export function plainSchema(schema: JsonSchema): JsonSchema {
  const inner = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(inner) : isSchema(value) ? plainSchema(value) : value;
  const entries = Object.entries(schema).flatMap(([key, value]): [string, unknown][] => {
    if (FRAGILE.includes(key) || (BOUNDS.includes(key) && Math.abs(Number(value)) > MOST.bound)) return [];
    if (key === "maxItems" && Number(value) > MOST.items) return [];
    // Gemini would make a string of a numeric constant.
    if (key === "const" && typeof value === "number")
      return BOUNDS.slice(0, 2).map((bound) => [bound, value]);
    // zod writes a discriminated union as `oneOf`, which OpenAI refuses.
    if (INNER.includes(key)) return [[key === "oneOf" ? "anyOf" : key, inner(value)]];
    if (!NAMED.includes(key) || !isSchema(value)) return [[key, value]];
    return [[key, Object.fromEntries(Object.entries(value).map(([name, each]) => [name, inner(each)]))]];
  });
  return Object.fromEntries(entries);
}

/** A strict mode refuses a schema with an optional field, or an object that is open to others. */
export function isStrict(schema: unknown): boolean {
  if (Array.isArray(schema)) return schema.every(isStrict);
  if (!isSchema(schema)) return true;
  const { type, properties = {}, required, additionalProperties } = schema;
  const fields = Object.keys(properties as object);
  const isClosed =
    additionalProperties === false && fields.every((field) => [required].flat().includes(field));
  if (Object.keys(schema).length === 0 || (type === "object" && !isClosed)) return false;
  return isStrict([
    ...INNER.map((key) => schema[key]),
    ...NAMED.map((key) => Object.values(schema[key] ?? {})),
  ]);
}
