// Reads parsed JSON, YAML or TOML, whose shape is not known.
import type { KeyPath, Table } from "./contract.js";

export function getTable(value: unknown, ...keys: KeyPath): Table {
  const found = getValue(value, ...keys);
  return typeof found === "object" && found !== null ? (found as Table) : {};
}

export function getText(value: unknown, ...keys: KeyPath): string | undefined {
  const found = getValue(value, ...keys);
  return typeof found === "string" && found.trim() !== "" ? found.trim() : undefined;
}

/** Every string at or below the keys. */
export function getTexts(value: unknown, ...keys: KeyPath): string[] {
  const found = getValue(value, ...keys);
  return typeof found === "string"
    ? [found]
    : Object.values(getTable(found)).flatMap((item) => getTexts(item));
}

export function getValue(value: unknown, ...keys: KeyPath): unknown {
  return keys.reduce<unknown>(
    (inner, key) =>
      typeof inner === "object" && inner && Object.hasOwn(inner, key) ? (inner as Table)[key] : undefined,
    value,
  );
}
