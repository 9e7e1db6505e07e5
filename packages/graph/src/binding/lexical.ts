import type { BindingScope, Declaration } from "@gromit/fact/internal";
import { countBefore, getFolder, isWithin } from "@gromit/text/internal";
import type { BoundFile } from "./code.js";
import { isWanted, listInScope, preferTyped, toDeclared } from "./declarations.js";
import { findMembers, findOpened } from "./members.js";
import { findImported, findInFolder, findInNamespace, type Search } from "./shared-names.js";
import { type Binder, collect, type Declared, NO_GENERICS, type Place, type Wanted } from "./values.js";

interface Lookup {
  readonly name: string;
  readonly place: Place;
  readonly wanted: Wanted;
}

const HOLD_MEMBERS: readonly BindingScope["kind"][] = ["type", "interface", "object", "extension"];
const HOLD_LOCALS: readonly BindingScope["kind"][] = ["function", "block"];
/** How many assignments to a name count on each side of its use. */
const NEARBY = 100;

/** The declarations that a plain name stands for, in the innermost scope that has any. Aliases aren't followed. */
export async function lookUp(binder: Binder, lookup: Lookup): Promise<Declared[]> {
  const { name, place, wanted } = lookup;
  const { file } = place;
  let narrowing: Declaration | undefined;
  let runsLater = false;

  for (
    let index: number | undefined = place.scope;
    index !== undefined;
    index = file.getScope(index).parent
  ) {
    const scope = file.getScope(index);
    const inScope = keepNearby(
      listInScope(file, index, name),
      runsLater ? Number.POSITIVE_INFINITY : place.order,
    );
    narrowing ??= inScope.findLast(({ kind, order }) => kind === "narrowing" && order < place.order);
    const skipsVariables =
      wanted === "callable" && file.dialect.callsSkipLocals === true && HOLD_LOCALS.includes(scope.kind);
    const fitting = inScope.filter(
      (each) => isWanted(each, wanted, file) && !(skipsVariables && each.kind === "variable"),
    );
    const holdsMembers = HOLD_MEMBERS.includes(scope.kind);
    const reachable = holdsMembers ? fitting.filter((each) => isSeenInBody(each, place)) : fitting;
    const before = pickVisible(reachable, { file, scope, order: place.order, runsLater });
    // An annotation may name a type that is defined further down.
    const visible = before.length === 0 && wanted === "type" && !holdsMembers ? reachable : before;

    const own = toDeclared(file, name, visible, scope.kind === "namespace" ? NO_GENERICS : place.generics);
    if (own.some(({ declaration }) => declaration.kind !== "prototype")) return narrow(own, narrowing);
    const isShared = holdsMembers || scope.kind === "namespace" || scope.opens !== undefined;
    const shared = isShared ? await findBeyondScope(binder, index, lookup) : [];
    if (shared.length + own.length > 0) return shared.length > 0 ? narrow(shared, narrowing) : own;
    runsLater ||= scope.kind === "function";
  }
  return findInProject(binder, { from: file, name, wanted });
}

/** Keeps the cost of one use constant, however often a scope assigns to the name. */
function keepNearby(declarations: readonly Declaration[], order: number): readonly Declaration[] {
  if (declarations.length <= 2 * NEARBY || !declarations.at(-1)?.isOrdered) return declarations;
  const before = countBefore(declarations, order, (each) => each.order);
  // The first may give the variable's type.
  const start = Math.max(1, before - NEARBY);
  return [...declarations.slice(0, 1), ...declarations.slice(start, before + NEARBY)];
}

/** What another file opens for all in its project, whose folder is its own or the one above `Properties`. */
async function findInProject(binder: Binder, search: Search): Promise<Declared[]> {
  const { code } = binder;
  const { path, dialect } = search.from;
  if (dialect.projectWord === undefined) return [];
  const isInProject = (other: string) =>
    isWithin(path, getFolder(other.replace(/Properties\/[^/]+$/, "file")));
  const found = await collect(
    code.listFilesWithWord(dialect.projectWord).filter(isInProject),
    async (other) => {
      const file =
        (await code.getFamily(other)) === dialect.family ? await code.openBindings(other) : undefined;
      const scope = file?.getScope(0).projectScope;
      return file && scope !== undefined ? findOpened(binder, binder.getScopeValue(file, scope), search) : [];
    },
  );
  return found.length > 0 ? found : findImported(binder, search);
}

/** A Python class's names can be used in its body, but not in its methods. */
function isSeenInBody({ kind, scope, isOrdered, isAssignment }: Declaration, place: Place): boolean {
  return kind === "type-parameter" || (scope === place.scope && isOrdered === true && !isAssignment);
}

function pickVisible(
  declarations: readonly Declaration[],
  {
    file,
    scope,
    order,
    runsLater,
  }: { file: BoundFile; scope: BindingScope; order: number; runsLater: boolean },
): readonly Declaration[] {
  if (declarations.length === 0) return declarations;
  if (!file.dialect.hoistsVariables) return pickLatest(declarations, order);
  const candidates = preferTyped(declarations);
  if (runsLater)
    return scope.parent === undefined ? pickLatest(candidates, Number.POSITIVE_INFINITY) : candidates;
  const latest = pickLatest(candidates, order);
  return latest.length === 0 && scope.kind === "function" ? candidates : latest;
}

/** Of the assignments before a place, those back to the last that must have run. In a loop, later ones too. */
function pickLatest(declarations: readonly Declaration[], order: number): readonly Declaration[] {
  const before = declarations.filter((each) => each.isOrdered && each.order < order);
  const lastCertain = before.findLastIndex(({ until }) => until === undefined || until >= order);
  const certainOrder = before[lastCertain]?.order ?? -1;
  const isFromEarlierRound = (each: Declaration) =>
    each.order >= order && each.loopStarts?.some((start) => certainOrder < start && start < order);
  return [
    ...declarations.filter(({ isOrdered }) => !isOrdered),
    ...before.slice(Math.max(0, lastCertain)),
    ...declarations.filter(isFromEarlierRound),
  ];
}

function narrow(found: Declared[], narrowing: Declaration | undefined): Declared[] {
  if (!narrowing) return found;
  return found.map((each) => {
    const isReassigned = each.declaration.isOrdered && each.declaration.order > narrowing.order;
    return isReassigned ? each : { ...each, narrowing: { ...each, declaration: narrowing } };
  });
}

/** What a scope can see without declaring it: inherited members, its package's names, and what it opens. */
async function findBeyondScope(binder: Binder, index: number, lookup: Lookup): Promise<Declared[]> {
  const { name, place, wanted } = lookup;
  const { file } = place;
  const { kind, namespace, extends: extended } = file.getScope(index);
  const { hasImplicitReceiver, sharing } = file.dialect;
  const search = { name, wanted, from: file };

  let found: Declared[] = [];
  if (kind === "extension" && hasImplicitReceiver) {
    const outside = { ...place, scope: file.getScope(index).parent ?? 0 };
    const receivers = await binder.evaluate(extended ?? null, outside);
    found = await collect(receivers, (receiver) => findMembers(binder, receiver, search));
  } else if (HOLD_MEMBERS.includes(kind) && hasImplicitReceiver) {
    found = await findMembers(binder, binder.getScopeValue(file, index, true), search);
  } else if (kind === "namespace" && namespace !== undefined) {
    found = await (sharing === "folder"
      ? findInFolder(binder, { folder: getFolder(file.path), namespace }, search)
      : findInNamespace(binder, namespace, search));
  }
  return found.length > 0 ? found : findOpened(binder, binder.getScopeValue(file, index), search);
}
