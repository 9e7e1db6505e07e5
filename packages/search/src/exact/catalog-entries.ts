// Reads a catalog of messages by its lines, which serves every format that has one entry to a line.
import { matchOneWord } from "@gromit/text/internal";

// bounded input: a line has 600 characters at most
const ENTRY = /^\s*(?:"([^"\\]+)"|'([^'\\]+)'|([\w.-]+)) ?[:=] *(.*)/;
// bounded input: as above
const XML_ENTRY = /<string name="([\w.]+)"[^>]*>(.*)<\/string>/;
const INLINE_TABLE = /^\{ ?["']/;
const TOML_TABLE = /^\[([\w.-]{1,200})\]/;
/** Code names the table that has these: a text's plural forms, or the text beside its description. */
const FORM_OF_TEXT = matchOneWord("message defaultMessage zero one two few many other");
const PLURAL_ENDING = /_(?:zero|one|two|few|many|other|plural)$/;

export function readEntry(line: string): { key: string; text: string } | undefined {
  const [, name, content = ""] = XML_ENTRY.exec(line) ?? [];
  if (name !== undefined) return { key: name, text: content };
  const [, inQuotes, inApostrophes, bare, value = ""] = ENTRY.exec(line) ?? [];
  const key = inQuotes ?? inApostrophes ?? bare;
  const text = INLINE_TABLE.test(value) ? "" : value.trimEnd().replace(/^["']|["'][,;]?$/g, "");
  return key === undefined ? undefined : { key, text };
}

/** The ways in which code may name an entry, likeliest first. Each is its key, after those of the tables that it is in. */
export function listKeyPaths(lines: readonly string[], line: number): string[][] {
  const path = [...readTomlTable(lines, line), ...readIndentedKeys(lines, line)];
  const [tables, key = ""] = [path.slice(0, -1), path.at(-1)];
  if (tables.length > 0 && FORM_OF_TEXT.test(key)) return [path, tables];
  return PLURAL_ENDING.test(key) ? [path, [...tables, key.replace(PLURAL_ENDING, "")]] : [path];
}

function readIndentedKeys(lines: readonly string[], line: number): string[] {
  const keys: string[] = [];
  let depth = Number.POSITIVE_INFINITY;
  for (let at = line - 1; at >= 0 && depth > 0; at--) {
    const indent = lines[at]?.search(/\S/) ?? -1;
    if (indent === -1 || indent >= depth || lines[at]?.[indent] === "#") continue;
    const key = readEntry(lines[at] ?? "")?.key;
    if (key === undefined) break;
    keys.unshift(key);
    depth = indent;
  }
  return keys;
}

function readTomlTable(lines: readonly string[], line: number): string[] {
  const header = lines.slice(0, line).findLast((text) => TOML_TABLE.test(text));
  return TOML_TABLE.exec(header ?? "")?.[1]?.split(".") ?? [];
}
