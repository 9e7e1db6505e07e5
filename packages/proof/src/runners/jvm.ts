import { posix } from "node:path";
import { getFolder } from "@gromit/text/internal";
import { commandLine, findManifest, getClassName, groupBy } from "./layout.js";
import type { Runner } from "./runner.js";

const TEST_CLASS = "(?:Test\\w*|\\w+(?:Tests?|TestCase|IT|Spec))\\.(?:java|kt|groovy|scala)$";

export const maven: Runner = {
  runs: new RegExp(`^(?=(?:.*/)?src/test/).*/${TEST_CLASS}`),
  select({ prefix, tests, paths }) {
    const modules = new Set(tests.map((test) => getFolder(findManifest(test, paths, /^pom\.xml$/) ?? "")));
    // The modules that these depend on are built too, and have none of the named tests.
    const scope = modules.has(".") ? [] : ["-pl", [...modules].join(","), "-am"];
    const isMultiModule = paths.some((path) => path.endsWith("/pom.xml"));
    const lenient = isMultiModule ? ["-Dsurefire.failIfNoSpecifiedTests=false"] : [];
    return [
      commandLine(prefix, [
        ...scope,
        `-Dtest=${[...new Set(tests.map(getClassName))].join(",")}`,
        ...lenient,
      ]),
    ];
  },
};

/** Source sets whose task has another name. Those for other platforms can't be told to run one class. */
const GRADLE_TASKS: Readonly<Record<string, string>> = { commonTest: "jvmTest" };

const MOVED_PROJECT =
  /\bproject\(["']:?([^"'\n]+)["']\)\.projectDir\s*=[^"'\n]*["'](?:\$\{?\w+\}?\/)?([^"'\n]+)["']/g;

export const gradle: Runner = {
  runs: new RegExp(
    `^(?=(?:.*/)?src/(?:test|commonTest|jvmTest|(?:integration|functional)Test)/).*/${TEST_CLASS}`,
  ),
  async select({ prefix, tests, paths, readText }) {
    const settings = (await readText("settings.gradle.kts")) ?? (await readText("settings.gradle")) ?? "";
    const moved = new Map(
      [...settings.matchAll(MOVED_PROJECT)].map(([, project, folder = ""]) => [
        posix.join(folder, "."),
        project,
      ]),
    );

    function findTask(test: string): string {
      // Not the nearest build file: a project that its parent configures has none.
      const module = /^(.+?)\/src\//.exec(test)?.[1] ?? ".";
      const sourceSet = /(?:^|\/)src\/(\w+)\//.exec(test)?.[1] ?? "test";
      const isAndroid =
        sourceSet === "test" && paths.includes(posix.join(module, "src/main/AndroidManifest.xml"));
      const task = isAndroid ? "testDebugUnitTest" : (GRADLE_TASKS[sourceSet] ?? sourceSet);
      return `${module === "." ? "" : `:${moved.get(module) ?? module.replaceAll("/", ":")}`}:${task}`;
    }
    const words = groupBy(tests, findTask).flatMap(([task, own]) => [
      task,
      ...own.flatMap((test) => ["--tests", getClassName(test)]),
    ]);
    return [commandLine(prefix, words)];
  },
};
