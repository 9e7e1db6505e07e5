import { GromitError } from "@gromit/errors";
import { listSubtree } from "@gromit/plan/internal";
import type { Selection, Workbench } from "@gromit/plan-host";
import { summarizeTask, type TaskSummary } from "@gromit/plan-server/internal";
import { canAsk, confirm, jsonOption, print, table, tell } from "@gromit/terminal";
import { abbreviate, snakeKeys } from "@gromit/text/internal";
import type { Command } from "commander";
import { openPlanner, type Planner } from "../planner.js";
import {
  describeCommand,
  describeCommit,
  describeProgress,
  describeResults,
  listWarnings,
  NO_COMMAND,
} from "../wording.js";
import { formatPlan } from "./format-plan.js";

interface Options {
  readonly node?: string;
  readonly json?: boolean;
  readonly yes?: boolean;
  readonly message?: string;
}

/** Gives what to print, with --json and without. */
type Action = (
  planner: Planner,
  selection: Selection,
  options: Options,
) => Promise<readonly [unknown, string]>;

/** The program has --json and --yes too, and takes them wherever they stand. */
const readOptions = (command: Command) => command.optsWithGlobals<Options>();

export function addPlainCommands(program: Command): void {
  const add = (name: string, description: string, act: Action) =>
    program
      .command(`${name} [task]`)
      .description(description)
      .option("--node <id>", "only this node, and those below it")
      .addOption(jsonOption())
      .action(async (task, _, command: Command) => {
        const options = readOptions(command);
        const planner = await openPlanner(command, { usesModel: false });
        const [data, text] = await act(
          planner,
          { taskId: await planner.taskId(task), nodeId: options.node },
          options,
        );
        print(snakeKeys(data), options, () => text);
      });

  program
    .command("list")
    .description("list the saved plans, newest first, with how far each has come")
    .addOption(jsonOption())
    .action(list);

  add(
    "show",
    "print a plan's tree; the task defaults to the newest",
    async ({ workbench }, { taskId, nodeId }) => {
      const task = await workbench.withManualCommits(await workbench.refresh(taskId, { searchUses: true }));
      return [task, formatPlan(task, nodeId)];
    },
  );

  program
    .command("diff [task]")
    .description("print the patches that are not yet applied, as one diff")
    .option("--node <id>", "only this node, and those below it")
    .addOption(jsonOption())
    .action(diff);

  add("verify", "run the tests on a patched copy of the repository", verify).option(
    "-y, --yes",
    "run them without asking",
  );

  add("apply", "apply all of the patches, or none", async ({ workbench }, selection) => {
    await warnOfGaps(workbench, selection);
    const paths = await workbench.apply(selection);
    return [{ paths }, paths.map((path) => `Applied ${path}`).join("\n")];
  });

  add(
    "commit",
    "commit what the applied patches changed, and nothing else",
    async ({ workbench }, selection, { message }) => {
      const commit = await workbench.commit({ ...selection, message });
      return [commit, describeCommit(commit)];
    },
  ).option("-m, --message <text>", "defaults to the objective, or after a commit, to the last follow-up");
}

async function list(_: unknown, command: Command): Promise<void> {
  const options = readOptions(command);
  const { store, workbench } = await openPlanner(command, { usesModel: false });
  const tasks: TaskSummary[] = [];
  for (const task of await store.list()) tasks.push(summarizeTask(await workbench.withManualCommits(task)));
  if (tasks.length === 0 && !options.json) tell("This project has no plan yet.");
  print({ tasks }, options, () =>
    table(tasks.map((task) => [task.id, describeProgress(task), abbreviate(task.objective, 80)])),
  );
}

async function diff(given: string | undefined, _: unknown, command: Command): Promise<void> {
  const options = readOptions(command);
  const { workbench, taskId } = await openPlanner(command, { usesModel: false });
  const task = await workbench.refresh(await taskId(given));
  const nodes = listSubtree(task, options.node);
  const diffs = nodes.flatMap(({ diffId = "" }) => task.diffs[diffId] ?? []);
  if (options.json) return print(snakeKeys({ diffs }), options, () => "");
  for (const { id, path } of nodes.filter(({ status }) => status === "stale"))
    tell(`warning: Left out ${id}, which is stale: ${path}`);
  await warnOfGaps(workbench, { taskId: task.id, nodeId: options.node });
  const text = await workbench.diff({ taskId: task.id, nodeId: options.node });
  // A pipe gets the very bytes, which `git apply` needs.
  if (process.stdout.isTTY) print(text, {}, () => text.replaceAll("\r\n", "\n"));
  else process.stdout.write(text);
}

async function warnOfGaps(workbench: Workbench, { taskId, nodeId }: Selection): Promise<void> {
  const task = await workbench.refresh(taskId, { searchUses: true });
  for (const warning of listWarnings(task, nodeId)) tell(`warning: ${warning}`);
}

const verify: Action = async ({ workbench }, selection, { yes }) => {
  await warnOfGaps(workbench, selection);
  const commands = await workbench.commandsFor(selection);
  tell(commands.map((command) => `$ ${describeCommand(command)}`).join("\n"));
  if (commands.length > 0 && !yes && !(canAsk() && (await confirm("Run these on a patched copy?"))))
    throw new GromitError("CONFIRMATION_NEEDED", "Nothing was run.", {
      remedy: "To run those commands, add --yes.",
    });
  const results = commands.length > 0 ? await workbench.verify({ ...selection, commands }) : [];
  if (results.length === 0 || results.some(({ outcome }) => outcome !== "passed")) process.exitCode = 1;
  return [{ results }, describeResults(results) || NO_COMMAND];
};
