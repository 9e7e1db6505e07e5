import type { Declaration, DeclarationKind } from "@gromit/fact/internal";
import { readOwnScope } from "@gromit/fact/internal/plain";
import type { BoundFile } from "./code.js";
import { type Declared, type Generics, NO_GENERICS, type Wanted } from "./values.js";

const TYPES: readonly DeclarationKind[] = ["type", "type-alias", "type-parameter", "namespace"];
const CALLABLES: readonly DeclarationKind[] = ["function", "prototype"];

const indexes = new WeakMap<
  readonly Declaration[],
  { length: number; byScope: Map<number, Declaration[]> }
>();

/** The declarations of a name that are directly in a scope, in order. */
export function listInScope(file: BoundFile, scope: number, name: string): readonly Declaration[] {
  const declarations = file.getDeclarations(name, scope);
  if (declarations.length === 0) return declarations;
  const index = indexes.get(declarations) ?? { length: 0, byScope: new Map<number, Declaration[]>() };
  indexes.set(declarations, index);
  // The list grows as more of a file is read.
  for (const declaration of declarations.slice(index.length)) {
    const inScope = index.byScope.get(declaration.scope) ?? [];
    inScope.splice(inScope.findLastIndex(({ order }) => order <= declaration.order) + 1, 0, declaration);
    index.byScope.set(declaration.scope, inScope);
  }
  index.length = declarations.length;
  return index.byScope.get(scope) ?? [];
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
  const ownScope = kind === "type" ? readOwnScope(value) : undefined;
  const body = ownScope === undefined ? undefined : file.getScope(ownScope);
  if (dialect.reopensTypes && body?.namespace !== undefined) return body.namespace;
  const isOverload = dialect.hasOverloads && (CALLABLES.includes(kind) || kind === "constructor");
  const isField = dialect.separatesMethods && kind === "variable";
  // C#'s `Result` and `Result<T>` are two types.
  const arity = dialect.reopensTypes ? (body?.typeParameters?.length ?? "") : "";
  return `${path}\n${scope}\n${name}${arity}${isOverload ? `\n${order}` : ""}${isField ? "\nfield" : ""}`;
}
