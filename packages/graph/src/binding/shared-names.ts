// Names that other files declare for a whole package or namespace. The index says which files to open.
import { commonFolder, getFileName, getFolder } from "@gromit/text/internal";
import type { BoundFile } from "./code.js";
import { isWanted, toDeclared } from "./declarations.js";
import { type Binder, collect, type Declared, type Wanted } from "./values.js";

export interface Search {
  readonly name: string;
  readonly wanted: Wanted;
  readonly from: BoundFile;
}

/** A module that every file reopens is known well enough from the nearest few. */
const MAX_PARTS = 12;

export async function openDefiners(
  { code }: Binder,
  { name, from }: Pick<Search, "name" | "from">,
  accepts: (path: string) => boolean = () => true,
): Promise<BoundFile[]> {
  const files = accepts(from.path) ? [from] : [];
  for (const path of code.listDefiners(name)) {
    if (path === from.path || !accepts(path) || (await code.getFamily(path)) !== from.dialect.family)
      continue;
    const file = await code.openBindings(path);
    if (file) files.push(file);
  }
  return files;
}

function listShared(file: BoundFile, search: Search, isHome: (namespace: string) => boolean): Declared[] {
  const declarations = file.getDeclarations(search.name).filter((declaration) => {
    const { namespace } = file.getScope(declaration.scope);
    const isHidden = declaration.kind === "alias" || (declaration.isPrivate && file !== search.from);
    return (
      namespace !== undefined && isHome(namespace) && !isHidden && isWanted(declaration, search.wanted, file)
    );
  });
  return toDeclared(file, search.name, declarations);
}

/** Without a `namespace`, it looks in the package that others can import, and not in that of its tests. */
export async function findInFolder(
  binder: Binder,
  { folder, namespace }: { folder: string; namespace?: string },
  search: Search,
): Promise<Declared[]> {
  const files = await openDefiners(binder, search, (path) => getFolder(path) === folder);
  const isHome = (name: string) => (namespace === undefined ? !name.endsWith("_test") : name === namespace);
  return files.flatMap((file) => listShared(file, search, isHome));
}

export async function findInNamespace(
  binder: Binder,
  namespace: string,
  search: Search,
): Promise<Declared[]> {
  const mayDeclare = createOwnerCheck(binder, namespace, search);
  const files = await openDefiners(binder, search, mayDeclare);
  const found = files.flatMap((file) => listShared(file, search, (name) => name === namespace));
  return preferNearest(binder, found, search);
}

/** Parsing every file that has a `Builder` is slow, and the outline shows which are in some other class. */
function createOwnerCheck({ code }: Binder, namespace: string, { name, from }: Search) {
  const owners = new Set(namespace.split("."));
  return (path: string) => {
    if (path === from.path) return true;
    const definitions = code.definitionsOf(path);
    return definitions.some((definition, at) => {
      if (definition.name !== name) return false;
      const owner = definitions.findLast(({ depth }, before) => before < at && depth < definition.depth);
      return definition.depth === 0 || owners.has(owner?.name ?? "");
    });
  };
}

/** The import graph knows of ways to reach a file that its bindings don't show, such as the usings of a project file. */
export async function findImported(binder: Binder, search: Search): Promise<Declared[]> {
  const imported =
    binder.code.listDefiners(search.name).length > 0 ? binder.code.importsOf(search.from.path) : [];
  const files = await openDefiners(binder, search, (path) => imported.includes(path));
  const found = await collect(files, (file) => listShared(file, { ...search, wanted: "type" }, () => true));
  return found.filter(({ file, declaration }) => file.getScope(declaration.scope).kind === "namespace");
}

/** Several modules or programs may each declare one name. */
function preferNearest({ code }: Binder, found: Declared[], { name, from }: Search): Declared[] {
  const bodies = found.filter(({ declaration }) => declaration.kind !== "prototype");
  if (new Set(bodies.map(({ file }) => file)).size < 2) return found;

  const imported = code.importsOf(from.path);
  const measure = ({ file: { path } }: Declared) =>
    commonFolder([path, from.path]).length + (imported.includes(path) ? 1000 : 0);
  const isParts = from.dialect.reopensTypes && bodies.every(({ declaration }) => declaration.kind === "type");
  if (isParts) {
    const isNamedAfter = ({ file }: Declared) =>
      getFileName(file.path).replaceAll("_", "").toLowerCase().startsWith(`${name.toLowerCase()}.`);
    const rank = (each: Declared) => measure(each) + (isNamedAfter(each) ? 2000 : 0);
    return bodies.toSorted((left, right) => rank(right) - rank(left)).slice(0, MAX_PARTS);
  }

  // Functions with other parameters are overloads, however far apart they are.
  const describe = ({ file, declaration: { value } }: Declared) =>
    JSON.stringify(
      value && typeof value === "object" && "scope" in value && file.getScope(value.scope).parameters,
    );
  const isRival = (one: Declared, other: Declared) =>
    !from.dialect.hasOverloads || describe(one) === describe(other);
  return found.filter(
    (each) =>
      !bodies.includes(each) ||
      !bodies.some((other) => measure(other) > measure(each) && isRival(each, other)),
  );
}
