import { posix } from "node:path";
import { listTestClasses } from "../classes.js";
import type { Runner, TestFile } from "../runner.js";
import { JVM_FILES, JVM_TEST_NAMES, mayHoldTests } from "./test-classes.js";

/** The task of each source set. Those for other platforms can't be told to run one class. */
const TASKS: Readonly<Record<string, string>> = {
  test: "test",
  commonTest: "jvmTest",
  jvmTest: "jvmTest",
  integrationTest: "integrationTest",
  functionalTest: "functionalTest",
};
const ANDROID = /\bcom\.android\.|^android\s*\{|\bandroid\.?(?:library|application|feature)\b/im;
const MOVES_OR_RENAMES = /\bprojectDir\b|(?<!\brootProject)\.name\s*=|\bincludeFlat\b|\bincludeBuild\b/;

export const gradle: Runner = {
  files: JVM_FILES,
  usualNames: JVM_TEST_NAMES,
  async locate(test) {
    // Not the nearest build file: a project that its parent configures has none.
    const folders = test.path.split("/");
    const sourcesAt = folders.indexOf("src");
    const module = folders.slice(0, sourcesAt).join("/") || ".";
    const usualTask = TASKS[folders[sourcesAt + 1] ?? ""];
    if (sourcesAt === -1 || !usualTask) return undefined;

    const script = await readScript(test, module, "build");
    const isAndroid = ANDROID.test(script) || test.has(posix.join(module, "src/main/AndroidManifest.xml"));
    // Android's `test` takes no filter, and the tasks that do are named after the flavors.
    const hasFlavors = isAndroid && /\bproductFlavors\b/.test(script);
    const task = isAndroid && !hasFlavors && usualTask === "test" ? "testDebugUnitTest" : usualTask;
    const options = await chooseTask(test, module, task);
    const names = listTestClasses(test);
    if (!names || !mayHoldTests(test.text)) return undefined;
    return {
      options,
      names: hasFlavors ? [] : names,
      isOutsideWhole: /^(?:integration|functional)/.test(task),
    };
  },
  formatNames: (names) => names.flatMap((name) => ["--tests", name]),
};

/** A project's path is its folder's, unless the settings say otherwise. Then Gradle is left to find it by its folder. */
async function chooseTask(test: TestFile, module: string, task: string): Promise<string[]> {
  if (module === ".") return [`:${task}`];
  const settings = await readScript(test, ".", "settings");
  const path = module.replaceAll("/", ":");
  const isListed = [`${path}"`, `${path}'`].some((ending) => settings.includes(ending));
  const isPlain = settings === "" || (isListed && !MOVES_OR_RENAMES.test(settings));
  return isPlain ? [`:${path}:${task}`] : ["-p", module, task];
}

async function readScript({ readText }: TestFile, folder: string, name: string): Promise<string> {
  const path = posix.join(folder, `${name}.gradle`);
  return (await readText(`${path}.kts`)) ?? (await readText(path)) ?? "";
}
