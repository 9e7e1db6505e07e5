import type { Packet } from "@gromit/memory";
import {
  collect,
  inOption,
  jsonOption,
  print,
  projectOption,
  textOrStdin,
  wholeNumber,
} from "@gromit/terminal";
import { type Command, Option } from "commander";
import { loadMemory, withMemory } from "../wiring.js";
import { readTask } from "./task-words.js";

const budgetOption = () =>
  new Option("--budget <tokens>", "the most that the packet may count; 0 for no limit").argParser(
    wholeNumber,
  );
const fileOption = () => new Option("--file <path>", "a file to include; may be repeated").argParser(collect);
const formatOption = (usual: string) =>
  new Option("--format <format>", "how to print it").choices(["markdown", "json"]).default(usual);

export function addPacketCommands(program: Command): void {
  program
    .command("brief")
    .description("print the code, rules and proof for a task")
    .argument("[task...]", "the task in words, or - for standard input")
    .addOption(
      new Option(
        "--changed [base]",
        "in place of a task: uncommitted work, or all since the branch left <base>",
      ).conflicts(["file", "in"]),
    )
    .addOption(budgetOption())
    .addOption(fileOption())
    .addOption(inOption())
    .addOption(formatOption("markdown"))
    .addOption(projectOption())
    .addOption(jsonOption())
    .action(async (words, options, command) => {
      const { budget, changed, file: files, in: within } = options;
      if ((words.length === 0) === (changed === undefined))
        command.error("error: give either a task or --changed");
      const task = words.length === 0 ? undefined : await readTask(words, command);
      const packet = await withMemory(command, { project: options.project }, (memory) =>
        task === undefined
          ? memory.briefChanged({ budget, base: changed === true ? undefined : changed })
          : memory.brief(task, { budget, files, within }),
      );
      await printPacket(packet, options);
    });

  program
    .command("context")
    .description("build packets for a project, a spec or a task")
    .command("build")
    .description("print the packet for one level")
    .argument("[name]", "the project")
    .addOption(
      new Option("--level <level>", "what it is for")
        .choices(["project", "spec", "task"])
        .makeOptionMandatory(),
    )
    .option("--spec <path>", "a Markdown or text file")
    .option("--task <id>", "a heading or list item of the spec; without a spec, the task in words")
    .addOption(budgetOption())
    .addOption(fileOption())
    .addOption(inOption())
    .addOption(formatOption("json"))
    .addOption(jsonOption())
    .action(async (name, options, command) => {
      const how = {
        budget: options.budget,
        files: options.file,
        within: options.in,
        spec: options.spec,
        task: options.task && (await textOrStdin(options.task)),
      };
      await printPacket(
        await withMemory(command, { project: name }, (memory) => memory.context(options.level, how)),
        options,
      );
    });
}

async function printPacket(
  packet: Packet,
  { json, format }: { json?: boolean; format: string },
): Promise<void> {
  print(packet, { json: json || format === "json" }, (await loadMemory()).renderPacket);
}
