// From a name, a member or a default export to the declarations behind it.
import type { Expression } from "@gromit/fact/internal";
import { getFolder } from "@gromit/text/internal";
import type { BoundFile } from "./code.js";
import { lookUp } from "./lexical.js";
import { getLibraryMember } from "./library.js";
import { findMembers } from "./members.js";
import type { Search } from "./shared-names.js";
import {
  type Binder,
  collect,
  type Declared,
  type LibraryValue,
  locateValue,
  type Meaning,
  type ModuleValue,
  type Place,
  UNKNOWN,
  type Value,
  type Wanted,
} from "./values.js";

export const UNBOUND: Value = { kind: "unknown", isUnbound: true };

/** Undefined if nothing declares the name. */
export async function bindDeclaredName(
  binder: Binder,
  lookup: { name: string; place: Place; wanted: Wanted },
): Promise<Meaning[] | undefined> {
  const { place, wanted } = lookup;
  let found = await lookUp(binder, lookup);
  if (found.length === 0 && allowsOtherKinds(wanted, place.file))
    found = await lookUp(binder, { ...lookup, wanted: "anything" });
  return found.length > 0 ? followAliases(binder, found, wanted) : undefined;
}

/** A variable may hold a class, and a function may be passed as a value. A language with overloads has neither. */
function allowsOtherKinds(wanted: Wanted, { dialect }: BoundFile): boolean {
  if (wanted === "anything" || dialect.hasOverloads) return false;
  return wanted === "type" || dialect.separatesMethods === true;
}

/** The namespaces that a place is in, innermost first. */
function listNamespaces({ file, scope }: Place): string[] {
  const namespaces: string[] = [];
  for (let index: number | undefined = scope; index !== undefined; index = file.getScope(index).parent) {
    const { namespace } = file.getScope(index);
    if (namespace) namespaces.push(namespace);
  }
  return namespaces;
}

export async function bindName(
  binder: Binder,
  name: string,
  place: Place,
  wanted: Wanted,
): Promise<Meaning[]> {
  const found = await bindDeclaredName(binder, { name, place, wanted });
  if (found) return found;
  const { file } = place;
  const { builtins, sharing, namePackage, isDynamic } = file.dialect;
  if (builtins?.has(name)) return [{ kind: "library", name }];
  if (sharing === "namespace") return [{ kind: "namespace", name, within: listNamespaces(place) }];
  const specifier = namePackage?.(name);
  if (specifier !== undefined) return [await openModule(binder, file, specifier)];
  // Nobody can list the types that come with a platform.
  return [
    wanted === "type" && isDynamic && file.getScope(0).exports !== undefined
      ? { kind: "library", name }
      : UNBOUND,
  ];
}

function followAliases(binder: Binder, found: readonly Declared[], wanted: Wanted): Promise<Meaning[]> {
  return collect<Declared, Meaning>(found, (each) => {
    const { declaration } = each;
    if (declaration.kind !== "alias") return [each];
    return binder.guard(declaration, () => binder.bind(declaration.value, locateValue(each), wanted));
  });
}

export async function openModule(binder: Binder, from: BoundFile, specifier: string): Promise<ModuleValue> {
  return { kind: "module", from, specifier, paths: await binder.code.resolveImport(from.path, specifier) };
}

export async function bindMember(
  binder: Binder,
  { member: name, of }: { member: string; of: Expression },
  { place, wanted }: { place: Place; wanted: Wanted },
): Promise<Meaning[]> {
  const isQualifier = wanted === "type" && !place.file.dialect.isDynamic;
  const receivers = await binder.evaluate(of, place, isQualifier ? "type" : "value");
  if (receivers.length === 0) return [UNKNOWN];
  const search = { name, wanted, from: place.file };
  // A class's methods use the same few members again and again, and each is a walk through all its bases.
  const key = `${wanted} ${name} ${place.file.path}`;
  return collect(receivers, (receiver) =>
    receiver.kind === "scope"
      ? binder.remember(receiver, key, () => bindMemberOf(binder, receiver, search))
      : bindMemberOf(binder, receiver, search),
  );
}

async function bindMemberOf(binder: Binder, receiver: Value, search: Search): Promise<Meaning[]> {
  const { name, wanted, from } = search;
  if (receiver.kind === "library") {
    const added = await findMembers(binder, receiver, search);
    return added.length > 0 ? added : [getLibraryMember(receiver, name, from.dialect)];
  }
  if (receiver.kind === "tuple")
    return [{ kind: "library", name, owner: { kind: "library", name: "tuple" } }];
  if (receiver.kind === "unknown") return [UNKNOWN];

  let found = await findMembers(binder, receiver, search);
  if (found.length === 0 && allowsOtherKinds(wanted, from))
    found = await findMembers(binder, receiver, { ...search, wanted: "anything" });
  const meanings = await followAliases(binder, found, wanted);
  if (meanings.length > 0) return meanings;

  if (receiver.kind === "scope") return [{ kind: "unknown", missingFrom: receiver }];
  if (receiver.kind === "module") return [await bindMissingExport(binder, receiver, name)];
  return [{ ...receiver, name: receiver.name === "" ? name : `${receiver.name}.${name}` }];
}

async function bindMissingExport(binder: Binder, module: ModuleValue, name: string): Promise<Value> {
  const { from, specifier, paths } = module;
  const { nameSubmodule } = from.dialect;
  const submodule = nameSubmodule && (await openModule(binder, from, nameSubmodule(specifier, name)));
  if (submodule?.paths.some((path) => !paths.includes(path))) return submodule;
  if (paths.length > 0) return { kind: "unknown", missingFrom: module };
  if (submodule && isFolderOfModules(binder, submodule)) return submodule;
  return mayBeOwn(binder, module) ? UNKNOWN : getLibraryMember(toLibrary(module), name, from.dialect);
}

const foldersByCode = new WeakMap<Binder["code"], string>();

/** A Python package needs no `__init__.py`, and then only the modules in it resolve. */
function isFolderOfModules({ code }: Binder, { specifier }: ModuleValue): boolean {
  const folders = foldersByCode.get(code) ?? `/${[...new Set(code.paths.map(getFolder))].join("/\n/")}/`;
  foldersByCode.set(code, folders);
  return folders.includes(`/${specifier.replaceAll(".", "/")}/`);
}

const ownershipByCode = new WeakMap<Binder["code"], Map<string, boolean>>();

function mayBeOwn({ code }: Binder, { from, specifier }: ModuleValue): boolean {
  const known = ownershipByCode.get(code) ?? new Map<string, boolean>();
  ownershipByCode.set(code, known);
  const key = `${from.dialect.family} ${specifier}`;
  const answer = known.get(key) ?? from.dialect.mayBeOwnModule?.(specifier, code.paths) ?? false;
  known.set(key, answer);
  return answer;
}

function toLibrary({ specifier }: ModuleValue): LibraryValue {
  return { kind: "library", name: specifier.split(/[./:]/).at(-1) ?? specifier };
}

/** CommonJS and interoperation let one import stand for both a module and its default export. */
export async function bindDefault(
  binder: Binder,
  of: Expression,
  place: Place,
  wanted: Wanted,
): Promise<Meaning[]> {
  return collect<Value, Meaning>(await binder.evaluate(of, place), async (module) => {
    if (module.kind !== "module") return [UNKNOWN];
    if (module.paths.length === 0) return [mayBeOwn(binder, module) ? UNKNOWN : toLibrary(module)];
    const found = await findMembers(binder, module, {
      name: "default",
      wanted: "anything",
      from: place.file,
    });
    return [...(await followAliases(binder, found, wanted)), module];
  });
}
