import type { BindingScope, Bindings, Definition } from "@gromit/fact/internal";
import { getFileName } from "@gromit/text/internal";
import { findDeclaredNames } from "../links/declared-names.js";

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
  /** It was an import, which another file may have taken from here. */
  readonly isAlias?: boolean;
}

/** The names that a file offered before a change, and no longer does. Without `after`, the file is gone. */
export function listRemovedNames(path: string, before: FileVersion, after?: FileVersion): RemovedName[] {
  if (after?.isUnread) return [];
  const identify = ({ name, owner, isText, isAlias }: RemovedName) => `${owner} ${name} ${isText} ${isAlias}`;
  const kept = new Set(after ? listOfferedNames(path, after).map(identify) : []);
  const removed = listOfferedNames(path, before).filter((each) => !kept.has(identify(each)));
  const file = after || before.bindings ? [] : [{ name: getFileName(path), path, isText: true }];
  return [...new Map([...removed, ...file].map((each) => [identify(each), each])).values()];
}

function listOfferedNames(path: string, { text, definitions, bindings }: FileVersion): RemovedName[] {
  const byConvention = findDeclaredNames(path, text).map(({ name }) => ({ name, path, isText: true }));
  if (!bindings) return [...definitions.map(({ name }) => ({ name, path, isText: true })), ...byConvention];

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

function isNamedType({ kind, name }: BindingScope): boolean {
  return name !== undefined && kind !== "function" && kind !== "block";
}
