import type { CommandBook, ListedCommand } from "@gromit/memory";
import { collect, jsonOption, print, projectOption, table, tell } from "@gromit/terminal";
import { Argument, type Command } from "commander";
import { withMemory } from "../wiring.js";

const NONE = "None is declared. `gromit facts list --kind command` lists the observed ones.";

export function addDeclaredCommands(program: Command): void {
  const group = program.command("command").description("declare the right test, lint or build command");
  const add = (usage: string, description: string) =>
    group.command(usage).description(description).addOption(projectOption()).addOption(jsonOption());

  add("set", "declare a command, which outranks the observed ones")
    .addArgument(new Argument("<kind>").choices(["test", "lint", "build"]))
    .argument("<run>", "one line of shell, in quotes")
    .option("--cwd <dir>", "the folder to run it in; default the repository's root")
    .option("--scope <glob>", "a folder or glob of the only files that it is for; may be repeated", collect)
    .action(async (kind, run, options, command) => {
      const { cwd, scope } = options;
      printOne("Set", await withBook(command, (book) => book.set(kind, run, { cwd, scope })), options);
    });

  add("hide <run>", "never offer a command").action(async (run, options, command) =>
    printOne("Set", await withBook(command, (book) => book.hide(run)), options),
  );

  add("unset <id>", "undo a set or a hide").action(async (id, options, command) =>
    printOne("Unset", await withBook(command, (book) => book.unset(id)), options),
  );

  add("list", "list the declared and the hidden commands").action(async (options, command) => {
    const commands = await withBook(command, (book) => book.list());
    if (commands.length === 0 && !options.json) tell(NONE);
    print({ commands }, options, () => table(commands.map(formatRow)));
  });
}

function withBook<T>(command: Command, use: (book: CommandBook) => Promise<T>): Promise<T> {
  return withMemory(command, { project: command.opts().project }, (memory) => use(memory.commands));
}

function printOne(verb: string, command: ListedCommand, options: { json?: boolean }): void {
  print(command, options, () => `${verb} ${table([formatRow(command)])}`);
}

function formatRow({ id, kind, run, cwd, scope, source, withheld }: ListedCommand): string[] {
  const details = [
    cwd !== "." && `in ${cwd}`,
    scope.length > 0 && `for ${scope.join(", ")}`,
    source !== "declared" && `from ${source}`,
    withheld && `not offered: ${withheld}`,
  ];
  return [id, kind, run, details.filter(Boolean).join("; ")];
}
