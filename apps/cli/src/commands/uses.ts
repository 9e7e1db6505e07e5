import { GromitError } from "@gromit/errors";
import { describeImpact, describeReferences } from "@gromit/fact/internal/uses";
import type { Refs } from "@gromit/memory";
import { jsonOption, print, projectOption, wholeNumber } from "@gromit/terminal";
import type { Command } from "commander";
import { withMemory } from "../wiring.js";

/** A use that nothing is known of is listed under each namesake, and one string can't hold millions of them. */
const MAX_USES_IN_JSON = 500_000;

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
      if (options.json) checkSizeOfJson(target, found);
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

function checkSizeOfJson(target: string, { definitions }: Refs): void {
  const count = definitions.reduce((sum, { uses }) => sum + uses.length, 0);
  if (count <= MAX_USES_IN_JSON) return;
  const [listed, limit] = [count, MAX_USES_IN_JSON].map((each) => each.toLocaleString("en-US"));
  throw new GromitError(
    "INVALID_ARGUMENT",
    `The JSON would list ${listed} uses of ${target} under its definitions, and the limit is ${limit}.`,
    { remedy: "Give Owner.name, path:name or --in, or leave out --json." },
  );
}
