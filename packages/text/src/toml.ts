const NAME = /"[^"]*"|'[^']*'|[\w-]+/g;
const HEADER = /^\s*(\[\[?)((?:"[^"]*"|'[^']*'|[\w. \t-])+)\]\]?\s*(?:#|$)/;
const KEY = /^((?:"[^"]*"|'[^']*'|[\w.\s-])+)=/;

const splitDottedKey = (dotted: string) =>
  (dotted.match(NAME) ?? []).map((name) => name.replace(/^["']|["']$/g, ""));

/** A table or a key, with the first line that states it. */
interface Stated {
  readonly line?: number;
  readonly members: Map<string, Stated>;
}

/** Callers ask about many keys of one text. */
let lastAsked: { toml: string; root: Stated } | undefined;

/** The line of valid TOML that states a key, or else the table that should. Parsers keep no positions. */
export function lineOfTomlKey(toml: string, key: readonly PropertyKey[]): number | undefined {
  lastAsked = { toml, root: lastAsked?.toml === toml ? lastAsked.root : indexKeys(toml) };
  let deepest = lastAsked.root;
  for (const name of key) {
    const member = deepest.members.get(String(name));
    if (!member) break;
    deepest = member;
  }
  return deepest.line;
}

function indexKeys(toml: string): Stated {
  const root: Stated = { members: new Map() };
  const counts = new Map<Stated, number>();
  let table = root;
  for (const [at, line] of toml.split("\n").entries()) {
    const [, brackets, header] = HEADER.exec(line) ?? [];
    if (header) table = addPath(root, splitDottedKey(header), at + 1);
    else addPath(table, splitDottedKey(KEY.exec(line)?.[1] ?? ""), at + 1);
    if (brackets === "[[") {
      const count = counts.get(table) ?? 0;
      counts.set(table, count + 1);
      table = addPath(table, [String(count)], at + 1);
    }
  }
  return root;
}

/** Gives the member that the names lead to. */
function addPath(table: Stated, names: readonly string[], line: number): Stated {
  let outer = table;
  for (const name of names) {
    const member = outer.members.get(name) ?? { line, members: new Map() };
    outer.members.set(name, member);
    outer = member;
  }
  return outer;
}
