import type { FactDraft } from "@gromit/fact/contract";
import { getFolder, shellQuote, splitShell } from "@gromit/text/internal";
import { commandFact } from "../commands/command-fact.js";
import { effectsOfTask } from "../commands/effects.js";
import { narrowDirectly } from "../commands/narrow.js";
import { createProjectFiles, type ProjectFiles, SCRIPT_INPUTS } from "../commands/project-files.js";
import { TASK_RUNNERS } from "../commands/runners/index.js";
import type { TaskRunner } from "../commands/runners/task.js";
import type { Extractor } from "../contract.js";
import { ownFiles } from "./own-files.js";
import { chooseLauncher, PYTHON_MANAGER_INPUTS } from "./python/manager.js";

/** For a task that runs when none is named. */
const DEFAULT_BONUS = 10;

export const tasksExtractor: Extractor = {
  name: "tasks",
  version: "2",
  inputs: [...SCRIPT_INPUTS, ...PYTHON_MANAGER_INPUTS, "**/Gemfile"],

  async extract({ repo, warn }) {
    const project = createProjectFiles(repo, warn);
    const facts: FactDraft[] = [];
    for (const runner of TASK_RUNNERS) {
      for (const cwd of new Set(ownFiles(repo, ...runner.files).map(getFolder)))
        facts.push(...(await taskCommands(runner, cwd, project)));
    }
    return facts;
  },
};

async function taskCommands(runner: TaskRunner, cwd: string, project: ProjectFiles): Promise<FactDraft[]> {
  const list = await project.tasksAt(runner, cwd);
  if (!list) return [];
  const program = (await launcher(runner, cwd, project)) + runner.program;
  const facts: FactDraft[] = [];
  for (const { name, recipe, prerequisites, start_line, end_line, hidden } of list.tasks) {
    if (hidden) continue;
    const isAlone = runner.isPlainShell && prerequisites.length === 0;
    facts.push(
      ...commandFact({
        name,
        cwd,
        origin: "script",
        run: [program, ...(runner.call?.(name) ?? [name]).map(shellQuote)].join(" "),
        effects: await effectsOfTask(runner, name, project, cwd),
        evidence: { path: list.path, start_line, end_line },
        narrow: isAlone ? narrowDirectly(splitShell(recipe)) : undefined,
        bonus: list.defaults[0] === name ? DEFAULT_BONUS : 0,
      }),
    );
  }
  return facts;
}

async function launcher(
  { installedBy, program }: TaskRunner,
  cwd: string,
  project: ProjectFiles,
): Promise<string> {
  if (installedBy === "python") return chooseLauncher(program, cwd, project);
  return installedBy === "ruby" && project.has(cwd, "Gemfile") ? "bundle exec " : "";
}
