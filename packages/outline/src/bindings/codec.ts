import type {
  BindingScope,
  Bindings,
  BindingsView,
  Declaration,
  NameEntry,
  NameUse,
  UseKind,
} from "@gromit/fact/internal";

// Bindings are kept as a line for each scope, an empty line, and a line for each name.
// A query is about few names, and so parses few lines.

type UseRow = [line: number, kind: UseKind, scope: number, order: number, rest?: Partial<NameUse>];
type EntryRow = [declarations: Declaration[], uses: UseRow[], lines: number[]];

const NO_ENTRY: NameEntry = { declarations: [], uses: [], lines: [] };
const NO_SCOPE: BindingScope = { kind: "block" };

export function viewBindings({ scopes, names }: Bindings): BindingsView {
  return {
    getScope: (index) => scopes[index] ?? NO_SCOPE,
    getName: (name) => names.get(name) ?? NO_ENTRY,
  };
}

export function encodeBindings({ scopes, names }: Bindings): string {
  const lines = scopes.map((scope) => JSON.stringify(scope));
  lines.push("");
  for (const [name, { declarations, uses, lines: written }] of names) {
    lines.push(JSON.stringify(name) + JSON.stringify([declarations, uses.map(encodeUse), written]));
  }
  return `${lines.join("\n")}\n`;
}

export function decodeBindings(encoded: string): BindingsView {
  const namesStart = encoded.indexOf("\n\n");
  let scopeLines: string[] | undefined;
  const scopes: BindingScope[] = [];
  const entries = new Map<string, NameEntry>();

  function decodeEntry(name: string): NameEntry {
    const head = `\n${JSON.stringify(name)}`;
    const start = encoded.indexOf(head, namesStart);
    if (start === -1) return NO_ENTRY;
    const row = encoded.slice(start + head.length, encoded.indexOf("\n", start + 1));
    const [declarations, uses, lines]: EntryRow = JSON.parse(row);
    return { declarations, uses: uses.map(decodeUse), lines };
  }

  return {
    getScope(index) {
      scopeLines ??= encoded.slice(0, namesStart).split("\n");
      scopes[index] ??= JSON.parse(scopeLines[index] ?? "null") ?? NO_SCOPE;
      return scopes[index] ?? NO_SCOPE;
    },
    getName(name) {
      const entry = entries.get(name) ?? decodeEntry(name);
      entries.set(name, entry);
      return entry;
    },
  };
}

function encodeUse(use: NameUse): UseRow {
  const { line, kind, scope, order, of, as, isLoose } = use;
  const isPlain = of === undefined && use.arguments === undefined && as === undefined && !isLoose;
  if (isPlain) return [line, kind, scope, order];
  return [line, kind, scope, order, { of, arguments: use.arguments, as, isLoose }];
}

function decodeUse([line, kind, scope, order, rest]: UseRow): NameUse {
  return { line, kind, scope, order, ...rest };
}
