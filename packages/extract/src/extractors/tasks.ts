import { posix } from "node:path";
import type { FactDraft } from "@gromit/fact/contract";
import { getFileName, shellQuote } from "@gromit/text/internal";
import { commandFact } from "../commands/command-fact.js";
import { effectsOfTask } from "../commands/effects.js";
import { createProjectFiles, type ProjectFiles, SCRIPT_INPUTS } from "../commands/project-files.js";
import { TASK_RUNNERS } from "../commands/runners/index.js";
import type { TaskRunner } from "../commands/runners/task.js";
import type { Extractor, RepoReader } from "../contract.js";
import { ownFiles } from "./own-files.js";
import { chooseLauncher, PYTHON_MANAGER_INPUTS } from "./python/manager.js";
import { describeTaskTests } from "./task-tests.js";

/** For a task that runs when none is named. */
const DEFAULT_BONUS = 10;

export const tasksExtractor: Extractor = {
  name: "tasks",
  version: "4",
  inputs: [...SCRIPT_INPUTS, ...PYTHON_MANAGER_INPUTS, "**/Gemfile"],

  async extract({ repo, warn }) {
    const project = createProjectFiles(repo, warn);
    const facts: FactDraft[] = [];
    for (const runner of TASK_RUNNERS) {
      for (const cwd of listTaskFolders(runner, repo))
        facts.push(...(await taskCommands(runner, cwd, project)));
    }
    return facts;
  },
};

async function taskCommands(runner: TaskRunner, cwd: string, project: ProjectFiles): Promise<FactDraft[]> {
  const list = await project.tasksAt(runner, cwd);
  if (!list) return [];
  const program = (await launcher(runner, cwd, project)) + runner.program;
  const formatCall = (name: string) =>
    [program, ...(runner.call?.(name) ?? [name]).map(shellQuote)].join(" ");
  const facts: FactDraft[] = [];
  for (const task of list.tasks.filter(({ hidden }) => !hidden)) {
    const { name, start_line, end_line } = task;
    const effects = await effectsOfTask(runner, name, project, cwd);
    facts.push(
      ...commandFact({
        name,
        cwd,
        origin: "script",
        run: formatCall(name),
        effects,
        evidence: { path: list.path, start_line, end_line },
        ...(effects.includes("test") &&
          (await describeTaskTests(task, { runner, cwd, project, formatCall }))),
        bonus: list.defaults[0] === name ? DEFAULT_BONUS : 0,
      }),
    );
  }
  return facts;
}

/** A runner's file may lie in a folder of settings, and its tasks still run in the folder above that. */
function listTaskFolders({ files }: TaskRunner, repo: RepoReader): Set<string> {
  const paths = ownFiles(repo, ...files.map(getFileName));
  const findFolder = (path: string) => {
    const name = files.findLast((each) => path === each || path.endsWith(`/${each}`));
    return name === undefined ? [] : posix.join(path.slice(0, -name.length), ".");
  };
  return new Set(paths.flatMap(findFolder));
}

async function launcher(
  { installedBy, program }: TaskRunner,
  cwd: string,
  project: ProjectFiles,
): Promise<string> {
  if (installedBy === "python") return chooseLauncher(program, cwd, project);
  return installedBy === "ruby" && project.has(cwd, "Gemfile") ? "bundle exec " : "";
}
