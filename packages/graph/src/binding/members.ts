import { getFolder } from "@gromit/text/internal";
import type { BoundFile } from "./code.js";
import { isWanted, listInScope, preferTyped, toDeclared } from "./declarations.js";
import { identifyType, isExtensionOf, listBases, traceAncestry } from "./inheritance.js";
import { findInFolder, findInNamespace, openDefiners, type Search } from "./shared-names.js";
import {
  type Binder,
  collect,
  type Declared,
  getScope,
  isTypeScope,
  type LibraryValue,
  type ModuleValue,
  type NamespaceValue,
  NO_GENERICS,
  type ScopeValue,
  type Value,
} from "./values.js";

interface MemberSearch extends Search {
  /** Modules may pass each other on in a circle, and types may share a base. */
  readonly visited?: Set<object>;
  /** The value whose member is sought, while its bases are searched. */
  readonly receiver?: ScopeValue;
  /** It is sought on a type itself. */
  readonly isStatic?: boolean;
}

/** In these, an extension is a body like its type's own, which may hold overloads and other types. */
const WITH_WHOLE_EXTENSIONS = ["Dart", "Swift"];
const hasWholeExtensions = ({ dialect }: BoundFile) => WITH_WHOLE_EXTENSIONS.includes(dialect.family);

/** The declarations of a value's member. Aliases aren't followed. */
export async function findMembers(binder: Binder, value: Value, search: MemberSearch): Promise<Declared[]> {
  if (value.kind === "namespace") return findInAnyNamespace(binder, value, search);
  if (value.kind === "module") return findInModule(binder, value, search);
  if (value.kind === "library") return findAddedToLibrary(binder, value, search);
  if (value.kind !== "scope") return [];

  const { exports, statics } = getScope(value);
  const holder = exports === undefined ? value : binder.getScopeValue(value.file, exports);
  const { visited = new Set(), receiver = value.isInstance && !search.isStatic ? value : undefined } = search;
  if (visited.has(getScope(holder))) return [];
  visited.add(getScope(holder));
  const onward = { ...search, visited, receiver, isStatic: search.isStatic ?? !value.isInstance };

  const companion = onward.isStatic && statics !== undefined && binder.getScopeValue(value.file, statics);
  // Scala's companion object has bases of its own.
  const findStatic = companion && getScope(companion).bases ? findMembers : findOwnMembers;
  const ofType = companion ? await findStatic(binder, companion, onward) : [];
  if (ofType.length > 0) return ofType;

  const own = value.isSuper ? [] : await findOwnMembers(binder, holder, onward);
  const hasOverloads = value.file.dialect.hasOverloads && search.wanted === "callable";
  const isSettled = own.some(({ declaration }) => !declaration.isAssignment) && !hasOverloads;
  if (isSettled) return own;

  const inherited = await findInherited(binder, holder, onward);
  if (hasOverloads) return [...own, ...inherited];
  // `self.x = …` gives a value to an inherited field, and declares one only if there is none.
  if (inherited.length > 0) return inherited.map((each) => ({ ...each, assignments: own }));
  return own.length > 0 || getScope(holder).kind !== "namespace" ? own : findOpened(binder, holder, onward);
}

async function findInAnyNamespace(
  binder: Binder,
  { name, within }: NamespaceValue,
  search: Search,
): Promise<Declared[]> {
  for (const namespace of [...within.map((outer) => `${outer}.${name}`), name]) {
    const found = await findInNamespace(binder, namespace, search);
    if (found.length > 0) return found;
  }
  return [];
}

async function findInModule(binder: Binder, module: ModuleValue, search: MemberSearch): Promise<Declared[]> {
  const { from, specifier } = module;
  // "*" is all the code that a file can see without naming it. Its resolver says which files have the name.
  const paths =
    specifier === "*" ? await binder.code.resolveImport(from.path, `*.${search.name}`) : module.paths;
  return collect(paths, async (path) => {
    // A folder may keep several kinds of name apart, as Terraform's "./network#output" does.
    if (from.dialect.sharing === "folder")
      return findInFolder(binder, { folder: path, namespace: specifier.split("#")[1] }, search);
    const file = await binder.code.openBindings(path);
    const found = file ? await findMembers(binder, binder.getScopeValue(file, 0), search) : [];
    return specifier === "*" ? found.filter(({ declaration }) => !declaration.isPrivate) : found;
  });
}

async function findOwnMembers(binder: Binder, holder: ScopeValue, search: MemberSearch): Promise<Declared[]> {
  const { file } = holder;
  const { name, wanted, receiver } = search;
  const scope = getScope(holder);
  const isLocal = scope.kind === "function";
  const inScope = (isLocal ? [] : listInScope(file, holder.scope, name)).filter(
    (each) => isWanted(each, wanted, file) && (each.kind !== "type-parameter" || !isTypeScope(scope)),
  );
  const generics = receiver ? { types: holder.generics.types, self: receiver } : holder.generics;
  const own = toDeclared(file, name, preferTyped(inScope), generics);
  const isWhole = own.length > 0 && own.every(({ declaration }) => declaration.kind !== "prototype");
  const mayBeOverloaded = wanted === "callable" && file.dialect.hasOverloads && hasWholeExtensions(file);
  if (isWhole && !mayBeOverloaded) return own;

  const hasOtherParts = scope.namespace !== undefined && (file.dialect.reopensTypes || !isTypeScope(scope));
  const inOtherParts = hasOtherParts ? await findInNamespace(binder, scope.namespace, search) : [];
  const inExtensions = await findInExtensions(binder, holder, search);
  const others = [...inOtherParts, ...inExtensions].filter(
    ({ declaration }) => !inScope.includes(declaration),
  );
  return [...own, ...others.map((each) => ({ ...each, generics }))];
}

async function findInExtensions(binder: Binder, type: ScopeValue, search: Search): Promise<Declared[]> {
  const { name, wanted } = search;
  const { dialect, path } = type.file;
  if (getScope(type).kind === "namespace" || (wanted === "type" && !hasWholeExtensions(type.file))) return [];
  const mayExtend = (other: string) =>
    dialect.extensionsIn === "repository" || getFolder(other) === getFolder(path);
  const files = dialect.extensionsIn
    ? await openDefiners(binder, { name, from: type.file }, mayExtend)
    : [type.file];

  const candidates = files.flatMap((file) => {
    const declarations = file.getDeclarations(name);
    const hidesPrivate = file !== search.from && hasWholeExtensions(file);
    const added = declarations.filter(
      (each) => file.getScope(each.scope).kind === "extension" && !(hidesPrivate && each.isPrivate),
    );
    return toDeclared(file, name, added).filter(({ declaration }) => isWanted(declaration, wanted, file));
  });
  return collect(candidates, async (candidate) => {
    const extension = binder.getScopeValue(candidate.file, candidate.declaration.scope);
    const check = async () => ((await isExtensionOf(binder, extension, type)) ? [candidate] : []);
    return binder.guard(extension, check);
  });
}

/** What the repository's extensions add to a library's type. Such a type is known only by its name. */
async function findAddedToLibrary(binder: Binder, type: LibraryValue, search: Search): Promise<Declared[]> {
  const { name, wanted, from } = search;
  if (!hasWholeExtensions(from) || type.owner) return [];
  return (await openDefiners(binder, search)).flatMap((file) => {
    const added = file.getDeclarations(name).filter((each) => {
      const home = file.getScope(each.scope);
      const isVisible = file === from || !each.isPrivate;
      return (
        home.kind === "extension" && home.name === type.name && isVisible && isWanted(each, wanted, file)
      );
    });
    return toDeclared(file, name, added);
  });
}

/** The first base that has it decides, unless a later one overrides what the two share. */
async function findInherited(binder: Binder, holder: ScopeValue, search: MemberSearch): Promise<Declared[]> {
  let chosen: Declared[] = [];
  for (const base of await listBases(binder, holder)) {
    const found = await findMembers(binder, base, search);
    if (holder.file.dialect.hasOverloads && search.wanted === "callable") chosen = [...chosen, ...found];
    else if (found[0] && (!chosen[0] || (await overrides(binder, found[0], chosen[0])))) chosen = found;
  }
  return chosen;
}

async function overrides(binder: Binder, member: Declared, other: Declared): Promise<boolean> {
  const getOwner = ({ file, declaration }: Declared) => binder.getScopeValue(file, declaration.scope, true);
  return (await traceAncestry(binder, getOwner(member))).types.has(identifyType(getOwner(other)));
}

/** A name among those that a scope takes whole from others. */
export async function findOpened(
  binder: Binder,
  holder: ScopeValue,
  search: MemberSearch,
): Promise<Declared[]> {
  const { opens = [] } = getScope(holder);
  const place = {
    file: holder.file,
    scope: holder.scope,
    order: Number.POSITIVE_INFINITY,
    generics: NO_GENERICS,
  };
  const visited = search.visited ?? new Set();
  // In Python, a later import replaces an earlier one.
  for (const opened of opens.toReversed()) {
    const values = await binder.guard(opens, () => binder.evaluate(opened, place));
    const found = await collect(values, (value) => findMembers(binder, value, { ...search, visited }));
    if (found.length > 0) return found;
  }
  return [];
}
