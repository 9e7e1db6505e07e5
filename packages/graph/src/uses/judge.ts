// Whether a use, once it is bound, is a use of one definition.

import type { Certainty } from "@gromit/fact/contract";
import type { BindingScope } from "@gromit/fact/internal";
import { getFolder } from "@gromit/text/internal";
import type { BoundFile } from "../binding/code.js";
import { identifySymbol, listInScope } from "../binding/declarations.js";
import { type Ancestry, identifyType, traceAncestry } from "../binding/inheritance.js";
import { fitsLabels, mayOverrideByLabels } from "../binding/labels.js";
import { findSignature, takesArguments } from "../binding/overloads.js";
import { type Binder, type Declared, getScope, isTypeScope, type Value } from "../binding/values.js";
import type { BoundUse } from "./bind-use.js";
import type { Subject } from "./subjects.js";

/** Too usual a name to be looked for on every object that nothing is known of. */
const PLAIN_WORD = /^[a-z]+$/;

const OF_EVERY_OBJECT = /^(?:toString|equals|hashCode|getClass|getHashCode|getType|valueOf)$/i;

interface Sought {
  readonly declared: Declared;
  /** The scope that declares it. */
  readonly home: BindingScope;
  /** Set for a member. */
  readonly ancestry?: Ancestry;
  /** A library's value may have it: it extends one, or belongs to a trait. */
  readonly isAddedToOthers: boolean;
}

export type Judge = (use: BoundUse) => Certainty | undefined;

export async function createJudge(binder: Binder, { declared }: Subject): Promise<Judge> {
  if (!declared)
    return ({ declared: found, others }) =>
      found.length === 0 && others.some(isUnknown) ? "possible" : undefined;
  const symbol = identifySymbol(declared);
  const sought = await describeSought(binder, declared);
  const isConstructor = declared.declaration.kind === "constructor";

  const overrides = new WeakMap<Declared, boolean>();
  // The uses of one member share its declaration, and each is judged for every namesake.
  function overridesOther(other: Declared): boolean {
    const known = overrides.get(other) ?? isOverride(binder, sought, other);
    overrides.set(other, known);
    return known;
  }

  return (use) => {
    // A named argument is for a parameter of the constructor, whatever else the class has of that name.
    if (use.use.kind === "key" && declared.declaration.kind === "function" && sought.home.kind === "type")
      return undefined;
    if (use.symbols.has(symbol))
      return use.isCertain && !(isConstructor && use.hasRivalConstructors) ? "resolved" : "possible";
    if (use.name !== declared.name || !fitsCall(binder, sought, use)) return undefined;
    for (const other of use.others) if (mayBe(binder, sought, other, use)) return "possible";
    for (const other of use.declared) if (mayStandFor(sought, other, use, overridesOther)) return "possible";
    return undefined;
  };
}

const isUnknown = ({ kind }: Value) => kind === "unknown";
const getHome = ({ file, declaration }: Declared) => file.getScope(declaration.scope);

async function describeSought(binder: Binder, declared: Declared): Promise<Sought> {
  const { file, declaration } = declared;
  const home = getHome(declared);
  const isMember = isTypeScope(home) || home.kind === "extension" || home.kind === "object";
  if (!isMember) return { declared, home, isAddedToOthers: false };
  const ancestry = await traceAncestry(binder, binder.getScopeValue(file, declaration.scope));
  const isTrait = home.kind === "interface" && file.dialect.hasTraits === true;
  const signature = findSignature(binder, declared);
  const isExtensionMethod = signature !== undefined && getScope(signature).extends !== undefined;
  const extendsLibrary = home.kind === "extension" && (ancestry.types.size === 1 || ancestry.hasUnknownBase);
  return {
    declared,
    home,
    ancestry,
    isAddedToOthers: isTrait || isExtensionMethod || (extendsLibrary && !file.dialect.isDynamic),
  };
}

function fitsCall(binder: Binder, { declared, isAddedToOthers }: Sought, { use, file }: BoundUse): boolean {
  const { kind } = declared.declaration;
  if (use.kind === "key") return kind === "variable";
  if (file.dialect.separatesMethods && (use.kind === "call") !== (kind !== "variable") && use.of === null)
    return false;
  if (kind === "constructor" && !use.arguments) return false;
  if (use.arguments && !fitsLabels(declared, use.arguments)) return false;
  if (!use.arguments || isAddedToOthers) return true;
  const signature = findSignature(binder, declared);
  return !signature || takesArguments(signature, use.arguments.length);
}

/** For what a use is where no declaration was found. */
function mayBe(binder: Binder, sought: Sought, value: Value, use: BoundUse): boolean {
  const { declared, ancestry, isAddedToOthers } = sought;
  const isTopLevel = sought.home.kind === "namespace";
  if (isHiddenFrom(use.file, declared) || (!ancestry && !isTopLevel)) return false;

  if (value.kind === "library") return isAddedToOthers || (ancestry !== undefined && mayWrap(value, use));
  if (value.kind === "namespace") return mayBeQualified(sought, value.name, use);
  if (value.kind !== "unknown") return false;
  if (value.isUnbound) return mayBeUnbound(sought, use);

  const { missingFrom } = value;
  if (missingFrom?.kind === "module")
    return isTopLevel && use.declared.length === 0 && mayBePassedOn(missingFrom, sought);
  if (!ancestry) return !missingFrom && mayBeOnModule(binder, declared, use);
  if (!missingFrom) return true;
  if (ancestry.types.has(identifyType(missingFrom)) || isAddedToOthers) return true;
  if (use.declared.length > 0 || use.use.kind === "key") return false;
  const { hasLibraryBase, hasUnknownBase } = use.ancestries.get(missingFrom) ?? {};
  if (hasUnknownBase || use.file.dialect.hasTraits) return true;
  // With no library to give it, a member that wasn't found was lost in reading, or is added as the program runs.
  return !hasLibraryBase && !OF_EVERY_OBJECT.test(use.name);
}

/** Go keeps a name without a capital to its package. */
function isHiddenFrom(user: BoundFile, { file, name, declaration }: Declared): boolean {
  if (file.dialect.sharing === "folder")
    return !/^\p{Lu}/u.test(name) && getFolder(user.path) !== getFolder(file.path);
  return declaration.isPrivate === true && user !== file;
}

/** Such as TypeScript's `Ref<Cart>`, which may have the members of what it holds. */
function mayWrap({ owner }: Extract<Value, { kind: "library" }>, { file }: BoundUse): boolean {
  const isCollection =
    /^(?:list|dict|tuple|array)$|Array$|Map$|Set$|List$|Dict$|Vec$|Mapping$|Sequence$|Iter/i;
  const hasDeref = file.dialect.isDynamic || file.dialect.hasTraits;
  return (
    hasDeref === true && (owner?.typeArguments?.length ?? 0) > 0 && !isCollection.test(owner?.name ?? "")
  );
}

/** For a qualified name that no namespace of the repository has. */
function mayBeQualified({ declared, ancestry }: Sought, qualified: string, { use, file }: BoundUse): boolean {
  const qualifier = qualified.split(".").at(-2) ?? "";
  // A field that a library's base class declares is read as the start of such a name.
  if (ancestry && use.kind === "call" && /^[a-z_]/.test(qualifier) && !file.dialect.hasPointers) return true;
  // Macros and conditions can hide a part of a namespace's name from the grammar.
  const { namespace, name } = getHome(declared);
  return file.dialect.hasPointers === true && (name ?? namespace?.split(".").at(-1)) === qualifier;
}

function mayBeUnbound({ declared, ancestry }: Sought, { file, use, mayBeInherited }: BoundUse): boolean {
  if (!ancestry)
    return declared.file.getScope(0).exports === undefined || use.isLoose === true || file !== declared.file;
  if (file.dialect.hasHiddenReceivers) return true;
  return use.isLoose ? !file.dialect.isDynamic : mayBeInherited;
}

/** A module may get a name in ways that its text doesn't show, but a Go package can't. */
function mayBePassedOn({ paths }: { paths: readonly string[] }, { declared: { file } }: Sought): boolean {
  return file.dialect.sharing !== "folder" || paths.includes(getFolder(file.path));
}

/** An object that nothing is known of may be the module of a top-level definition. */
function mayBeOnModule({ code }: Binder, { file, name }: Declared, { file: user, use }: BoundUse): boolean {
  if (use.kind === "key") return false;
  if (use.of === undefined || use.kind === "import" || use.kind === "export") return true;
  const imported = code.importsOf(user.path);
  const isImported = imported.includes(file.path) || imported.includes(getFolder(file.path));
  if (!file.dialect.isDynamic || file.dialect.sharing)
    return isImported && typeof use.of === "string" && user.getDeclarations(use.of).length === 0;
  return !PLAIN_WORD.test(name) || (typeof use.of === "string" && file.path.includes(use.of));
}

/** For a use of another declaration, in whose place the one that is sought may run. */
function mayStandFor(
  sought: Sought,
  other: Declared,
  { use }: BoundUse,
  overrides: (other: Declared) => boolean,
): boolean {
  const { declared, ancestry } = sought;
  const home = getHome(other);
  if (home.kind === "object" && other.declaration.value === declared.name && other.file === declared.file)
    return true;
  // After `f = cache(f)`, the name still leads to what was imported.
  if (sought.home.kind === "namespace" && isAssignedOverImport(other)) return true;
  if (!ancestry || use.kind === "key" || !(isTypeScope(home) || home.kind === "extension")) return false;
  const isThroughSuper = use.of !== null && typeof use.of === "object" && "super" in use.of;
  return !isThroughSuper && overrides(other);
}

function isAssignedOverImport({ file, name, declaration: { kind, scope, value } }: Declared): boolean {
  const isCall = kind === "variable" && value !== null && typeof value === "object" && "call" in value;
  return isCall && listInScope(file, scope, name)[0]?.kind === "alias";
}

function isOverride(binder: Binder, { declared, ancestry }: Sought, other: Declared): boolean {
  const owner = binder.getScopeValue(other.file, other.declaration.scope);
  const isSameOwner = declared.file === other.file && declared.declaration.scope === other.declaration.scope;
  if (!ancestry || isSameOwner || !hasSameArity(binder, declared, other)) return false;
  if (!mayOverrideByLabels(declared, other)) return false;
  if (ancestry.types.has(identifyType(owner))) {
    // A call on one subclass never runs the method of its sibling.
    const receiver = other.generics.self;
    return !receiver || ancestry.types.has(identifyType(receiver));
  }
  const isInterface = getScope(owner).kind === "interface" && declared.file.dialect.isStructural === true;
  const isCallable = ({ declaration }: Declared) => declaration.kind !== "variable";
  return (
    isInterface &&
    getHome(declared).kind !== "interface" &&
    (isCallable(other) || declared.file.dialect.isDynamic === true)
  );
}

function hasSameArity(binder: Binder, one: Declared, other: Declared): boolean {
  const count = (declared: Declared) => {
    const signature = findSignature(binder, declared);
    return signature && (getScope(signature).parameters?.length ?? 0);
  };
  return one.file.dialect.isDynamic === true || count(one) === count(other);
}

/** Gives a function that says whether a definition takes another's place in a subtype. */
export async function createOverrideCheck(
  binder: Binder,
  { declared }: Subject,
): Promise<(base: Subject) => boolean> {
  if (!declared) return () => false;
  const sought = await describeSought(binder, declared);
  const { family, isDynamic } = declared.file.dialect;
  return ({ declared: base }) => {
    if (!base || base.file.dialect.family !== family || !isTypeScope(getHome(base))) return false;
    const isNominal = sought.ancestry?.types.has(
      identifyType(binder.getScopeValue(base.file, base.declaration.scope)),
    );
    // Where no type names its interfaces, a method that fits is all there is to go by.
    const mayImplement = isNominal || !isDynamic;
    return mayImplement && base.declaration.kind !== "constructor" && isOverride(binder, sought, base);
  };
}
