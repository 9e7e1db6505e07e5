// Reads parsed JSON, YAML or TOML, whose shape is not known.
import type { KeyPath, Table } from "./contract.js";

export function tableAt(value: unknown, ...keys: KeyPath): Table {
  const found = valueAt(value, ...keys);
  return typeof found === "object" && found !== null ? (found as Table) : {};
}

export function textAt(value: unknown, ...keys: KeyPath): string | undefined {
  const found = valueAt(value, ...keys);
  return typeof found === "string" && found.trim() !== "" ? found.trim() : undefined;
}

/** Every string at or below the keys. */
export function textsAt(value: unknown, ...keys: KeyPath): string[] {
  const found = valueAt(value, ...keys);
  return typeof found === "string" ? [found] : Object.values(tableAt(found)).flatMap((item) => textsAt(item));
}

export function valueAt(value: unknown, ...keys: KeyPath): unknown {
  return keys.reduce<unknown>(
    (inner, key) =>
      typeof inner === "object" && inner && Object.hasOwn(inner, key) ? (inner as Table)[key] : undefined,
    value,
  );
}
