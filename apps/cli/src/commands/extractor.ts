import { GromitError } from "@gromit/errors";
import { jsonOption, print, table, tell, warn } from "@gromit/terminal";
import { plural } from "@gromit/text/internal";
import type { Command } from "commander";
import { extractors } from "../wiring.js";

export function addExtractorCommands(program: Command): void {
  const extractor = program.command("extractor").description("manage third-party extractors");
  const add = (usage: string, description: string) =>
    extractor.command(usage).description(description).addOption(jsonOption());

  add("add <package-or-path>", "run an extractor on every project from now on").action(
    async (specifier, options, command) => {
      print(
        await (await extractors(command)).add(specifier),
        options,
        ({ name, path }) => `Added "${name}", from ${path}.`,
      );
    },
  );

  add("list", "list those that have been added").action(async (options, command) => {
    const all = await (await extractors(command)).list();
    if (all.length === 0 && !options.json)
      tell("None. Add one with `gromit extractor add <package-or-path>`.");
    print({ extractors: all }, options, () =>
      table(all.map(({ name, path, problem }) => [name, path, problem ? `Not loaded: ${problem}` : ""])),
    );
  });

  add("remove <name>", "stop running one, and forget its facts").action(async (name, options, command) => {
    await (await extractors(command)).remove(name);
    print({ removed: name }, options, () => `Removed "${name}".`);
  });

  add("run <path>", "print an extractor's facts for this repository, and store nothing").action(
    async (specifier, options, command) => {
      const result = await (await extractors(command)).run(specifier);
      const rows = result.facts.map(({ kind, content, evidence: [cited] }) => [
        kind,
        `${cited?.path}:${cited?.start_line}`,
        content,
      ]);
      print(result, options, () => `${table(rows)}\n${plural(rows.length, "fact")}.`.trimStart());
      for (const warning of result.warnings) warn(warning);
      if (result.warnings.some(({ code }) => code === "EXTRACTOR_FAILED" || code === "FACT_DROPPED")) {
        throw new GromitError("EXTRACTOR_INVALID", `"${result.name}" has errors.`, {
          remedy: "Correct them, and run it again.",
        });
      }
    },
  );
}
