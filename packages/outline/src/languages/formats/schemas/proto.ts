import { posix } from "node:path";
import type { FormatUse } from "@gromit/fact/internal";
import { foldersAbove, getFileName } from "@gromit/text/internal";
import {
  C_LIKE,
  findLine,
  maskSource,
  matchReferences,
  type NamedSpan,
  type Source,
} from "@gromit/text/internal/source";
import type { IndexedTree, Resolve } from "../../../contract.js";
import { best, ifUnique, nearnessTo } from "../../candidates.js";
import { type FormatPack, toDefinitions, toImports } from "../format-pack.js";
import { type Statement, splitStatements } from "../statements.js";

const IMPORT = /\bimport\s+(?:(?:public|weak|option)\s+)?["']([^"'\n]+)["']/g;
const BLOCK = /^(?:(?:export|local)\s+)?(message|enum|service)\s+(\w+)$/;
const RPC = /^rpc\s+(\w+)\s*\(/;
const RPC_TYPE = /\(\s*(?:stream\s+)?([\w.]+)/g;
const LABEL = /^(?:repeated|optional|required)\s+/;
/** Captures a map's value type or a plain type, and the field's name. */
const FIELD = /^(?:map\s*<[\w\s]+,\s*([\w.]+)\s*>\s*|([\w.]+)\s+)(\w+)\s*=\s*\d/;
const ENUM_VALUE = /^(\w+)\s*=\s*-?\d/;
const TYPE_KINDS = ["message", "enum"];

interface ProtoDefinition extends NamedSpan {
  readonly parent?: ProtoDefinition;
  /** The types that a field or an rpc names, as they are written. */
  readonly types: readonly { written: string; offset: number }[];
}

export const proto: FormatPack = {
  name: "proto",
  version: "1",
  extensions: { proto: "Protobuf" },
  scan(text) {
    const source = maskSource(text, C_LIKE);
    return {
      definitions: toDefinitions(source, readDefinitions(source)),
      imports: toImports(source, matchReferences(source, [IMPORT])),
    };
  },
  createResolver,
  format: { readUses, isDetail: ({ kind }) => kind === "field" || kind === "value" },
};

function readDefinitions(source: Source): ProtoDefinition[] {
  const definitions: ProtoDefinition[] = [];
  /** The definition that a body's statements are members of. An option's body has none. */
  const owners = new Map<Statement, ProtoDefinition | undefined>();
  for (const statement of splitStatements(source)) {
    if (statement.parent && !owners.has(statement.parent)) continue;
    const parent = statement.parent && owners.get(statement.parent);
    if (/^(?:oneof|extend)\s+[\w.]+$/.test(statement.head)) owners.set(statement, parent);
    const read = readStatement(statement, parent?.kind);
    if (!read) continue;
    const { start, end } = statement;
    const definition = { ...read, start, end, parent, depth: parent ? parent.depth + 1 : 0 };
    definitions.push(definition);
    if (BLOCK.test(statement.head)) owners.set(statement, definition);
  }
  return definitions;
}

function readStatement(
  { head, start }: Statement,
  parentKind: string | undefined,
): Pick<ProtoDefinition, "name" | "kind" | "types"> | undefined {
  const [, kind, name] = BLOCK.exec(head) ?? [];
  if (kind && name) return { name, kind, types: [] };
  if (head.startsWith("option ")) return undefined;
  if (parentKind === "enum") {
    const value = ENUM_VALUE.exec(head)?.[1];
    return value ? { name: value, kind: "value", types: [] } : undefined;
  }
  const rpc = RPC.exec(head)?.[1];
  if (rpc) {
    const types = [...head.matchAll(RPC_TYPE)].map(({ 0: whole, 1: written = "", index }) => ({
      written,
      offset: start + index + whole.length,
    }));
    return { name: rpc, kind: "rpc", types };
  }
  const [, mapped, plain, field] = FIELD.exec(head.replace(LABEL, "")) ?? [];
  return field
    ? { name: field, kind: "field", types: [{ written: mapped ?? plain ?? "", offset: start }] }
    : undefined;
}

function readUses(text: string): FormatUse[] {
  const source = maskSource(text, C_LIKE);
  const definitions = readDefinitions(source);
  const ownPackage = /\bpackage\s+([\w.]+)/.exec(source.mask)?.[1] ?? "";
  const nested = new Set(
    definitions
      .filter(({ kind }) => TYPE_KINDS.includes(kind))
      .map(({ parent, name }) => `${parent?.start} ${name}`),
  );

  /** A type's name is looked up from the innermost message outwards. */
  function findOwner(name: string, innermost: ProtoDefinition | undefined): string | null {
    let owner = innermost;
    while (owner && !nested.has(`${owner.start} ${name}`)) owner = owner.parent;
    return owner?.name ?? null;
  }

  return definitions.flatMap(({ types, parent }) =>
    types.flatMap(({ written, offset }) => {
      const parts = written.split(".").filter(Boolean);
      const firstType = parts.findIndex((part, at) => /^[A-Z]/.test(part) || at === parts.length - 1);
      const qualifier = parts.slice(0, firstType).join(".");
      const isOwnPackage = qualifier === "" || `.${ownPackage}`.endsWith(`.${qualifier}`);
      if (qualifier === "google.protobuf" && !isOwnPackage) return [];
      return parts.slice(firstType).map(
        (name, at, names): FormatUse => ({
          name,
          line: findLine(source, offset),
          kind: "type",
          targetKinds: TYPE_KINDS,
          owner: names[at - 1] ?? (qualifier === "" ? findOwner(name, parent) : null),
          places: isOwnPackage ? ["file", "imports"] : ["imports"],
        }),
      );
    }),
  );
}

/** The compiler's include folders aren't known. One is usually above the file, and others may be anywhere. */
function createResolver(tree: IndexedTree): Resolve {
  return (from, { specifier }) => {
    const isOther = (path: string) => path !== from && tree.has(path);
    const above = foldersAbove(from)
      .map((folder) => posix.join(folder, specifier))
      .find(isOther);
    if (above) return [above];
    const elsewhere = tree
      .named(getFileName(specifier))
      .filter((path) => path !== from && path.endsWith(`/${specifier}`));
    return ifUnique(best(elsewhere, nearnessTo(from)));
  };
}
