import { posix } from "node:path";
import { getFolder, getTexts, matchOneWord } from "@gromit/text/internal";
import { type Condition, satisfy } from "../conditions.js";
import type { Runner, TestFile } from "../runner.js";
import { readRustFile } from "./attributes.js";
import { type Crate, readCrate } from "./crate.js";
import { findModule, type Module } from "./find-module.js";

/** Only special tools set these. The machine or a build script may set any other. */
const SET_BY_TOOLS = matchOneWord("miri loom fuzzing kani doc docsrs doctest coverage tarpaulin");
const NEEDS_NIGHTLY = /nightly|unstable|simd|bench|specialization/;
/** By custom, the feature that turns on all that can be on at once. */
const EVERYTHING = "full";
const FEATURE = "feature=";
const MAX_CHANGED_FILES = 10;

export const cargo: Runner = {
  files: /\.rs$/,
  // A source file with a test module of its own is passed to it too.
  usualNames: /\.rs$/,
  async locate(test) {
    const crate = await readCrate(test);
    const module = crate && ((await findModule(test.path, crate, test)) ?? (await findDriver(test, crate)));
    const features = module && (await chooseFeatures(test, crate, module));
    if (!crate || !module || !features) return undefined;

    const { target, names } = module;
    const hasAllFeatures = test.prefix.includes("--all-features");
    return {
      folder: crate.folder,
      options: [
        ...crate.options,
        ...target.options,
        ...(features.length > 0 && !hasAllFeatures ? ["--features", features.join(",")] : []),
      ],
      names: target.hasHarness && names.length > 0 ? [`${names.join("::")}::`] : [],
      isOutsideWhole: (features.length > 0 && !hasAllFeatures) || !target.isTestedByDefault,
    };
  },
  async locateAllFor(source) {
    const crate = await readCrate(source);
    const module = crate && (await findModule(source.path, crate, source));
    const features = module && (await chooseFeatures(source, crate, module));
    if (!crate || !features?.length) return undefined;
    return { folder: crate.folder, options: [...crate.options, "--features", features.join(",")], names: [] };
  },
  // Cargo takes one filter, and the harness any number.
  formatNames: (names) => (names.length > 1 ? ["--", ...names] : names),
};

/** A file that no target holds may be the input of a test that names its folder, as trybuild's are. */
async function findDriver(test: TestFile, crate: Crate): Promise<Module | undefined> {
  const folder = `${posix.basename(getFolder(test.path))}/`;
  for (const target of crate.listTargets(test.path).filter(({ options }) => options[0] === "--test")) {
    const text = (await test.readText(target.root)) ?? "";
    const namesFolder = text.includes(`/${folder}`) || text.includes(`"${folder}`);
    if (namesFolder)
      return { target, names: [], conditions: readRustFile(text).conditions, isInMacro: false };
  }
  return undefined;
}

/** Those that the test can't be compiled without, and then those that the changed code and single tests need. */
async function chooseFeatures(test: TestFile, crate: Crate, module: Module): Promise<string[] | undefined> {
  const own = readRustFile(test.text);
  const required = module.target.requiredFeatures;
  if (module.isInMacro && !Object.hasOwn(crate.features, EVERYTHING)) return undefined;
  const start = [...required, ...(module.isInMacro ? [EVERYTHING] : [])];
  let needed: Condition = { all: [...module.conditions, ...own.conditions] };
  let features = addFeatures(crate, start, needed);
  if (!features) return undefined;

  const wanted = [...(await listConditionsOfChanges(test, crate)), ...own.tests];
  for (const condition of new Map(wanted.map((each) => [JSON.stringify(each), each])).values()) {
    const both: Condition = { all: [needed, condition] };
    const more: string[] | undefined = addFeatures(crate, features, both);
    if (!more || more.some((name) => NEEDS_NIGHTLY.test(name) && !features?.includes(name))) continue;
    [needed, features] = [both, more];
  }
  return features;
}

async function listConditionsOfChanges(test: TestFile, crate: Crate): Promise<Condition[]> {
  const conditions: Condition[] = [];
  for (const path of test.changed
    .filter((each) => each.endsWith(".rs") && each !== test.path)
    .slice(0, MAX_CHANGED_FILES))
    conditions.push({ all: (await findModule(path, crate, test))?.conditions ?? [] });
  return conditions;
}

/** `features`, and the fewest more under which the condition can hold. A feature is never taken away. */
function addFeatures(crate: Crate, features: readonly string[], condition: Condition): string[] | undefined {
  const enabled = new Set(["default", ...features]);
  // A set's loop also visits what is added during it.
  for (const name of enabled)
    for (const implied of getTexts(crate.features, name)) enabled.add(implied.replace(/\/.*/, ""));
  const toName = (flag: string) => flag.slice(FEATURE.length);
  const added = satisfy(condition, {
    set: [],
    isSwitch: (flag) =>
      flag.startsWith(FEATURE) && Object.hasOwn(crate.features, toName(flag)) && !enabled.has(toName(flag)),
    isSet(flag) {
      if (flag.startsWith(FEATURE)) return enabled.has(toName(flag));
      return flag === "test" || (SET_BY_TOOLS.test(flag) ? false : undefined);
    },
  });
  return added && [...features, ...added.map(toName)];
}
