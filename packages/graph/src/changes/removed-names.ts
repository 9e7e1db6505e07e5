import type { BindingScope, Bindings, Definition, Format } from "@gromit/fact/internal";
import { getFileName } from "@gromit/text/internal";
import { findDeclaredNames } from "../links/declared-names.js";
import { indexOutline } from "../uses/indexed-outline.js";

/** One version of a file. */
export interface FileVersion {
  readonly text: string;
  readonly definitions: readonly Definition[];
  readonly bindings?: Bindings;
  /** Its code couldn't be read, so what it lacks may still be there. */
  readonly isUnread?: boolean;
}

export interface ChangedVersions {
  readonly path: string;
  /** Undefined for a new file. */
  readonly before?: FileVersion;
  /** Undefined for a deleted file. */
  readonly after?: FileVersion;
}

export interface RemovedName {
  readonly name: string;
  readonly path: string;
  /** The type that it was a member of. */
  readonly owner?: string;
  /** The namespace that it was in, with dots. */
  readonly namespace?: string;
  /** Only text can name it, as with a route, a style's class or a template's file. */
  readonly isText?: boolean;
  /** As its outline had it, for a file with no bindings. */
  readonly kind?: string;
  /** It was a small part of something, such as a column or a template's block. */
  readonly isDetail?: boolean;
  /** It was an import, which another file may have taken from here. */
  readonly isAlias?: boolean;
}

/** The names that a file offered before a change, and no longer does. Without `after`, the file is gone. */
export function listRemovedNames({ path, before, after }: ChangedVersions, format?: Format): RemovedName[] {
  if (!before || after?.isUnread) return [];
  const identify = ({ name, owner, isText, isAlias }: RemovedName) => `${owner} ${name} ${isText} ${isAlias}`;
  const kept = new Set(after ? listOfferedNames(path, after, format).map(identify) : []);
  const gone = listOfferedNames(path, before, format).filter((each) => !kept.has(identify(each)));
  // The columns of a table that is gone say nothing that the table doesn't.
  const goneOwners = new Set(gone.map(({ name, owner }) => (owner === undefined ? name : "")));
  const removed = gone.filter(
    ({ isDetail, owner }) => !isDetail || owner === undefined || !goneOwners.has(owner),
  );
  const file = after || before.bindings ? [] : [{ name: getFileName(path), path, isText: true }];
  return [...new Map([...removed, ...file].map((each) => [identify(each), each])).values()];
}

function listOfferedNames(
  path: string,
  { text, definitions, bindings }: FileVersion,
  format?: Format,
): RemovedName[] {
  const byConvention = findDeclaredNames(path, text).map(({ name }) => ({ name, path, isText: true }));
  if (!bindings) return [...listOutlinedNames(path, definitions, format), ...byConvention];

  const { scopes, names } = bindings;
  const exports = scopes[0]?.exports;
  const declared = [...names].flatMap(([name, { declarations }]) =>
    declarations.flatMap(({ kind, scope, isImplicit }): RemovedName[] => {
      const home = scopes[scope];
      if (!home || isImplicit || kind === "narrowing" || kind === "type-parameter" || kind === "extension")
        return [];
      const isAlias = kind === "alias" || undefined;
      if (home.kind === "namespace" || scope === exports)
        return [{ name, path, namespace: home.namespace, isAlias }];
      return isNamedType(home) ? [{ name, path, owner: home.name }] : [];
    }),
  );
  return [...declared, ...byConvention];
}

function listOutlinedNames(path: string, definitions: readonly Definition[], format?: Format): RemovedName[] {
  const { findEnclosing } = indexOutline(definitions);
  return definitions.map((definition) => {
    const { name, kind } = definition;
    const outer = findEnclosing(definition);
    const isDetail = format?.isDetail({ kind, owner: outer?.name ?? null });
    // A block inside another has the same name wherever it stands, but a field is its type's.
    const owner = isDetail && outer?.kind !== kind ? outer?.name : undefined;
    return { name, path, isText: true, kind, isDetail, owner };
  });
}

export function isNamedType({ kind, name }: BindingScope): boolean {
  return name !== undefined && kind !== "function" && kind !== "block";
}
