import { posix } from "node:path";
import { getFolder, shellQuote } from "@gromit/text/internal";
import type { Runner, Target, TestFile } from "../runner.js";
import { readRustFile } from "./attributes.js";
import { type Build, chooseBuild, isPlainBuild } from "./build-options.js";
import { type Crate, readCrate } from "./crate.js";
import { findModule, type Module } from "./find-module.js";

const DEFINES_OR_EXPANDS = /\bmod \w|\w! ?[({[]|\bfn \w/;
const DOC_TEST = /^[ \t]*\/\/[/!] ```(?:rust|should_panic)?$/m;

export const cargo: Runner = {
  files: /\.rs$/,
  // A source file with a test module of its own is passed to it too.
  usualNames: /\.rs$/,

  async locate(test) {
    const crate = await readCrate(test);
    const module = crate && ((await findModule(test.path, crate, test)) ?? (await findDriver(test, crate)));
    const build = crate && module && (await chooseBuild(test, crate, module));
    if (!crate || !module || !build) return undefined;

    const { target, names } = module;
    const isInLibrary = target.options[0] === "--lib";
    const mayGetTests = /\btests?\b/.test(test.path) && DEFINES_OR_EXPANDS.test(test.text);
    const holdsTests = test.text === "" || /\btest[,)]|test\]/.test(test.text) || mayGetTests;
    if (isInLibrary && !holdsTests) return undefined;
    // A helper's name would match no test, so all of its target runs.
    const own = readRustFile(test.text);
    const mayMatch = test.text === "" || own.tests.length + own.modules.length > 0;
    // `--lib` would leave out the tests in its comments.
    const chooses = isInLibrary && names.length > 0 && DOC_TEST.test(test.text) ? [] : target.options;
    return {
      ...startBuild(build, { crate, prefix: test.prefix, chooses }),
      names: target.hasHarness && names.length > 0 && mayMatch ? [`${names.join("::")}::`] : [],
      isOutsideWhole: !isPlainBuild(build) || !target.isTestedByDefault,
    };
  },

  async locateAllFor(source) {
    const crate = await readCrate(source);
    const module = crate && (await findModule(source.path, crate, source));
    const build = crate && module && (await chooseBuild(source, crate, module));
    if (!crate || !build || isPlainBuild(build)) return undefined;
    return { ...startBuild(build, { crate, prefix: source.prefix, chooses: [] }), names: [] };
  },

  // Cargo itself takes only one filter, and then leaves out the tests in comments.
  formatNames: (names) => ["--", ...names],
};

function startBuild(
  { features, hasDefaultFeatures, flags }: Build,
  { crate, prefix, chooses }: { crate: Crate; prefix: string; chooses: readonly string[] },
): Omit<Target, "names"> {
  const rustFlags = flags.map((flag) => `--cfg ${flag}`).join(" ");
  return {
    folder: crate.folder,
    prefix: rustFlags ? `RUSTFLAGS=${shellQuote(rustFlags)} ${prefix}` : prefix,
    options: [
      ...crate.options,
      ...chooses,
      ...(hasDefaultFeatures ? [] : ["--no-default-features"]),
      ...(features.length > 0 ? ["--features", features.join(",")] : []),
    ],
  };
}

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
