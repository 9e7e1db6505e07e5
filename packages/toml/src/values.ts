import { isDeepStrictEqual } from "node:util";
import { parse, stringify } from "smol-toml";
import type { TomlKey, TomlTable } from "./contract.js";

const parseToml = (toml: string) => parse(toml, { integersAsBigInt: "asNeeded" });

const asTable = (value: unknown) => (typeof value === "object" && value !== null ? value : {}) as TomlTable;

export function readValue(toml: string, key: TomlKey): unknown {
  return key.reduce<unknown>((outer, name) => asTable(outer)[name], parseToml(toml));
}

/** A document that states only this value. */
export function formatValue(key: TomlKey, value: unknown): string {
  const document = key.reduceRight((inner, name) => ({ [name]: inner }), value);
  return `${stringify(document).trim()}\n`;
}

/** Whether two documents hold the same data, apart from what is at `key`. */
export function isSameOutside(key: TomlKey, before: string, after: string): boolean {
  return isDeepStrictEqual(clearValue(parseToml(before), key), clearValue(parseToml(after), key));
}

function clearValue(value: unknown, [name, ...rest]: TomlKey): TomlTable | undefined {
  if (name === undefined) return undefined;
  const table = asTable(value);
  return { ...table, [name]: clearValue(table[name], rest) };
}
