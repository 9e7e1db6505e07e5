import { posix } from "node:path";
import type { TestScope } from "@gromit/fact/contract";
import { createGlobMatcher } from "@gromit/files/glob";
import {
  getFileName,
  getFolder,
  getTable,
  getText,
  getTexts,
  getValue,
  type Table,
} from "@gromit/text/internal";
import { readLastList } from "../../formats/js-literals.js";
import { listOptionValues, type RunnerCall } from "../narrow/runner-call.js";
import type { ProjectFiles } from "../project-files.js";
import { type JsConfig, readJsConfig, readList, rebaseGlob } from "./js-config.js";
import type { TestConfig } from "./test-config.js";

/** `scope` is absent where it is computed. */
interface Project {
  readonly name?: string;
  readonly scope?: TestScope;
}

const CONFIGS = ["vitest.config", "vite.config"];
const CONFIG_FILE = /^vite(?:st)?\b.*\.[cm]?[jt]s$/;
const USUAL_TESTS = "**/*.{test,spec}.{js,jsx,ts,tsx,mjs,mts,cjs,cts}";
const MAX_PROJECTS = 200;

export async function readVitestConfig(
  call: RunnerCall,
  cwd: string,
  files: ProjectFiles,
): Promise<TestConfig | undefined> {
  const root = posix.join(cwd, listOptionValues(call, /^(?:-r|--root)$/)[0] ?? ".");
  const stated = listOptionValues(call, /^(?:-c|--config)$/);
  const config = await readJsConfig(stated.length > 0 ? stated : CONFIGS, root, files);
  if (stated.length > 0 && !config) return undefined;
  const [dir] = listOptionValues(call, /^--dir$/);
  const settings: Table = { ...readSettings(config), ...(dir && { dir }) };

  const listed = await listProjectEntries(settings, root, files);
  if (listed === null) return undefined;
  const projects = listed
    ? (await Promise.all(listed.map((entry) => readProjects(entry, { settings, root, cwd, files })))).flat()
    : [toProject(settings, posix.relative(cwd, root))];
  const wanted = listOptionValues(call, /^--project$/);
  const chosen = wanted.length > 0 ? projects.filter(({ name }) => name && isWanted(name, wanted)) : projects;
  const excluded = listOptionValues(call, /^--exclude$/);
  const suites = chosen.flatMap(({ scope }) =>
    scope ? { ...scope, exclude: [...(scope.exclude ?? []), ...excluded] } : [],
  );
  if (suites.length === 0 || suites.length < chosen.length) return undefined;
  return {
    suites,
    added: [
      ...(getValue(settings, "coverage", "enabled") === true ? ["--coverage.enabled=false"] : []),
      ...(Object.hasOwn(settings, "testNamePattern") ? ["--testNamePattern=."] : []),
      ...(settings.passWithNoTests === true ? ["--passWithNoTests=false"] : []),
    ],
  };
}

/** A file's own settings go over those of the files that it builds on. */
function readSettings(config: JsConfig | undefined): Table {
  const holders = (config?.objects ?? []).filter((each) => typeof each.test === "object");
  const inProjects = new Set(
    holders.flatMap((each) =>
      [getValue(each, "test", "projects"), getValue(each, "test", "workspace")].flat(),
    ),
  );
  const layers = holders.filter((each) => !inProjects.has(each)).reverse();
  return Object.assign({}, ...layers.map(toTestSettings));
}

/** Vite's own `root` moves the tests too. */
function toTestSettings(config: unknown): Table {
  const root = getText(config, "root");
  return { ...(root && { root }), ...getTable(config, "test") };
}

async function listProjectEntries(settings: Table, root: string, files: ProjectFiles) {
  const inline = readList(settings, Object.hasOwn(settings, "projects") ? "projects" : "workspace");
  if (inline !== undefined) return inline;
  const workspace = await readJsConfig(["vitest.workspace", "vitest.projects"], root, files);
  return workspace && (readList({ projects: readLastList(workspace.text) }, "projects") ?? null);
}

/** An entry is a project's settings, or a glob of folders or of configuration files. */
async function readProjects(
  entry: unknown,
  { settings, root, cwd, files }: { settings: Table; root: string; cwd: string; files: ProjectFiles },
): Promise<Project[]> {
  if (typeof entry !== "string") {
    const own = toTestSettings(entry);
    const base = getValue(entry, "extends") ? settings : {};
    // Lists are joined, and not replaced.
    const joined = ["include", "exclude"]
      .filter((key) => base[key] && own[key])
      .map((key) => [key, [base[key], own[key]].flat()]);
    return [toProject({ ...base, ...own, ...Object.fromEntries(joined) }, posix.relative(cwd, root))];
  }
  if (entry.startsWith("!")) return [];
  const matches = createGlobMatcher([posix.join(root, entry, ".")]);
  const configs = files.paths.filter((path) => CONFIG_FILE.test(getFileName(path)) && matches(path));
  const folders = new Set(files.paths.map(getFolder).filter(matches));
  const places = [
    ...configs.map((path) => ({ folder: getFolder(path), names: [getFileName(path)] })),
    ...[...folders].map((folder) => ({ folder, names: CONFIGS })),
  ];
  return Promise.all(
    places.slice(0, MAX_PROJECTS).map(async ({ folder, names }) => {
      const own = readSettings(await readJsConfig(names, folder, files));
      const project = toProject(own, posix.relative(cwd, folder));
      const manifest = await files.scriptsAt(folder);
      return {
        ...project,
        name: project.name ?? (manifest.folder === folder ? manifest.name : undefined) ?? getFileName(folder),
      };
    }),
  );
}

function toProject(settings: Table, folder: string): Project {
  const name = getText(settings, "name") ?? getText(settings, "name", "label");
  const include = readList(settings, "include");
  if (include === null || readList(settings, "dir") === null) return { name };
  // A computed root is nearly always the folder of its file.
  const base = posix.join(folder, getText(settings, "root") ?? ".", getText(settings, "dir") ?? ".");
  const rebase = (globs: readonly string[]) => globs.map((glob) => rebaseGlob(glob, base));
  const globs = getTexts(include ?? [USUAL_TESTS]);
  const negated = globs.filter((glob) => glob.startsWith("!"));
  const excluded = [...getTexts(settings, "exclude"), ...negated.map((glob) => glob.slice(1))];
  return {
    name,
    scope: {
      ...((include || base !== ".") && { include: rebase(globs.filter((glob) => !negated.includes(glob))) }),
      // A folder's name leaves out all that is in it.
      exclude: rebase(excluded.flatMap((glob) => (glob.endsWith("*") ? [glob] : [glob, `${glob}/**`]))),
    },
  };
}

function isWanted(name: string, wanted: readonly string[]): boolean {
  const matches = (pattern: string) =>
    pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern;
  return wanted.some((pattern) => (pattern.startsWith("!") ? !matches(pattern.slice(1)) : matches(pattern)));
}
