import { posix } from "node:path";
import { getFolder } from "@gromit/text/internal";
import { listTestClasses } from "../classes.js";
import { findManifest } from "../paths.js";
import type { Runner, Target, TestFile } from "../runner.js";
import { JVM_FILES, JVM_TEST_NAMES, mayHoldTests } from "./test-classes.js";

/** The other modules that are built have none of the named tests. */
const ALLOW_MODULES_WITHOUT_TESTS = "-Dsurefire.failIfNoSpecifiedTests=false";
const ALLOW_MODULES_WITHOUT_INTEGRATION_TESTS = "-Dfailsafe.failIfNoSpecifiedTests=false";
/** A plugin that is only there may not be part of the build. */
const OPTIONAL_PART = /<!--[\s\S]*?(?:-->|$)|<(pluginManagement|profiles)>[\s\S]*?(?:<\/\1>|$)/g;
/** Without its goal `verify`, a test that fails doesn't fail the build. */
const FAILSAFE_PARTS = ["maven-failsafe-plugin", "<goal>integration-test</goal>", "<goal>verify</goal>"];
const DEPENDENCY_GROUP = /<dependency>\s{0,200}<groupId>([^<]{1,200})</g;
const TEST_PHASE = /(?<= )test(?= |$)/;

export const maven: Runner = {
  files: JVM_FILES,
  usualNames: JVM_TEST_NAMES,
  async locate(test) {
    const manifest = findManifest(test, /^pom\.xml$/) ?? "pom.xml";
    const pom = (await test.readText(manifest)) ?? "";
    const isCompiled =
      /(?:^|\/)src\/test\/(?!resources\/)/.test(test.path) || pom.includes("<testSourceDirectory>");
    const names = listTestClasses(test);
    if (!names || !isCompiled || !mayHoldTests(test.text)) return undefined;

    const module = getFolder(manifest);
    const inModule = module === "." ? [] : ["-pl", module, "-am"];
    const buildsOthers = module !== "." || pom.includes("<module>");
    // Unless they are named, these are left to `verify`.
    const isIntegration = names.some((name) => name.endsWith("IT"));
    if (isIntegration && runsFailsafe(pom) && TEST_PHASE.test(test.prefix))
      return locateForFailsafe(test, names, inModule);
    return {
      // A sibling may get its module's name only in its jar.
      ...(usesSibling(pom) &&
        isJavaModule(test, module) && { prefix: test.prefix.replace(TEST_PHASE, "package") }),
      options: [...inModule, ...(buildsOthers ? [ALLOW_MODULES_WITHOUT_TESTS] : [])],
      names,
      isOutsideWhole: isIntegration,
    };
  },
  formatNames: (names) => [`-Dtest=${names.join(",")}`],
};

function isJavaModule(test: TestFile, module: string): boolean {
  return ["main", "test"].some((set) => test.has(posix.join(module, "src", set, "java/module-info.java")));
}

function runsFailsafe(pom: string): boolean {
  const plugins = pom.replace(OPTIONAL_PART, "").split("<plugin>");
  return plugins.some((plugin) => FAILSAFE_PARTS.every((part) => plugin.includes(part)));
}

/** Its tests run on what `package` has built. No unit test has the name that Surefire is given. */
function locateForFailsafe({ prefix }: TestFile, names: readonly string[], inModule: string[]): Target {
  const allowances = [
    ALLOW_MODULES_WITHOUT_TESTS,
    ...(inModule.length > 0 ? [ALLOW_MODULES_WITHOUT_INTEGRATION_TESTS] : []),
  ];
  return {
    prefix: prefix.replace(TEST_PHASE, "verify"),
    options: [...inModule, ...allowances, `-Dit.test=${names.join(",")}`],
    names: ["NoUnitTest"],
    isOutsideWhole: true,
  };
}

/** The first group that a module names is its parent's or its own. */
function usesSibling(pom: string): boolean {
  const own = /<groupId>([^<]{1,200})</.exec(pom)?.[1];
  const used = [...pom.matchAll(DEPENDENCY_GROUP)].map(([, group = ""]) => group);
  return used.some((group) => group === own || group.startsWith("${project."));
}
