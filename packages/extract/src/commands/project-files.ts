import { posix } from "node:path";
import {
  foldersAbove,
  getFileName,
  getTable,
  getText,
  isWithin,
  listFilesIn,
  memoize,
  type Table,
} from "@gromit/text/internal";
import type { ExtractContext, ListingReader } from "../contract.js";
import { parseJson } from "../formats/json.js";
import { type Parse, readParsed } from "../formats/parsed.js";
import { TASK_RUNNERS } from "./runners/index.js";
import type { Task, TaskList, TaskRunner } from "./runners/task.js";

/** An extractor that classifies commands must list these among its inputs. */
export const SCRIPT_INPUTS = [
  `**/{package.json,${TASK_RUNNERS.flatMap(({ files }) => files).join(",")}}`,
  "**/{bin,script,scripts,hack,ci}/*",
  "*.sh",
  "**/{vite,vitest,playwright,jest}*.{js,ts,mjs,mts,cjs,cts,json}",
  "**/{*.jest*.{js,ts,cjs,mjs,json},.mocharc.*,pytest.ini,pytest.toml}",
];

/** Their own extractors report on these when they are malformed. */
const MANIFESTS = ["pyproject.toml", "setup.cfg", "composer.json"];

export interface TaskFile extends TaskList {
  readonly path: string;
  /** The task of that name, or else the first that answers to it. */
  findTask(name: string): Task | undefined;
}

/** The scripts and targets that one command may call. */
export interface ProjectFiles {
  /** Those of the extractor's inputs. */
  readonly paths: readonly string[];
  has(folder: string, name: string): boolean;
  /** The names of the files in a folder. */
  listFolder(folder: string): string[];
  /** The first of some files that is there. One that is malformed is reported by its own extractor, if by any. */
  readFirst(folder: string, names: readonly string[], parse: Parse): Promise<Table | undefined>;
  /** Of the nearest package.json at or above a folder, and where that is. */
  scriptsAt(folder: string): Promise<{ folder: string; name?: string; scripts: Table; jest: Table }>;
  /** From the first of the runner's files in this folder that has any. */
  tasksAt(runner: TaskRunner, folder: string): Promise<TaskFile | undefined>;
  /** Undefined for a file that is absent, or not among the inputs. */
  textOf(folder: string, name: string): Promise<string | undefined>;
}

export function createProjectFiles(repo: ListingReader, warn?: ExtractContext["warn"]): ProjectFiles {
  const paths = new Set(repo.files.map(({ path }) => path));
  const has = (folder: string, name: string) => paths.has(posix.join(folder, name));
  const scriptsIn = memoize(async (folder: string) => {
    const manifest = await readParsed({ repo }, posix.join(folder, "package.json"), parseJson);
    const { value } = manifest ?? {};
    return {
      folder,
      name: getText(value, "name"),
      scripts: getTable(value, "scripts"),
      jest: getTable(value, "jest"),
    };
  });
  const readWith = memoize((parse: Parse) =>
    memoize(async (path: string) => (await readParsed({ repo }, path, parse))?.value),
  );
  const tasksOf = memoize(({ files, parse }: TaskRunner) =>
    memoize(async (folder: string) => {
      for (const name of files.filter((each) => has(folder, each))) {
        const context = { repo, warn: MANIFESTS.includes(name) ? undefined : warn };
        const list = await readParsed(context, posix.join(folder, name), (text) => parse(text, name));
        if (list?.tasks.length) return { ...list, findTask: createTaskFinder(list.tasks) };
      }
      return undefined;
    }),
  );

  return {
    paths: [...paths],
    has,
    listFolder: (folder) => listFilesIn(repo, folder).map(({ path }) => getFileName(path)),
    async readFirst(folder, names, parse) {
      const name = names.find((each) => has(folder, each));
      return name === undefined ? undefined : readWith(parse)(posix.join(folder, name));
    },
    scriptsAt: (start) =>
      scriptsIn(foldersAbove(`${start}/x`).find((folder) => has(folder, "package.json")) ?? "."),
    tasksAt: (runner, folder) => tasksOf(runner)(folder),
    textOf: async (folder, name) => (has(folder, name) ? repo.readText(posix.join(folder, name)) : undefined),
  };
}

/** The folder that a relative `cd` leads to, or undefined if that is outside the repository or not plain. */
export function enterFolder(from: string, to: string): string | undefined {
  const folder = posix.join(from, to, ".");
  return /^[/~-]|[$`*{\\]/.test(to) || isWithin(folder, "..") ? undefined : folder;
}

function createTaskFinder(tasks: readonly Task[]): TaskFile["findTask"] {
  const firstByName = new Map(tasks.toReversed().map((task) => [task.name, task]));
  const withOtherNames = tasks.filter(({ matches }) => matches);
  return (name) => firstByName.get(name) ?? withOtherNames.find(({ matches }) => matches?.test(name));
}
