import { jsonOption, print, projectOption, tell } from "@gromit/terminal";
import type { Command } from "commander";
import { loadMemory, withMemory } from "../wiring.js";

const NOTHING =
  "There is nothing that .gromit/memory.yaml lacks. A note is shared once it has passed `gromit facts accept`.";

export function addShareCommand(program: Command): void {
  program
    .command("share")
    .description("print the rules, commands and accepted notes that .gromit/memory.yaml lacks")
    .option("--schema", "print that file's JSON Schema instead")
    .addOption(projectOption())
    .addOption(jsonOption())
    .action(async (options, command) => {
      if (options.schema)
        return print(await (await loadMemory()).loadTeamFileSchema(), { json: true }, String);
      const text = await withMemory(command, { project: options.project }, (memory) => memory.share());
      if (text === "" && !options.json) tell(NOTHING);
      print({ text }, options, () => text);
    });
}
