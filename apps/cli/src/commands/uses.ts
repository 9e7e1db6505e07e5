import { describeImpact, describeReferences } from "@gromit/fact/internal/uses";
import { jsonOption, print, projectOption, wholeNumber } from "@gromit/terminal";
import type { Command } from "commander";
import { withMemory } from "../wiring.js";

export function addUseCommands(program: Command): void {
  program
    .command("refs")
    .description("list every use of a definition, and its mentions in text")
    .argument("<target>", "name, Owner.name, path:name, or the path:line of a definition")
    .option("--in <dir>", "list only the lines in this folder")
    .addOption(projectOption())
    .addOption(jsonOption())
    .action(async (target, options, command) => {
      const found = await withMemory(command, { project: options.project }, (memory) =>
        memory.refs(target, { within: options.in }),
      );
      print(found, options, describeReferences);
    });

  program
    .command("impact")
    .description("print what a change reaches, and the tests that would notice")
    .argument("<target>", "a file, name, Owner.name, path:name, or the path:line of a definition")
    .option("--depth <count>", "how many uses away to go (default: 3)", wholeNumber)
    .addOption(projectOption())
    .addOption(jsonOption())
    .action(async (target, options, command) => {
      const impact = await withMemory(command, { project: options.project }, (memory) =>
        memory.impact(target, { depth: options.depth }),
      );
      print(impact, options, describeImpact);
    });
}
