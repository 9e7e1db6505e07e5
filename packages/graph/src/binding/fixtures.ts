// What pytest passes to a test: the value of the nearest fixture with its parameter's name.
import { posix } from "node:path";
import { foldersAbove, getFileName, getFolder, isWithin } from "@gromit/text/internal";
import type { BindableCode, BoundFile } from "./code.js";
import { toDeclared } from "./declarations.js";
import { findMembers } from "./members.js";
import { bindDeclaredName } from "./names.js";
import { call } from "./operations.js";
import { isSuppliedOtherwise } from "./supplied-parameters.js";
import {
  type Binder,
  collect,
  getScope,
  type Meaning,
  NO_GENERICS,
  type Place,
  UNKNOWN,
  type Value,
} from "./values.js";

const SHARED_FIXTURES = "conftest.py";
const MAX_OVERRIDING_FILES = 20;

/** `place` is in the function that has the parameter. */
export async function findFixtureValue(binder: Binder, name: string, place: Place): Promise<Value[]> {
  const { code } = binder;
  const { path, dialect } = place.file;
  if (code.file(path)?.role !== "test" && !getScope(place).isFixture) return [UNKNOWN];
  const nearest = await findNearestFixtures(binder, name, place);
  if (nearest.length === 0) return [UNKNOWN];

  const imported = code.importsOf(path).filter((each) => code.file(each)?.role === "test");
  if (await isSuppliedOtherwise(code, name, [...listProviders(code, path), ...imported])) return [UNKNOWN];
  const fixtures = [...nearest, ...(await findOverrides(binder, name, place))];
  const values = await collect(fixtures, (fixture) => call(binder, fixture, { dialect }));
  return values.length > 0 ? values : [UNKNOWN];
}

/** The file, and then each `conftest.py` above it. */
function listProviders(code: BindableCode, path: string): string[] {
  const shared = foldersAbove(path).map((folder) => posix.join(folder, SHARED_FIXTURES));
  return [path, ...shared.filter((each) => code.has(each))];
}

async function findNearestFixtures(binder: Binder, name: string, place: Place): Promise<Value[]> {
  const { file } = place;
  const owner = findOwnerClass(place);
  if (owner !== undefined) {
    const instance = binder.getScopeValue(file, owner, true);
    const members = await findMembers(binder, instance, { name, wanted: "value", from: file });
    const ofClass = await keepFixtures(binder, members, place);
    if (ofClass.length > 0) return ofClass;
  }

  for (const path of listProviders(binder.code, file.path)) {
    const provider = await binder.code.openBindings(path);
    if (!provider) return [];
    const atEnd = { file: provider, scope: 0, order: Number.POSITIVE_INFINITY, generics: NO_GENERICS };
    const declared = await bindDeclaredName(binder, { name, place: atEnd, wanted: "value" });
    const found = await keepFixtures(binder, declared ?? [], place);
    if (found.length > 0) return found;
  }
  return [];
}

/** A fixture runs for other files' tests, and a method for its subclasses. Each of those may have its own. */
async function findOverrides(binder: Binder, name: string, place: Place): Promise<Value[]> {
  const { code } = binder;
  const { path } = place.file;
  if (!getScope(place).isFixture && findOwnerClass(place) === undefined) return [];
  const isShared = getFileName(path) === SHARED_FIXTURES;
  const importers = new Set(code.importersOf(path));
  const paths = code
    .listDefiners(name)
    .filter((each) => each === path || importers.has(each) || (isShared && isWithin(each, getFolder(path))));
  if (paths.length > MAX_OVERRIDING_FILES) return [UNKNOWN];
  return collect(paths, async (each) => {
    const file = await code.openBindings(each);
    return file ? keepFixtures(binder, listFunctions(file, name), place) : [];
  });
}

function listFunctions(file: BoundFile, name: string): Meaning[] {
  return toDeclared(
    file,
    name,
    file.getName(name).declarations.filter(({ kind }) => kind === "function"),
  );
}

function findOwnerClass(place: Place): number | undefined {
  const { parent = 0 } = getScope(place);
  return place.file.getScope(parent).kind === "type" ? parent : undefined;
}

/** A fixture that takes its own name gets the one that it overrides. */
async function keepFixtures(binder: Binder, meanings: readonly Meaning[], taker: Place): Promise<Value[]> {
  return (await binder.expand(meanings)).filter(
    (each) =>
      each.kind === "scope" &&
      getScope(each).isFixture &&
      !(each.file === taker.file && each.scope === taker.scope),
  );
}
