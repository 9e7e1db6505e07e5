import { posix } from "node:path";
import type { TestScope } from "@gromit/fact/contract";
import { getTable, getText, getTexts, type Table } from "@gromit/text/internal";
import { listOptionValues, type RunnerCall } from "../narrow/runner-call.js";
import type { ProjectFiles } from "../project-files.js";
import { readJsConfig, readList, rebaseGlob } from "./js-config.js";
import { convertPatternToGlobs } from "./pattern-to-globs.js";
import type { TestConfig } from "./test-config.js";

const KEYS = ["testDir", "testMatch", "testIgnore", "projects"];
const USUAL_TESTS = "*.{test,spec}.{js,jsx,ts,tsx,mjs,mts,cjs,cts}";

export async function readPlaywrightConfig(
  call: RunnerCall,
  cwd: string,
  files: ProjectFiles,
): Promise<TestConfig | undefined> {
  const stated = listOptionValues(call, /^(?:-c|--config)$/).flatMap((path) => [
    path,
    `${path}/playwright.config`,
  ]);
  const config = await readJsConfig(stated.length > 0 ? stated : ["playwright.config"], cwd, files);
  if (stated.length > 0 && !config) return undefined;
  const shared = config?.objects.find((each) => KEYS.some((key) => Object.hasOwn(each, key))) ?? {};
  const wanted = listOptionValues(call, /^--project$/);
  const projects = (readList(shared, "projects") ?? [{}])
    .filter((each) => wanted.length === 0 || wanted.includes(getText(each, "name") ?? ""))
    .map((each) => ({ ...shared, ...getTable(each) }));

  const findFolder = (settings: Table) =>
    posix.join(posix.relative(cwd, config?.folder ?? cwd), getText(settings, "testDir") ?? ".", ".");
  const suites = projects.map((settings) => toScope(settings, findFolder(settings)));
  if (suites.length === 0 || suites.includes(undefined)) return undefined;
  const folders = [...new Set(projects.map(findFolder))];
  return {
    suites: [...new Map(suites.flatMap((suite) => (suite ? [[JSON.stringify(suite), suite]] : []))).values()],
    ...(!folders.includes(".") && { include: folders.map((folder) => `${folder}/**`) }),
  };
}

function toScope(settings: Table, folder: string): TestScope | undefined {
  const matches = readList(settings, "testMatch");
  const include = (matches ?? [USUAL_TESTS]).map(toGlobs);
  if (matches === null || include.includes(undefined)) return undefined;
  // Its patterns are matched against the whole path, of which the folder is a part.
  const rebase = (globs: unknown) =>
    getTexts(globs).flatMap((glob) => [
      rebaseGlob(glob, folder),
      ...(glob.includes(`${folder}/`) ? [glob] : []),
    ]);
  return { include: rebase(include), exclude: rebase(readList(settings, "testIgnore")?.map(toGlobs)) };
}

function toGlobs(pattern: unknown): string[] | undefined {
  if (typeof pattern !== "string") return convertPatternToGlobs(getText(pattern, "pattern") ?? "(");
  return [pattern.startsWith("**/") ? pattern : posix.join("**", pattern)];
}
