// What pytest passes to a test: the value of the nearest fixture with its parameter's name.
import { posix } from "node:path";
import { foldersAbove } from "@gromit/text/internal";
import type { BoundFile } from "./code.js";
import { findMembers } from "./members.js";
import { bindDeclaredName } from "./names.js";
import { call } from "./operations.js";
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
/** Gives its first argument, which names parameters: one string, or a list of them. */
const PARAMETRIZE = /\bparametrize\(\s{0,200}(?:argnames=)?([[(][^\])]{0,500}|"[^"]{0,500}|'[^']{0,500})/g;

const parametrizedByFile = new WeakMap<BoundFile, Set<string>>();

/** `place` is in the function that has the parameter. */
export async function findFixtureValue(binder: Binder, name: string, place: Place): Promise<Value[]> {
  const { file } = place;
  if (binder.code.file(file.path)?.role !== "test" && !getScope(place).isFixture) return [UNKNOWN];
  const fixtures = await findNearestFixtures(binder, name, place);
  if (fixtures.length === 0 || (await listParametrized(binder, file)).has(name)) return [UNKNOWN];
  const values = await collect(fixtures, (fixture) => call(binder, fixture, { dialect: file.dialect }));
  return values.length > 0 ? values : [UNKNOWN];
}

/** In the test's class, its file, and then each `conftest.py` above it. */
async function findNearestFixtures(binder: Binder, name: string, place: Place): Promise<Value[]> {
  const { file } = place;
  // A fixture that takes its own name gets the one that it overrides.
  const keepFixtures = async (meanings: readonly Meaning[] = []) =>
    (await binder.expand(meanings)).filter(
      (each) =>
        each.kind === "scope" &&
        getScope(each).isFixture &&
        !(each.file === file && each.scope === place.scope),
    );

  const owner = getScope(place).parent ?? 0;
  if (file.getScope(owner).kind === "type") {
    const instance = binder.getScopeValue(file, owner, true);
    const ofClass = await keepFixtures(
      await findMembers(binder, instance, { name, wanted: "value", from: file }),
    );
    if (ofClass.length > 0) return ofClass;
  }

  const shared = foldersAbove(file.path).map((folder) => posix.join(folder, SHARED_FIXTURES));
  for (const path of [file.path, ...shared.filter((each) => binder.code.has(each))]) {
    const provider = await binder.code.openBindings(path);
    if (!provider) return [];
    const atEnd = { file: provider, scope: 0, order: Number.POSITIVE_INFINITY, generics: NO_GENERICS };
    const found = await keepFixtures(await bindDeclaredName(binder, { name, place: atEnd, wanted: "value" }));
    if (found.length > 0) return found;
  }
  return [];
}

/** Values that are given to a test outright take a fixture's place. */
async function listParametrized({ code }: Binder, file: BoundFile): Promise<ReadonlySet<string>> {
  const known = parametrizedByFile.get(file);
  if (known) return known;
  const lists = [...((await code.readText(file.path)) ?? "").matchAll(PARAMETRIZE)];
  const names = new Set(lists.flatMap(([, list = ""]) => list.match(/\w+/g) ?? []));
  parametrizedByFile.set(file, names);
  return names;
}
