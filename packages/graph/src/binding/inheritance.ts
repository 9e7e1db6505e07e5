import { toDeclared } from "./declarations.js";
import { findInNamespace, openDefiners } from "./shared-names.js";
import { type Binder, collect, getScope, locateHeading, type ScopeValue, type Value } from "./values.js";

export interface Ancestry {
  /** The type itself and all that it inherits from, each with how many steps up it is. */
  readonly types: ReadonlyMap<string, number>;
  /** The same by name, with those of libraries. */
  readonly names: ReadonlySet<string>;
  readonly hasLibraryBase: boolean;
  readonly hasUnknownBase: boolean;
}

const knownBases = new WeakMap<ScopeValue, Value[]>();
const knownAncestries = new WeakMap<ScopeValue, Ancestry>();

/** Equal for a type, its instances, and each part of it. */
export function identifyType(value: ScopeValue): string {
  const { namespace } = getScope(value);
  const isReopened = value.file.dialect.reopensTypes && namespace !== undefined;
  return isReopened ? namespace : `${value.file.path}\n${value.scope}`;
}

export async function listBases(binder: Binder, value: ScopeValue): Promise<Value[]> {
  const known = knownBases.get(value);
  if (known) return known;
  return binder.guard(getScope(value), async () => {
    const parts = [
      value,
      ...(await findOtherParts(binder, value)),
      ...(await findExtensionsWithBases(binder, value)),
    ];
    const bases = await collect(parts, (part) =>
      collect(getScope(part).bases ?? [], (base) => binder.evaluate(base, locateHeading(part))),
    );
    knownBases.set(value, bases);
    return bases;
  });
}

/** Any part of a type that is declared in several may name its bases. */
async function findOtherParts(binder: Binder, type: ScopeValue): Promise<ScopeValue[]> {
  const { name, namespace } = getScope(type);
  if (!type.file.dialect.reopensTypes || name === undefined || !namespace?.endsWith(name)) return [];
  const home = namespace.slice(0, -name.length).replace(/\.$/, "");
  const parts = await binder.expand(
    await findInNamespace(binder, home, { name, wanted: "type", from: type.file }),
  );
  return parts.flatMap((part) => (part.kind === "scope" && getScope(part) !== getScope(type) ? [part] : []));
}

/** In Rust, a type gains a trait in an `impl`, which may be in any file. */
async function findExtensionsWithBases(binder: Binder, type: ScopeValue): Promise<ScopeValue[]> {
  const { name, kind } = getScope(type);
  if (name === undefined || kind !== "type" || !type.file.dialect.hasTraits) return [];
  const files = await openDefiners(binder, { name, from: type.file });
  const extensions = files.flatMap((file) => {
    const declarations = file.getDeclarations(name).filter((each) => each.kind === "extension");
    return toDeclared(file, name, declarations);
  });
  return collect(await binder.expand(extensions), async (extension) =>
    extension.kind === "scope" && getScope(extension).bases && (await isExtensionOf(binder, extension, type))
      ? [extension]
      : [],
  );
}

function findExtended(binder: Binder, extension: ScopeValue): Promise<Value[]> {
  const { extends: extended = null, parent = 0, typeParameters } = getScope(extension);
  const heading = locateHeading(extension);
  return binder.evaluate(extended, typeParameters ? heading : { ...heading, scope: parent });
}

export async function isExtensionOf(
  binder: Binder,
  extension: ScopeValue,
  type: ScopeValue,
): Promise<boolean> {
  const extended = await findExtended(binder, extension);
  return extended.some((each) => each.kind === "scope" && identifyType(each) === identifyType(type));
}

export async function traceAncestry(binder: Binder, value: ScopeValue): Promise<Ancestry> {
  const start = binder.getScopeValue(value.file, value.scope, true);
  const known = knownAncestries.get(start);
  if (known) return known;

  const types = new Map<string, number>();
  const names = new Set<string>();
  const others: Value[] = [];
  const waiting = [{ type: start, steps: 0 }];
  const seen = new Set<ScopeValue>([start]);
  for (const { type, steps } of waiting) {
    if (!types.has(identifyType(type))) types.set(identifyType(type), steps);
    names.add(getScope(type).name ?? "");
    const isExtension = getScope(type).kind === "extension";
    const extended = isExtension ? await findExtended(binder, type) : [];
    for (const base of [...extended, ...(await listBases(binder, type))]) {
      if (base.kind !== "scope") others.push(base);
      const next = base.kind === "scope" ? binder.getScopeValue(base.file, base.scope, true) : start;
      if (!seen.has(next)) waiting.push({ type: next, steps: steps + 1 });
      seen.add(next);
    }
  }
  for (const other of others) if (other.kind === "library") names.add(other.name);
  const hasLibraryBase = others.some(({ kind }) => kind === "library");
  const ancestry = {
    types,
    names,
    hasLibraryBase,
    hasUnknownBase: others.some(({ kind }) => kind === "unknown"),
  };
  knownAncestries.set(start, ancestry);
  return ancestry;
}
