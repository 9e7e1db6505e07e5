import type { DoctrineBook, Rule } from "@gromit/memory";
import { type Command, Option } from "commander";
import { editInEditor } from "../terminal/editor.js";
import { textOrStdin } from "../terminal/input.js";
import { print, table, tell } from "../terminal/output.js";
import { withMemory } from "../wiring.js";
import { collect, jsonOption, projectOption } from "./options.js";

const scopeOption = () =>
  new Option(
    "--scope <glob>",
    "a folder or glob, from the repository's root, that it applies to; may be repeated",
  ).argParser(collect);

export function addDoctrineCommands(program: Command): void {
  const doctrine = program.command("doctrine").description("declare the rules that agents must follow");
  const add = (usage: string, description: string) =>
    doctrine.command(usage).description(description).addOption(projectOption()).addOption(jsonOption());

  add("add <rule>", "declare a rule")
    .addOption(scopeOption())
    .action(async (text, options, command) => {
      const summary = await textOrStdin(text);
      printRule(
        "Added",
        await withBook(command, (book) => book.add({ summary, scope: options.scope })),
        options,
      );
    });

  add("list", "list the rules").action(async (options, command) =>
    printRules(await withBook(command, (book) => book.list()), options),
  );

  add("edit [id] [rule]", "change one rule's text or scope; with no id, edit them all in $EDITOR")
    .addOption(scopeOption())
    .addOption(new Option("--everywhere", "apply it to every file").conflicts("scope"))
    .action(async (id, summary, options, command) => {
      const scope = options.everywhere ? [] : options.scope;
      if (id === undefined && !scope) return printRules(await withBook(command, editAll), options);
      if (id === undefined || (summary === undefined && !scope))
        command.error("error: give a rule's id, and its new text or scope");
      printRule("Changed", await withBook(command, (book) => book.edit(id, { summary, scope })), options);
    });

  add("remove <id>", "delete a rule").action(async (id, options, command) => {
    printRule("Removed", await withBook(command, (book) => book.remove(id)), options);
  });
}

function withBook<T>(command: Command, use: (book: DoctrineBook) => Promise<T>): Promise<T> {
  return withMemory(command, command.opts().project, (memory) => use(memory.doctrine));
}

async function editAll(book: DoctrineBook): Promise<readonly Rule[]> {
  const rules = await book.list();
  const text = `${JSON.stringify({ rules }, null, 2)}\n`;
  return editInEditor("rules.json", text, (edited) => book.replace(rules, JSON.parse(edited).rules));
}

function printRule(verb: string, rule: Rule, options: { json?: boolean }): void {
  print(rule, options, () => `${verb} ${table([rowOf(rule)])}`);
}

function printRules(rules: readonly Rule[], options: { json?: boolean }): void {
  if (rules.length === 0 && !options.json) tell('No rules. Declare one with `gromit doctrine add "<rule>"`.');
  print({ rules }, options, () => table(rules.map(rowOf)));
}

function rowOf({ id, scope, summary }: Rule): string[] {
  return [id, scope.join(", ") || "everywhere", summary];
}
