import { GromitError, isGromitError } from "@gromit/errors";
import type { Project } from "@gromit/memory";
import { canAsk, confirm, fromStart, jsonOption, print, table, tell } from "@gromit/terminal";
import type { Command } from "commander";
import { projects, withMemory } from "../wiring.js";
import { addInspectCommand } from "./inspect.js";
import { addStatusCommand } from "./status.js";

export function addProjectCommands(program: Command): void {
  const project = program.command("project").description("attach, inspect and describe repositories");
  const add = (usage: string, description: string) =>
    project.command(usage).description(description).addOption(jsonOption());

  add("attach <path>", "remember the repository around a path, or re-point a project that has moved")
    .option("--name <name>", "defaults to the name of the repository's folder")
    .action(async (path, options, command) => {
      const attached = await (await projects()).attach(fromStart(command, path), options);
      print(attached, options, ({ name, repo_path }) => `Attached ${repo_path} as "${name}".`);
    });

  addInspectCommand(project);

  add("guide [name]", "print the guide for agents, and store the full one")
    .option("--short", "only commands, doctrine and invariants, in 600 tokens at most")
    .action(async (name, options, command) => {
      const guide = await withMemory(command, { project: name }, (memory) =>
        memory.guide({ short: options.short }),
      );
      print({ guide }, options, () => guide);
    });

  add("report [name]", "write an HTML page of all that is known, and print its path")
    .option(
      "-o, --output <file>",
      "where to write it, outside the repository; defaults to the project's cell",
    )
    .action(async (name, options, command) => {
      print(
        await withMemory(command, { project: name }, (memory) => memory.report({ output: options.output })),
        options,
        ({ path }) => path,
      );
    });

  add("list", "list the attached projects").action(async (options) => {
    const all = await (await projects()).list();
    if (all.length === 0 && !options.json)
      tell("No project is attached. Run `gromit project attach <path>`.");
    print({ projects: all }, options, () => table(all.map(projectRow)));
  });

  addStatusCommand(project);

  add("detach <name>", "forget a project, leaving its repository as it is")
    .option("-y, --yes", "delete its doctrine, inferred facts, plans and sessions without asking")
    .action(async (name, options) => {
      await detach(name, options.yes);
      print({ detached: name }, options, () => `Detached "${name}".`);
    });
}

async function detach(name: string, force?: boolean): Promise<void> {
  try {
    await (await projects()).detach(name, { force });
  } catch (error) {
    if (!isGromitError(error, "CONFIRMATION_NEEDED") || !canAsk()) throw error;
    if (await confirm(`${error.message} Go ahead?`)) return detach(name, true);
    throw new GromitError(error.code, "Nothing was deleted.", error);
  }
}

function projectRow({ name, repo_path, missing }: Project): string[] {
  return [name, repo_path, missing ? "(moved or deleted)" : ""];
}
