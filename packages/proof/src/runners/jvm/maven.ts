import { getFolder } from "@gromit/text/internal";
import { listTestClasses } from "../classes.js";
import { findManifest } from "../paths.js";
import type { Runner } from "../runner.js";
import { JVM_FILES, JVM_TEST_NAMES, mayHoldTests } from "./test-classes.js";

/** The other modules that are built have none of the named tests. */
const ALLOW_MODULES_WITHOUT_TESTS = "-Dsurefire.failIfNoSpecifiedTests=false";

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
    return {
      options: [...inModule, ...(buildsOthers ? [ALLOW_MODULES_WITHOUT_TESTS] : [])],
      names,
      // Unless they are named, these are left to `verify`.
      isOutsideWhole: names.some((name) => name.endsWith("IT")),
    };
  },
  formatNames: (names) => [`-Dtest=${names.join(",")}`],
};
