import { getTexts, matchOneWord } from "@gromit/text/internal";
import { type Condition, satisfy } from "../conditions.js";
import type { TestFile } from "../runner.js";
import { readRustFile } from "./attributes.js";
import type { Crate } from "./crate.js";
import { findModule, type Module } from "./find-module.js";

/** What a build must be told so that a file is compiled. */
export interface Build {
  readonly features: readonly string[];
  readonly hasDefaultFeatures: boolean;
  /** For `--cfg`. */
  readonly flags: readonly string[];
}

const SET_BY_MACHINE = matchOneWord(
  "unix windows debug_assertions proc_macro overflow_checks (?:target_|panic=).*",
);
/** Only special tools set these. */
const SET_BY_TOOLS = matchOneWord("miri loom fuzzing kani doc docsrs doctest coverage tarpaulin");
const NEEDS_NIGHTLY = /nightly|unstable|simd|bench|specialization/;
/** By custom, the feature that turns on all that can be on at once. */
const EVERYTHING = "full";
const FEATURE = "feature=";
const MAX_CHANGED_FILES = 10;

/** What the file can't be compiled without, and then the features that the changed code and single tests need. */
export async function chooseBuild(file: TestFile, crate: Crate, module: Module): Promise<Build | undefined> {
  const changedPaths = file.changed
    .filter((path) => path.endsWith(".rs") && path !== file.path)
    .slice(0, MAX_CHANGED_FILES);
  const changed = (await Promise.all(changedPaths.map((path) => findModule(path, crate, file)))).flatMap(
    (each) => each ?? [],
  );
  // A macro may put a module behind any feature.
  const isInMacro = [module, ...changed].some((each) => each.isInMacro);
  if (isInMacro && !Object.hasOwn(crate.features, EVERYTHING)) return undefined;

  const own = readRustFile(file.text);
  let needed: Condition = { all: [...module.conditions, ...own.conditions] };
  const flags =
    satisfy(needed, { set: [], isSwitch: (flag) => isCustomFlag(flag, crate), isSet: () => undefined }) ?? [];
  const start = { flags, features: [...module.target.requiredFeatures, ...(isInMacro ? [EVERYTHING] : [])] };
  let build =
    addFeatures(crate, { ...start, hasDefaultFeatures: true }, needed) ??
    addFeatures(crate, { ...start, hasDefaultFeatures: false }, needed);
  if (!build) return undefined;

  const wanted = [...changed.map(({ conditions }) => ({ all: conditions })), ...own.tests];
  for (const condition of new Map(wanted.map((each) => [JSON.stringify(each), each])).values()) {
    const both: Condition = { all: [needed, condition] };
    const more: Build | undefined = addFeatures(crate, build, both);
    const added = more?.features.slice(build.features.length) ?? [];
    if (more && !added.some((name) => NEEDS_NIGHTLY.test(name))) [needed, build] = [both, more];
  }
  return build;
}

export function isPlainBuild({ features, hasDefaultFeatures, flags }: Build): boolean {
  return hasDefaultFeatures && features.length + flags.length === 0;
}

/** The build with the fewest more features under which the condition can hold. A feature is never taken away. */
function addFeatures(crate: Crate, build: Build, condition: Condition): Build | undefined {
  const enabled = new Set([...(build.hasDefaultFeatures ? ["default"] : []), ...build.features]);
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
      if (isCustomFlag(flag, crate)) return build.flags.includes(flag);
      return flag === "test" || (SET_BY_TOOLS.test(flag) ? false : undefined);
    },
  });
  return added && { ...build, features: [...build.features, ...added.map(toName)] };
}

/** One that only `RUSTFLAGS` can set. A build script may set any. */
function isCustomFlag(flag: string, { hasBuildScript }: Crate): boolean {
  return (
    /^\w+$/.test(flag) &&
    flag !== "test" &&
    !hasBuildScript &&
    !SET_BY_MACHINE.test(flag) &&
    !SET_BY_TOOLS.test(flag)
  );
}
