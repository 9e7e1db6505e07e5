import { splitShell } from "@gromit/text/internal";
import { formatAssignments, readVariables } from "../commands/environment.js";
import { describeTests, IN_SHELL, type TestDetails } from "../commands/narrow/describe-tests.js";
import type { ProjectFiles } from "../commands/project-files.js";
import type { Task, TaskRunner } from "../commands/runners/task.js";

interface TaskSetting {
  readonly runner: TaskRunner;
  readonly cwd: string;
  readonly project: ProjectFiles;
  formatCall(name: string): string;
}

/** Which tests a task runs, and how to run only some with all that the task sets up. */
export async function describeTaskTests(task: Task, setting: TaskSetting): Promise<TestDetails> {
  const details = await describeRecipe(task, setting);
  return setting.runner.makesEnvironment && !details.sets_up ? { ...details, is_slow: true } : details;
}

async function describeRecipe(
  task: Task,
  { runner, cwd, project, formatCall }: TaskSetting,
): Promise<TestDetails> {
  if (task.narrowedBy) return { narrow: { runner: task.narrowedBy, prefix: formatCall(task.name) } };
  const { environment, isIncomplete } = readVariables(task.variables ?? []);
  const variables = formatAssignments(environment);
  const needsRunner = task.needsRunner || isIncomplete;
  const before = [
    ...(variables.length > 0 ? [`export ${variables.join(" ")}`] : []),
    ...task.prerequisites.map(formatCall),
  ];
  const describe = async (recipe: string, withArguments?: string): Promise<TestDetails> => {
    const text = [...before, recipe].join("\n");
    const formatStep = runner.isPlainShell && !needsRunner ? IN_SHELL.formatStep : undefined;
    const details = await describeTests(
      { steps: splitShell(text), text, cwd },
      { withArguments, formatStep },
      project,
    );
    return needsRunner ? { ...details, sets_up: true } : details;
  };

  const withArguments =
    runner.beforeArguments === undefined || task.refusesArguments
      ? undefined
      : formatCall(task.name) + runner.beforeArguments;
  if (!runner.hasPlaceholder) return describe(task.recipe, withArguments);

  // Arguments take the place of the placeholder's default, which says what the task is for.
  const whole = await describe(task.recipe);
  const { narrow } = task.recipeForArguments ? await describe(task.recipeForArguments, withArguments) : whole;
  // Its runner starts in another folder, from which the paths would have to be given.
  if (!narrow || narrow.cwd) return whole;
  return { ...whole, narrow: { ...narrow, include: whole.selects } };
}
