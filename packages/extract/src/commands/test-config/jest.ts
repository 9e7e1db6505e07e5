import { posix } from "node:path";
import type { TestScope } from "@gromit/fact/contract";
import { createGlobMatcher } from "@gromit/files/glob";
import { getFileName, getFolder, getText, getTexts, type Table } from "@gromit/text/internal";
import { listOptionValues, type RunnerCall } from "../narrow/runner-call.js";
import type { ProjectFiles } from "../project-files.js";
import { readJsConfig, readList, rebaseGlob } from "./js-config.js";
import { convertPatternToGlobs } from "./pattern-to-globs.js";
import type { TestConfig } from "./test-config.js";

/** `folder` is that of the file which states them. */
interface Settings {
  readonly values: Table;
  readonly folder: string;
}

const KEYS = [
  "rootDir",
  "roots",
  "testMatch",
  "testRegex",
  "testPathIgnorePatterns",
  "modulePathIgnorePatterns",
  "projects",
  "displayName",
  "collectCoverage",
  "passWithNoTests",
];
const USUAL_TESTS = [
  "**/__tests__/**/*.{js,jsx,ts,tsx,mjs,mts,cjs,cts}",
  "**/?(*.)@(spec|test).{js,jsx,ts,tsx,mjs,mts,cjs,cts}",
];
const MAX_PROJECTS = 200;

/** jest passes over a file that its configuration doesn't take, even when it is named. */
export async function readJestConfig(
  call: RunnerCall,
  cwd: string,
  files: ProjectFiles,
): Promise<TestConfig | undefined> {
  const [stated] = listOptionValues(call, /^(?:-c|--config)$/);
  const found = await readSettings(cwd, stated, files);
  if (!found) return undefined;
  // An option goes over the setting of its name.
  const options = KEYS.map((key) => [key, listOptionValues(call, new RegExp(`^--${key}$`))] as const);
  const given = options.filter(([key, values]) => values.length > 0 && /^(?:root|test|project)/.test(key));
  const root = { ...found, values: { ...found.values, ...Object.fromEntries(given) } };

  const projects = await listProjects(root, files);
  const wanted = listOptionValues(call, /^--selectProjects$/);
  const isWanted = ({ values }: Settings) =>
    wanted.length === 0 || getTexts(values, "displayName").some((name) => wanted.includes(name));
  const suites = projects?.filter(isWanted).map((each) => toScope(each, cwd));
  const paths = listOptionValues(call, /^--testPathPatterns?$/).map(convertPatternToGlobs);
  if (!suites?.length || suites.includes(undefined) || paths.includes(undefined)) return undefined;
  return {
    suites: suites.flatMap((suite) => suite ?? []),
    ...(paths.length > 0 && { include: getTexts(paths) }),
    added: [
      ...(root.values.collectCoverage === true ? ["--coverage=false"] : []),
      ...(root.values.passWithNoTests === true ? ["--passWithNoTests=false"] : []),
    ],
  };
}

async function readSettings(
  folder: string,
  stated: string | undefined,
  files: ProjectFiles,
): Promise<Settings | undefined> {
  const config = await readJsConfig([stated ?? "jest.config"], folder, files);
  if (!config) {
    const manifest = await files.scriptsAt(folder);
    return stated ? undefined : { folder, values: manifest.folder === folder ? manifest.jest : {} };
  }
  const inProjects = new Set(config.objects.flatMap(({ projects }) => projects));
  const layers = config.objects.filter(
    (each) => !inProjects.has(each) && KEYS.some((key) => Object.hasOwn(each, key)),
  );
  return { folder: config.folder, values: Object.assign({}, ...layers.reverse()) };
}

async function listProjects(root: Settings, files: ProjectFiles): Promise<Settings[] | undefined> {
  const entries = readList(root.values, "projects");
  if (entries === undefined) return [root];
  if (entries === null) return undefined;
  const rootDir = findRootDir(root);
  const projects: (Settings | undefined)[] = [];
  for (const entry of entries) {
    if (typeof entry !== "string") {
      projects.push({ folder: rootDir, values: entry as Table });
      continue;
    }
    const matches = createGlobMatcher([posix.join(rootDir, dropRootDir(entry), ".")]);
    const configs = files.paths.filter((path) => getFileName(path).includes("jest") && matches(path));
    const folders = new Set(files.paths.map(getFolder).filter(matches));
    for (const path of configs.slice(0, MAX_PROJECTS)) projects.push(await readSettings(".", path, files));
    for (const folder of [...folders].slice(0, MAX_PROJECTS))
      projects.push(await readSettings(folder, undefined, files));
  }
  return projects.flatMap((each) => each ?? []);
}

function toScope(settings: Settings, cwd: string): TestScope | undefined {
  const { values } = settings;
  if (["testMatch", "testRegex", "roots"].some((key) => readList(values, key) === null)) return undefined;
  const base = posix.relative(cwd, findRootDir(settings)) || ".";
  const toGlobs = (pattern: string) =>
    convertPatternToGlobs(
      pattern
        .replace("<rootDir>", posix.join("^", base))
        .replace(/^\^(?!\/)/, "^/")
        .replace("//", "/"),
    );
  const rebase = (glob: string) => rebaseGlob(dropRootDir(glob), glob.startsWith("<") ? base : ".");

  const matches = getTexts(values, "testMatch");
  const byPattern = getTexts(values, "testRegex").map(toGlobs);
  if (byPattern.includes(undefined)) return undefined;
  const named = [...matches.filter((glob) => !glob.startsWith("!")).map(rebase), ...getTexts(byPattern)];
  const roots = getTexts(values.roots ?? ".").map((root) => posix.join(base, dropRootDir(root), "."));
  const include = (named.length > 0 ? named : USUAL_TESTS).flatMap((glob) => keepWithin(glob, roots));

  const ignored = getTexts([values.testPathIgnorePatterns, values.modulePathIgnorePatterns]).map(toGlobs);
  const negated = matches.filter((glob) => glob.startsWith("!")).map((glob) => rebase(glob.slice(1)));
  return { include, exclude: [...getTexts(ignored), ...negated] };
}

/** A glob that may start anywhere is started in each root. */
function keepWithin(glob: string, roots: readonly string[]): string[] {
  if (!glob.startsWith("**/") || roots.includes(".")) return [glob];
  const [, next = "", ...rest] = glob.split("/");
  // The folder that it names may be the root itself.
  const isRoot = (root: string) => rest.length > 0 && createGlobMatcher([next])(getFileName(root));
  return roots.flatMap((root) => [`${root}/${glob}`, ...(isRoot(root) ? [[root, ...rest].join("/")] : [])]);
}

function findRootDir({ values, folder }: Settings): string {
  return posix.join(folder, dropRootDir(getText([values.rootDir].flat(), 0) ?? "."), ".");
}

function dropRootDir(path: string): string {
  return path.replace(/^<rootDir>\/?/, "");
}
