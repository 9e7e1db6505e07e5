import type { Declaration, DeclarationKind, NameEntry } from "@gromit/fact/internal";
import { indexBy } from "@gromit/text/internal";
import type { BoundFile } from "./code.js";
import { type Declared, type Generics, NO_GENERICS, type Wanted } from "./values.js";

const TYPES: readonly DeclarationKind[] = ["type", "type-alias", "type-parameter", "namespace"];
const CALLABLES: readonly DeclarationKind[] = ["function", "prototype"];

const indexes = new WeakMap<NameEntry, Map<string, Declaration[]>>();

/** The declarations of a name that are directly in a scope. */
export function listInScope(file: BoundFile, scope: number, name: string): readonly Declaration[] {
  const entry = file.getName(name);
  if (entry.declarations.length === 0) return entry.declarations;
  const byScope = indexes.get(entry) ?? indexBy(entry.declarations, (each) => [String(each.scope)]);
  indexes.set(entry, byScope);
  return byScope.get(String(scope)) ?? [];
}

export function isWanted({ kind }: Declaration, wanted: Wanted, { dialect }: BoundFile): boolean {
  if (kind === "narrowing" || kind === "extension" || kind === "constructor") return false;
  if (kind === "alias" || wanted === "anything") return true;
  if (wanted === "type") return TYPES.includes(kind);
  if (!dialect.separatesMethods) return true;
  return wanted === "callable" ? kind !== "variable" : !CALLABLES.includes(kind);
}

/** A variable with a declared type has that type, whatever is assigned to it. */
export function preferTyped(declarations: readonly Declaration[]): readonly Declaration[] {
  if (declarations.length < 2 || !declarations.some(({ isTyped }) => isTyped)) return declarations;
  return declarations.filter(({ kind, isTyped }) => isTyped || kind !== "variable");
}

export function toDeclared(
  file: BoundFile,
  name: string,
  declarations: readonly Declaration[],
  generics: Generics = NO_GENERICS,
): Declared[] {
  return declarations.map((declaration) => ({ kind: "declared", file, name, declaration, generics }));
}

/** Equal for declarations of one thing, such as a getter and its setter, or the parts of a reopened class. */
export function identifySymbol({ file, name, declaration }: Declared): string {
  const { kind, scope, order, value } = declaration;
  const { dialect, path } = file;
  const body =
    kind === "type" && value !== null && typeof value === "object" && "scope" in value
      ? file.getScope(value.scope)
      : undefined;
  if (dialect.reopensTypes && body?.namespace !== undefined) return body.namespace;
  const isOverload = dialect.hasOverloads && (CALLABLES.includes(kind) || kind === "constructor");
  const isField = dialect.separatesMethods && kind === "variable";
  // C#'s `Result` and `Result<T>` are two types.
  const arity = dialect.reopensTypes ? (body?.typeParameters?.length ?? "") : "";
  return `${path}\n${scope}\n${name}${arity}${isOverload ? `\n${order}` : ""}${isField ? "\nfield" : ""}`;
}
