import { GromitError } from "@gromit/errors";
import type { DoctrineBook, Rule } from "@gromit/memory";
import {
  collect,
  fileOrStdin,
  fromStart,
  jsonOption,
  print,
  projectOption,
  table,
  tell,
} from "@gromit/terminal";
import { plural } from "@gromit/text/internal";
import { type Command, Option } from "commander";
import { withMemory } from "../wiring.js";
import { editInEditor } from "./editor.js";

const scopeOption = () =>
  new Option(
    "--scope <glob>",
    "a folder or glob, from the repository's root, that it applies to; may be repeated",
  ).argParser(collect);

const overridesOption = () =>
  new Option("--overrides <fact>", "the id of an inferred fact that it replaces; may be repeated").argParser(
    collect,
  );
const definesOption = () =>
  new Option("--defines <subject>", "a term or name on which it replaces any inferred fact");

export function addDoctrineCommands(program: Command): void {
  const doctrine = program.command("doctrine").description("declare the rules that agents must follow");
  const add = (usage: string, description: string) =>
    doctrine.command(usage).description(description).addOption(projectOption()).addOption(jsonOption());

  add("add <rule>", "declare a rule")
    .addOption(scopeOption())
    .addOption(overridesOption())
    .addOption(definesOption())
    .action(async (text, options, command) => {
      const summary = text === "-" ? await fileOrStdin(text) : text;
      const { scope, overrides, defines } = options;
      printRule(
        "Added",
        await withBook(command, (book) => book.add({ summary, scope, overrides, defines })),
        options,
      );
    });

  add("list [ids...]", "list the rules, or some of them").action(async (ids, options, command) => {
    const rules = await withBook(command, (book) => book.list());
    printRules(ids.length > 0 ? pickRules(rules, ids) : rules, options);
  });

  add("edit [id] [rule]", "change one rule's text or scope; with no id, edit them all in $EDITOR")
    .addOption(scopeOption())
    .addOption(new Option("--everywhere", "apply it to every file").conflicts("scope"))
    .addOption(overridesOption())
    .addOption(definesOption())
    .action(async (id, summary, options, command) => {
      const { everywhere, scope, overrides, defines } = options;
      const change = { summary, scope: everywhere ? [] : scope, overrides, defines };
      const isEmpty = Object.values(change).every((value) => value === undefined);
      if (id === undefined && isEmpty) return printRules(await withBook(command, editAll), options);
      if (id === undefined || isEmpty) command.error("error: give a rule's id, and its new text or scope");
      printRule("Changed", await withBook(command, (book) => book.edit(id, change)), options);
    });

  add("remove <id>", "delete a rule").action(async (id, options, command) => {
    printRule("Removed", await withBook(command, (book) => book.remove(id)), options);
  });

  add("export", "print the rules for `import`, to share them")
    .addOption(new Option("--format <format>").choices(["yaml", "json"]).default("yaml"))
    .action(async ({ format, json }, command) => {
      const text = await withBook(command, (book) => book.export(json ? "json" : format));
      print(text, {}, () => text);
    });

  add("import <file>", "add the rules of a YAML or JSON file, or of standard input for -")
    .option("--replace", "also remove the rules that it lacks")
    .action(async (file, options, command) => {
      const text = await fileOrStdin(file === "-" ? file : fromStart(command, file));
      const how = { replace: options.replace, name: file === "-" ? "Standard input" : file };
      print(await withBook(command, (book) => book.import(text, how)), options, describeMerge);
    });
}

/** It shows all that went, so that nothing is lost unseen. */
function describeMerge({
  added,
  changed,
  removed,
  unchanged,
}: Awaited<ReturnType<DoctrineBook["import"]>>): string {
  const rows = [
    ...added.map((rule) => ["Added", ...formatRuleRow(rule)]),
    ...changed.flatMap(({ before, after }) => [
      ["Changed", ...formatRuleRow(after)],
      ["   from", ...formatRuleRow(before)],
    ]),
    ...removed.map((rule) => ["Removed", ...formatRuleRow(rule)]),
  ];
  const same = unchanged > 0 || rows.length === 0 ? `Unchanged: ${plural(unchanged, "rule")}.` : "";
  return [table(rows), same].filter(Boolean).join("\n");
}

function pickRules(rules: readonly Rule[], ids: readonly string[]): Rule[] {
  const unknown = ids.find((id) => !rules.some((rule) => rule.id === id));
  if (unknown === undefined) return rules.filter(({ id }) => ids.includes(id));
  throw new GromitError("RULE_NOT_FOUND", `There is no rule "${unknown}".`, {
    remedy: "Give no id to list them all.",
  });
}

function withBook<T>(command: Command, use: (book: DoctrineBook) => Promise<T>): Promise<T> {
  return withMemory(command, { project: command.opts().project }, (memory) => use(memory.doctrine));
}

async function editAll(book: DoctrineBook): Promise<readonly Rule[]> {
  const rules = await book.list();
  const text = `${JSON.stringify({ rules }, null, 2)}\n`;
  return editInEditor("rules.json", text, (edited) => book.replace(rules, JSON.parse(edited).rules));
}

function printRule(verb: string, rule: Rule, options: { json?: boolean }): void {
  print(rule, options, () => `${verb} ${table([formatRuleRow(rule)])}`);
}

function printRules(rules: readonly Rule[], options: { json?: boolean }): void {
  if (rules.length === 0 && !options.json) tell('No rules. Declare one with `gromit doctrine add "<rule>"`.');
  print({ rules }, options, () => table(rules.map(formatRuleRow)));
}

function formatRuleRow({ id, scope, summary }: Rule): string[] {
  return [id, scope.join(", ") || "everywhere", summary];
}
