import type {
  BindingScope,
  Bindings,
  BindingsView,
  Declaration,
  NameEntry,
  NameUse,
  UseKind,
} from "@gromit/fact/internal";

// Bindings are kept as a line for each scope, an empty line, and a line for each name:
// its declarations, a tab, and its uses.
// A query is about few names, and so parses few lines.

type UseRow = [line: number, kind: UseKind, scope: number, order: number, rest?: Partial<NameUse>];

interface Row {
  readonly declarations: readonly Declaration[];
  /** The uses and the lines, until they are asked for. */
  readonly rest?: string;
  entry?: NameEntry;
}

const NO_ENTRY: NameEntry = { declarations: [], uses: [], lines: [] };
const NO_SCOPE: BindingScope = { kind: "block" };

export function viewBindings({ scopes, names }: Bindings): BindingsView {
  return {
    getScope: (index) => scopes[index] ?? NO_SCOPE,
    getDeclarations: (name) => (names.get(name) ?? NO_ENTRY).declarations,
    getName: (name) => names.get(name) ?? NO_ENTRY,
  };
}

export function encodeBindings({ scopes, names }: Bindings): string {
  const lines = scopes.map((scope) => JSON.stringify(scope));
  lines.push("");
  for (const [name, { declarations, uses, lines: written }] of names) {
    lines.push(
      `${JSON.stringify(name)}${JSON.stringify(declarations)}\t${JSON.stringify([uses.map(encodeUse), written])}`,
    );
  }
  return `${lines.join("\n")}\n`;
}

export function decodeBindings(encoded: string): BindingsView {
  const namesStart = encoded.indexOf("\n\n");
  let scopeLines: string[] | undefined;
  const scopes: BindingScope[] = [];
  const rows = new Map<string, Row>();

  function getScope(index: number): BindingScope {
    scopeLines ??= encoded.slice(0, namesStart).split("\n");
    scopes[index] ??= JSON.parse(scopeLines[index] ?? "null") ?? NO_SCOPE;
    return scopes[index] ?? NO_SCOPE;
  }

  function decodeRow(name: string): Row {
    const head = `\n${JSON.stringify(name)}`;
    const start = encoded.indexOf(head, namesStart);
    if (start === -1) return { declarations: [] };
    const [declarations = "[]", rest] = encoded
      .slice(start + head.length, encoded.indexOf("\n", start + 1))
      .split("\t");
    return { declarations: JSON.parse(declarations), rest };
  }

  function getRow(name: string): Row {
    const row = rows.get(name) ?? decodeRow(name);
    rows.set(name, row);
    return row;
  }

  return {
    getScope,
    getDeclarations: (name) => getRow(name).declarations,
    getName(name) {
      const row = getRow(name);
      const [uses, lines]: [UseRow[], number[]] = row.entry ? [[], []] : JSON.parse(row.rest ?? "[[],[]]");
      row.entry ??= { declarations: row.declarations, uses: uses.map(decodeUse), lines };
      return row.entry;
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
