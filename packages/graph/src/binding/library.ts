// What is known of libraries: enough to follow a value of the repository through the usual collections.
import type { Dialect } from "@gromit/fact/internal";
import { type LazyValues, type LibraryValue, UNKNOWN, type Value } from "./values.js";

const toSet = (words: string) => new Set(words.split(/\s+/));

const GIVE_ELEMENT =
  toSet(`at computeIfAbsent deref element expect find findLast first First FirstOrDefault firstOrNull
  get get_mut getFirst getLast getOrDefault getValue last Last Load lock next orElse orElseThrow peek poll pop
  popleft remove setdefault shift single Single unwrap __enter__ __next__`);
const GIVE_SAME =
  toSet(`as_mut as_ref clone concat copy distinct filter into_iter iter iter_mut iterator OrderBy
  reverse rev select skip slice sort sorted stream subList take ToArray ToList toList toReversed toSorted Where`);
const GIVE_PAIRS = toSet("entries items");
const GIVE_KEYS = toSet("keys keySet");
/** Each takes a function, and calls it with the elements. */
const VISIT_ELEMENTS =
  toSet(`all All any Any anyMatch allMatch each every filter find findIndex findLast flatMap
  for_each forEach ForEach ifPresent map Select some sort toSorted Where`);
/** These stand in for a value of the repository, and so have its members. */
const STAND_IN = /Proxy|Facade|Lazy|Mock|Spy|Wrapper|^Object$|^object$/;
/** A project's settings are read through such an object of its framework. */
const HOLDS_SETTINGS = toSet("settings config");
const STRINGS = toSet("str string String");

export function createLibraryInstance(name: string, typeArguments: readonly LazyValues[] = []): Value {
  return STAND_IN.test(name) ? UNKNOWN : { kind: "library", name, isInstance: true, typeArguments };
}

export function getLibraryMember(owner: LibraryValue, name: string, dialect: Dialect): Value {
  // A field of a library's object may hold anything, unless the language checks its type.
  const isFieldOfInstance = owner.owner?.isInstance === true;
  if (isFieldOfInstance && !keepsTypesApart(owner, dialect)) return UNKNOWN;
  if (dialect.isDynamic && HOLDS_SETTINGS.has(owner.name) && name === name.toUpperCase()) return UNKNOWN;
  return { kind: "library", name, owner };
}

export async function callLibrary(callee: LibraryValue, dialect: Dialect): Promise<Value[]> {
  const { name, owner } = callee;
  const typeArguments = owner?.typeArguments ?? [];
  if (owner && typeArguments.length > 0) return callCollectionMethod(name, owner, typeArguments);
  if (keepsTypesApart(callee, dialect)) return [{ kind: "library", name: "", isInstance: true }];
  if (dialect.genericPackages) return [UNKNOWN];
  if (name === "new" && owner) return [createLibraryInstance(owner.name, [async () => [UNKNOWN]])];
  const mayBeExtended = dialect.extensionsIn !== undefined || dialect.reopensTypes === true;
  if (owner?.isInstance)
    return [STRINGS.has(owner.name) && !mayBeExtended ? { ...owner, name: "" } : UNKNOWN];
  // Only a constructor is sure not to give back something of the repository's own.
  const isConstructor = /^\p{Lu}/u.test(name) || (!owner && /^(?:dict|list|set|str|int|open)$/.test(name));
  return [isConstructor && !callee.isInstance ? createLibraryInstance(name) : UNKNOWN];
}

function keepsTypesApart(value: LibraryValue, { genericPackages }: Dialect): boolean {
  if (!genericPackages) return false;
  for (let part: LibraryValue | undefined = value; part; part = part.owner)
    if (part.typeArguments?.length || genericPackages.includes(part.name)) return false;
  return true;
}

async function callCollectionMethod(
  name: string,
  collection: LibraryValue,
  typeArguments: readonly LazyValues[],
): Promise<Value[]> {
  const createList = (element: LazyValues | undefined) => [
    createLibraryInstance("list", element && [element]),
  ];
  if (GIVE_ELEMENT.has(name)) return getElement(collection);
  if (GIVE_SAME.has(name)) return [collection];
  if (name === "values") return createList(typeArguments.at(-1));
  if (GIVE_KEYS.has(name) && typeArguments.length === 2) return createList(typeArguments[0]);
  if (!GIVE_PAIRS.has(name) || typeArguments.length !== 2) return [UNKNOWN];
  return createList(async () => [{ kind: "tuple", parts: typeArguments }]);
}

export async function getElement({ typeArguments = [] }: LibraryValue): Promise<Value[]> {
  return (await typeArguments.at(-1)?.()) ?? [UNKNOWN];
}

/** What a library's method takes, or what its kind of function does. */
export async function getLibraryParameter(callee: LibraryValue, place: number): Promise<Value[]> {
  const { name, owner, isInstance, typeArguments = [] } = callee;
  // Java's `Consumer<T>` and C#'s `Func<T, R>` list their parameters first.
  if (isInstance) return (await typeArguments[place]?.()) ?? [UNKNOWN];
  const [element, ...others] = owner?.typeArguments ?? [];
  if (!element || others.length > 0 || !VISIT_ELEMENTS.has(name)) return [UNKNOWN];
  return [createLibraryInstance("callback", /sort/i.test(name) ? [element, element] : [element])];
}
