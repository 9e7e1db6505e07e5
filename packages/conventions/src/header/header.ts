import { createRequire } from "node:module";
import { type Header, readLines, type Value } from "./read-lines.js";

export type { Header, Value };

const BLOCK = /^\s*?---[ \t]*\n((?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const KEY_LINE = /^["']?[\w-]+["']?[ \t]*:/m;
/** Blocks of text, lines that run on, escapes, anchors, quoted keys and maps. All else reads alike line by line. */
const ONLY_YAML = /:[ \t]+[|>&]|^[ \t]+[^\s#-]|\\|''|^["'{]/m;
const MAX_LENGTH = 32_000;

/** Only a block at the very start is a header. Later `---` lines are text. */
export function splitHeader(
  content: string,
  { isSecond = false } = {},
): { header?: Header; source: string; body: string } {
  const text = content.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const [block, source = ""] = BLOCK.exec(text.slice(0, MAX_LENGTH)) ?? [];
  // Prose between two horizontal rules has no keys.
  if (!block || !(KEY_LINE.test(source) || /^(?:#.*)?$/.test(source.trim())))
    return { source: "", body: text };

  const header = (ONLY_YAML.test(source) && readYaml(source)) || readLines(source);
  const body = text.slice(block.length);
  // Cursor's editor puts a blank header of its own above one that was pasted in.
  const isBlank = [...header.values()].every((value) => value === "" || value === "false");
  const second = isBlank && !isSecond ? splitHeader(body, { isSecond: true }) : undefined;
  return second?.header?.size ? second : { header, source, body };
}

/** Undefined unless it is a valid YAML map. The parser is loaded late, as it takes longer than a hook may. */
export function readYaml(source: string): Header | undefined {
  const yaml: typeof import("yaml") = createRequire(import.meta.url)("yaml");
  try {
    const document = yaml.parseDocument(source, { schema: "failsafe" });
    if (document.errors.length + document.warnings.length > 0) return undefined;
    const entries = Object.entries(document.toJS() ?? {});
    return new Map(
      entries.map(([key, value]): [string, Value] => {
        if (Array.isArray(value)) return [key, value.filter((item) => typeof item === "string")];
        return [key, typeof value === "string" && !/^(?:null|~)$/.test(value) ? value.trim() : ""];
      }),
    );
  } catch {
    // As for a bare `*.ts`, which YAML takes for an alias.
    return undefined;
  }
}

/** People type `alwaysapply` and `always_apply`. */
export function getHeaderValue(header: Header, key: string | undefined): Value | undefined {
  const plain = (name: string) => name.toLowerCase().replace(/[_-]/g, "");
  return key === undefined
    ? undefined
    : (header.get(key) ?? [...header].find(([name]) => plain(name) === plain(key))?.[1]);
}

export function getHeaderText(header: Header, key: string | undefined): string {
  return [getHeaderValue(header, key) ?? []].flat().join(", ");
}
