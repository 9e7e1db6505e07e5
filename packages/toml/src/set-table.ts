import { isDeepStrictEqual } from "node:util";
import type { TomlKey, TomlTable } from "./contract.js";
import { appendSections, findSections, removeSections } from "./sections.js";
import { formatValue, isSameOutside, readValue } from "./values.js";

interface Edit {
  readonly text: string;
  /** What the text should now hold at the edited key. */
  readonly expected: unknown;
}

/**
 * Replaces a table and those inside it, or adds it at the end. With no values, removes it.
 * Undefined if that can't be done safely.
 */
export function setTable(toml: string, key: TomlKey, values: TomlTable | undefined): string | undefined {
  return editSafely(toml, key, (text) => {
    const sections = findSections(text, key);
    if (!values) return { text: removeSections(text, sections), expected: undefined };

    const written = formatValue(key, values);
    const expected = readValue(written, key);
    const [first, ...others] = sections;
    if (!first) return { text: appendSections(text, [written]), expected };
    const below = removeSections(text, others).slice(first.end);
    return { text: text.slice(0, first.start) + written + below, expected };
  });
}

/**
 * Makes an array of tables hold these. One that is there already keeps its text and its place, and the
 * others are added at the end. Undefined if that can't be done safely.
 */
export function setTableArray(toml: string, key: TomlKey, tables: readonly object[]): string | undefined {
  return editSafely(toml, key, (text) => {
    // Written and read back, so that they compare equal to what the file holds.
    const missing = tables.flatMap((table) => readList(formatValue(key, [table]), key));
    const kept = new Map<unknown, unknown>();
    for (const [position, table] of readList(text, key).entries()) {
      const match = missing.findIndex((wanted) => isDeepStrictEqual(wanted, table));
      if (match === -1) continue;
      kept.set(position, table);
      missing.splice(match, 1);
    }

    const unwanted = findSections(text, key).filter((section) => !kept.has(section.key[key.length]));
    const added = missing.map((table) => formatValue(key, [table]));
    return {
      text: appendSections(removeSections(text, unwanted), added),
      expected: tables.length > 0 ? [...kept.values(), ...missing] : undefined,
    };
  });
}

function readList(toml: string, key: TomlKey): unknown[] {
  return [readValue(toml, key) ?? []].flat();
}

/** Gives the edited text only if it holds what was meant, and nothing else reads differently. */
function editSafely(toml: string, key: TomlKey, edit: (text: string) => Edit): string | undefined {
  try {
    const { text, expected } = edit(toml === "" || toml.endsWith("\n") ? toml : `${toml}\n`);
    const isRight = isDeepStrictEqual(readValue(text, key), expected) && isSameOutside(key, toml, text);
    return isRight ? text : undefined;
  } catch {
    // The text before or after is not valid, as when a header adds to an inline table.
    return undefined;
  }
}
