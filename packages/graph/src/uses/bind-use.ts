import type { NameUse, UseKind } from "@gromit/fact/internal";
import type { BoundFile } from "../binding/code.js";
import { identifySymbol, listInScope, toDeclared } from "../binding/declarations.js";
import { type Ancestry, traceAncestry } from "../binding/inheritance.js";
import { bindDeclaredName, UNBOUND } from "../binding/names.js";
import { chooseOverloads } from "../binding/overloads.js";
import {
  type Binder,
  collect,
  type Declared,
  isTypeScope,
  type Meaning,
  NO_GENERICS,
  type Place,
  type Value,
  type Wanted,
} from "../binding/values.js";

export interface WrittenUse {
  readonly file: BoundFile;
  readonly name: string;
  readonly use: NameUse;
}

export interface BoundUse extends WrittenUse {
  readonly declared: readonly Declared[];
  /** The identity of each of those, and of the constructors that it calls. */
  readonly symbols: ReadonlySet<string>;
  /** What else it may be: a library's, or something unknown. */
  readonly others: readonly Value[];
  /** Of each type that it is missing from. */
  readonly ancestries: ReadonlyMap<Value, Ancestry>;
  /** It is a plain name, in a type whose base isn't known and so may have it. */
  readonly mayBeInherited: boolean;
  /** It is surely each of `symbols`. */
  readonly isCertain: boolean;
  /** It is surely of its type, but any of several constructors. */
  readonly hasRivalConstructors: boolean;
}

const WANTED: Readonly<Record<UseKind, Wanted>> = {
  call: "callable",
  type: "type",
  extends: "type",
  import: "anything",
  export: "anything",
  reference: "value",
  key: "value",
  declaration: "anything",
};

export async function bindUse(binder: Binder, written: WrittenUse): Promise<BoundUse> {
  const { file, use } = written;
  const place = { file, scope: use.scope, order: use.order, generics: NO_GENERICS };
  const meanings = await findMeanings(binder, written, place);
  const others = meanings.filter((each) => each.kind !== "declared");
  const named = meanings.filter((each) => each.kind === "declared");

  const call = use.arguments && { arguments: use.arguments, place };
  const chosen = call ? await chooseOverloads(binder, named, call) : named;
  // A call that fits none may be one that a new signature has broken.
  const declared = chosen.length > 0 ? chosen : named;
  const constructors = call
    ? await chooseOverloads(binder, await listConstructors(binder, declared), call)
    : [];
  const signatures = named.filter(({ declaration }) => declaration.kind === "prototype");

  const rivals = new Set(declared.filter(isRival).map(identifySymbol));
  // An import takes every overload, and Go builds one of the files that declare a name for each platform.
  const takesAll = use.kind === "import" || (file.dialect.sharing === "folder" && declared.every(isTopLevel));
  const mayBeOther = others.some((each) => each.kind === "unknown" && !each.missingFrom);
  return {
    file,
    name: written.name,
    use,
    declared,
    symbols: new Set([...declared, ...constructors, ...signatures].map(identifySymbol)),
    others,
    ancestries: await traceMissing(binder, others),
    mayBeInherited: others.includes(UNBOUND) && (await isInTypeWithUnknownBase(binder, place)),
    isCertain: (rivals.size <= 1 || takesAll) && !mayBeOther && chosen.length > 0,
    hasRivalConstructors: constructors.length > 1,
  };
}

async function findMeanings(
  binder: Binder,
  { file, name, use }: WrittenUse,
  place: Place,
): Promise<Meaning[]> {
  const wanted = WANTED[use.kind];
  if (use.isLoose) return [UNBOUND];
  if (use.of !== undefined) {
    const isDefault = name === "default" && use.kind === "import";
    const meanings = await binder.bind(
      isDefault ? { defaultOf: use.of } : { member: name, of: use.of },
      place,
      wanted,
    );
    // In Go, a key that is no field of its literal's type is a constant, in a map.
    const isMapKey = use.kind === "key" && file.dialect.sharing === "folder" && meanings.every(isMissing);
    if (!isMapKey) return meanings;
    return (await bindDeclaredName(binder, { name, place, wanted })) ?? [...meanings, UNBOUND];
  }
  const found = await bindDeclaredName(binder, { name, place, wanted });
  return found ?? [file.dialect.builtins?.has(name) ? { kind: "library", name } : UNBOUND];
}

async function traceMissing(binder: Binder, values: readonly Value[]): Promise<Map<Value, Ancestry>> {
  const ancestries = new Map<Value, Ancestry>();
  for (const value of values) {
    const type = value.kind === "unknown" ? value.missingFrom : undefined;
    if (type?.kind === "scope") ancestries.set(type, await traceAncestry(binder, type));
  }
  return ancestries;
}

async function isInTypeWithUnknownBase(binder: Binder, { file, scope: start }: Place): Promise<boolean> {
  if (!file.dialect.hasImplicitReceiver) return false;
  for (let scope: number | undefined = start; scope !== undefined; scope = file.getScope(scope).parent) {
    const isType = isTypeScope(file.getScope(scope)) || file.getScope(scope).kind === "extension";
    if (isType && (await traceAncestry(binder, binder.getScopeValue(file, scope))).hasUnknownBase)
      return true;
  }
  return false;
}

const isMissing = (meaning: Meaning) => meaning.kind === "unknown" && meaning.missingFrom !== undefined;

/** A fallback such as `name = None` doesn't make an import doubtful. */
function isRival({ declaration: { kind, value } }: Declared): boolean {
  const isNothing =
    value !== null && typeof value === "object" && "either" in value && value.either.length === 0;
  return kind !== "prototype" && !(kind === "variable" && isNothing);
}

function isTopLevel({ file, declaration }: Declared): boolean {
  return ["namespace", "extension"].includes(file.getScope(declaration.scope).kind);
}

async function listConstructors(binder: Binder, declared: readonly Declared[]): Promise<Declared[]> {
  return collect(
    declared.filter(({ declaration }) => declaration.kind === "type"),
    async (type) =>
      collect(await binder.expand([type]), (value) => {
        const inType = value.kind === "scope" ? listInScope(value.file, value.scope, type.name) : [];
        return toDeclared(
          type.file,
          type.name,
          inType.filter(({ kind }) => kind === "constructor"),
        );
      }),
  );
}
