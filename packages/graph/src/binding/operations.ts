// What calling, indexing or instantiating a value gives.
import type { Dialect } from "@gromit/fact/internal";
import { listInScope, toDeclared } from "./declarations.js";
import { listBases } from "./inheritance.js";
import { callLibrary, createLibraryInstance, getElement, getLibraryParameter } from "./library.js";
import { takesArguments } from "./overloads.js";
import {
  type Binder,
  collect,
  getScope,
  isTypeScope,
  type LazyValues,
  locateHeading,
  locateValue,
  type Meaning,
  type ScopeValue,
  UNKNOWN,
  type Value,
} from "./values.js";

/** A type that can be called declares that under this name. */
const CALL_SIGNATURES = ["()", "__call__"];

export async function instantiate(
  binder: Binder,
  type: Meaning,
  typeArguments: readonly LazyValues[],
): Promise<Value[]> {
  if (type.kind === "declared") {
    const { kind, value } = type.declaration;
    if (kind === "type-parameter") {
      const given = (await type.generics.types?.get(type.name)?.()) ?? [];
      return given.some((each) => each.kind !== "unknown") ? given : binder.expand([type]);
    }
    if (kind !== "type-alias")
      return collect(await binder.expand([type]), (each) => instantiate(binder, each, typeArguments));
    const place = locateValue(type);
    const generics = bindTypeParameters(getScope(place).typeParameters, typeArguments);
    return binder.guard(type.declaration, () => binder.evaluate(value, { ...place, generics }));
  }
  if (type.kind === "library" || type.kind === "namespace")
    return [createLibraryInstance(type.name.slice(type.name.lastIndexOf(".") + 1), typeArguments)];
  if (type.kind === "module" && type.paths.length === 0)
    return [createLibraryInstance(type.specifier, typeArguments)];
  // The first parts of a path may be modules.
  if (type.kind === "module" || (type.kind === "scope" && getScope(type).kind === "namespace")) return [type];
  if (type.kind !== "scope" || type.isInstance) return [UNKNOWN];
  if (typeArguments.length === 0)
    return [
      type.generics.types ? { ...type, isInstance: true } : binder.getScopeValue(type.file, type.scope, true),
    ];
  return [
    { ...type, isInstance: true, generics: bindTypeParameters(getScope(type).typeParameters, typeArguments) },
  ];
}

function bindTypeParameters(names: readonly string[] = [], typeArguments: readonly LazyValues[]) {
  const types = new Map<string, LazyValues>();
  for (const [place, typeArgument] of typeArguments.entries()) types.set(names[place] ?? "", typeArgument);
  return { types };
}

export async function call(
  binder: Binder,
  callee: Value,
  { dialect, argumentCount }: { dialect: Dialect; argumentCount?: number },
): Promise<Value[]> {
  if (callee.kind === "library") return callLibrary(callee, dialect);
  if (callee.kind === "namespace") {
    const name = callee.name.slice(callee.name.lastIndexOf(".") + 1);
    const isQualified = name !== callee.name;
    return isQualified && name !== "new" ? [UNKNOWN] : callLibrary(toLibrary(callee.name), dialect);
  }
  if (callee.kind === "module") return callee.paths.length > 0 ? [] : [UNKNOWN];
  if (callee.kind !== "scope") return [UNKNOWN];
  if (!callee.isInstance && isTypeScope(getScope(callee))) return callType(binder, callee);

  const signatures = await listSignatures(binder, callee);
  if (signatures.length === 0) return [UNKNOWN];
  const fitting = signatures.filter(
    (each) => argumentCount === undefined || takesArguments(each, argumentCount),
  );
  return collect(fitting, (signature) => findResult(binder, signature));
}

/** It makes an instance, unless its static side says what a call gives, as Scala's `apply` does. */
async function callType(binder: Binder, type: ScopeValue): Promise<Value[]> {
  const { file, scope } = type;
  const { statics } = getScope(type);
  const declarations = statics === undefined ? [] : listInScope(file, statics, "()");
  const factories = await binder.expand(toDeclared(file, "()", declarations));
  const results = await collect(factories, (each) =>
    each.kind === "scope" ? findResult(binder, each) : [UNKNOWN],
  );
  return statics === scope ? results : [...(await instantiate(binder, type, [])), ...results];
}

function toLibrary(qualified: string) {
  const [owner, name] = qualified.split(".").slice(-2);
  const library = { kind: "library", name: owner ?? "" } as const;
  return name === undefined ? library : { ...library, name, owner: library };
}

async function findResult(binder: Binder, signature: ScopeValue): Promise<Value[]> {
  const { result, returns } = getScope(signature);
  if (result !== undefined) return binder.evaluate(result, locateHeading(signature));
  if (!returns) return [UNKNOWN];
  const { file, generics } = signature;
  return binder.guard(returns, () =>
    collect(returns, ({ value, scope, order }) => binder.evaluate(value, { file, scope, order, generics })),
  );
}

/** The functions that calling a value may run. */
async function listSignatures(binder: Binder, value: ScopeValue): Promise<ScopeValue[]> {
  const { file, scope, generics, isInstance } = value;
  if (getScope(value).kind === "function") return [value];
  const names =
    isInstance || !isTypeScope(getScope(value)) ? CALL_SIGNATURES : [file.dialect.constructorName ?? ""];
  const own = names.flatMap((name) => toDeclared(file, name, listInScope(file, scope, name), generics));
  const found = own.length > 0 ? await binder.expand(own) : await listBases(binder, value);
  return binder.guard(value, () =>
    collect(found, (each) => (each.kind === "scope" ? listSignatures(binder, each) : [])),
  );
}

/** Overloads may take a function at the same place as others take a string, so what is plainly no use is left out. */
export async function findParameter(binder: Binder, callee: Value, place: number): Promise<Value[]> {
  if (callee.kind === "library") return getLibraryParameter(callee, place);
  if (callee.kind !== "scope") return [];
  return collect(await listSignatures(binder, callee), (signature) => {
    const { parameters = [] } = getScope(signature);
    const parameter = parameters[place] ?? parameters.find(({ isRest }) => isRest);
    return parameter ? binder.evaluate(parameter.type, locateHeading(signature)) : [];
  });
}

/** A loop over a map gives keys or pairs, by the language. */
export async function findElement(binder: Binder, collection: Value, isLoop: boolean): Promise<Value[]> {
  if (collection.kind === "tuple") return collect(collection.parts, (part) => part());
  if (collection.kind === "library")
    return isLoop && collection.typeArguments?.length === 2 ? [UNKNOWN] : getElement(collection);
  if (collection.kind !== "scope") return [UNKNOWN];
  // `Box[int]` is still the class.
  if (!collection.isInstance && isTypeScope(getScope(collection))) return [collection];
  if (collection.file.dialect.hasPointers && !isLoop) return [collection];
  const collections = (await listBases(binder, collection)).filter(({ kind }) => kind === "library");
  return collections.length > 0
    ? collect(collections, (base) => findElement(binder, base, isLoop))
    : [UNKNOWN];
}

/** Go's `value, ok := …` takes the first part of what is no tuple. */
export async function findPart(
  binder: Binder,
  whole: Value,
  place: number,
  dialect: Dialect,
): Promise<Value[]> {
  if (whole.kind === "tuple") return (await whole.parts[place]?.()) ?? [UNKNOWN];
  if (dialect.genericPackages) return [place === 0 || whole.kind === "library" ? whole : UNKNOWN];
  return findElement(binder, whole, true);
}
