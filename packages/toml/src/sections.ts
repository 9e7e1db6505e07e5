import { parseTOML } from "toml-eslint-parser";
import type { TomlKey } from "./contract.js";

/** The whole lines from a table's header to its last value. Comments after that belong to what follows. */
export interface Section {
  /** The table's full key, with a number for its position in an array of tables. */
  readonly key: readonly (string | number)[];
  readonly start: number;
  readonly end: number;
}

/** The sections of the table at `key` and of those inside it, in order. The last line must be ended. */
export function findSections(toml: string, key: TomlKey): Section[] {
  const [document] = parseTOML(toml, { tomlVersion: "1.1" }).body;
  return document.body
    .filter((node) => node.type === "TOMLTable")
    .filter((table) => key.every((name, depth) => table.resolvedKey[depth] === name))
    .map(({ resolvedKey, range: [start, end] }) => ({
      key: resolvedKey,
      start: toml.lastIndexOf("\n", start) + 1,
      end: toml.indexOf("\n", end) + 1,
    }));
}

/** Each takes the blank line above it along, so that removing a section undoes `appendSections`. */
export function removeSections(toml: string, sections: readonly Section[]): string {
  let kept = "";
  let position = 0;
  for (const { start, end } of sections) {
    const followsBlankLine = toml.endsWith("\n\n", start);
    kept += toml.slice(position, followsBlankLine ? start - 1 : start);
    position = end;
  }
  return kept + toml.slice(position);
}

export function appendSections(toml: string, texts: readonly string[]): string {
  return [toml, ...texts].filter((text) => text !== "").join("\n");
}
