const NAME = /"[^"]*"|'[^']*'|[\w-]+/g;
const HEADER = /^\s*(\[\[?)((?:"[^"]*"|'[^']*'|[\w. \t-])+)\]\]?\s*(?:#|$)/;
const KEY = /^((?:"[^"]*"|'[^']*'|[\w.\s-])+)=/;

const namesIn = (dotted: string) =>
  (dotted.match(NAME) ?? []).map((name) => name.replace(/^["']|["']$/g, ""));

/** The line of valid TOML that states a key, or else the table that should. Parsers keep no positions. */
export function lineOfTomlKey(toml: string, key: readonly PropertyKey[]): number | undefined {
  const counts = new Map<string, number>();
  let table: string[] = [];
  let best = { depth: 0, line: undefined as number | undefined };
  for (const [at, line] of toml.split("\n").entries()) {
    const [, brackets, header] = HEADER.exec(line) ?? [];
    if (header) table = namesIn(header);
    if (brackets === "[[") {
      const count = counts.get(table.join(".")) ?? 0;
      counts.set(table.join("."), count + 1);
      table.push(String(count));
    }
    const path = [...table, ...namesIn(header ? "" : (KEY.exec(line)?.[1] ?? ""))];
    const differs = key.findIndex((name, index) => path[index] !== String(name));
    const depth = differs === -1 ? key.length : differs;
    if (depth > best.depth) best = { depth, line: at + 1 };
  }
  return best.line;
}
