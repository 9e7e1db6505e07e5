import { describeRule } from "@gromit/fact/plain";
import type { FileRules } from "@gromit/memory";
import { fromStart, jsonOption, print, table } from "@gromit/terminal";
import { fence, printableLine } from "@gromit/text";
import type { Command } from "commander";
import { rules } from "../wiring.js";

export function addRulesCommand(program: Command): void {
  program
    .command("rules")
    .description("print the rule files and doctrine that apply to a file, and why others don't")
    .argument("<file>", "it need not exist yet, or be in a repository")
    .option("--no-global", "leave out your own rules")
    .addOption(jsonOption())
    .action(async (file, options, command) => {
      const reader = await rules(options.global ? {} : { globalRules: false });
      const found = await reader.rulesFor(file, { from: fromStart(command) });
      const { path, doctrine, skipped } = found;
      print({ path, rules: found.rules, doctrine, skipped }, options, () => describeRules(found));
    });
}

function describeRules({ path, rules: files, doctrine, skipped }: FileRules): string {
  const blocks = [
    ...(doctrine.length > 0 ? [`Doctrine\n${doctrine.map(describeRule).join("\n")}`] : []),
    ...files.map((rule) => `${printableLine(rule.path)}\n${fence(rule.content)}`),
  ];
  return [
    ...(blocks.length > 0 ? blocks : [`No rule applies to ${printableLine(path)}.`]),
    ...(skipped.length > 0 ? [`Skipped\n${table(skipped.map((rule) => ["", rule.path, rule.reason]))}`] : []),
  ].join("\n\n");
}
