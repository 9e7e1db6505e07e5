import { describeDoctrineGap, describeRule } from "@gromit/fact/internal/plain";
import type { FileRules } from "@gromit/memory";
import { fromStart, jsonOption, print, table } from "@gromit/terminal";
import { fence, printableLine } from "@gromit/text/internal";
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
      const { path, doctrine, gaps, skipped } = found;
      print({ path, rules: found.rules, doctrine, gaps, skipped }, options, () => describeRules(found));
    });
}

function describeRules({
  root,
  path,
  isInRepository,
  rules: files,
  doctrine,
  gaps,
  skipped,
}: FileRules): string {
  const declared = [...doctrine.map(describeRule), ...gaps.map(describeDoctrineGap)];
  const blocks = [
    ...(declared.length > 0 ? [`Doctrine\n${declared.join("\n")}`] : []),
    ...files.map((rule) => `${printableLine(rule.path)}\n${fence(rule.content)}`),
  ];
  const none = isInRepository
    ? `No rule applies to ${printableLine(path)}.`
    : `${printableLine(root)} is not in a git repository, and has no rule file for ${printableLine(path)}. Run this in your project, or give it with -C.`;
  return [
    ...(blocks.length > 0 ? blocks : [none]),
    ...(skipped.length > 0 ? [`Skipped\n${table(skipped.map((rule) => ["", rule.path, rule.reason]))}`] : []),
  ].join("\n\n");
}
