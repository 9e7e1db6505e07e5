import { newProgram } from "@gromit/terminal";
import type { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAgentCommands } from "./commands/agents.js";
import { addDeclaredCommands } from "./commands/declared-commands.js";
import { addDoctorCommand } from "./commands/doctor.js";
import { addDoctrineCommands } from "./commands/doctrine.js";
import { addExtractorCommands } from "./commands/extractor.js";
import { addFactsCommands } from "./commands/facts.js";
import { addLookupCommands } from "./commands/lookup.js";
import { addNoteCommands } from "./commands/notes.js";
import { addPacketCommands } from "./commands/packets.js";
import { addProjectCommands } from "./commands/project.js";
import { addRulesCommand } from "./commands/rules.js";
import { addShareCommand } from "./commands/share.js";
import { addSiblingCommands } from "./commands/siblings.js";
import { addUseCommands } from "./commands/uses.js";

/** In the order in which help lists them, which has the most used first. */
const COMMAND_GROUPS = [
  addPacketCommands,
  addLookupCommands,
  addUseCommands,
  addRulesCommand,
  addProjectCommands,
  addNoteCommands,
  addDoctrineCommands,
  addDeclaredCommands,
  addShareCommand,
  addFactsCommands,
  addExtractorCommands,
  addAgentCommands,
  addDoctorCommand,
  addSiblingCommands,
];

/** A line that starts with a command needs none of the groups after that one's. */
export function createProgram([first]: readonly string[]): Command {
  const program = newProgram("gromit", manifest.version).description(
    "Project memory for coding agents: the code, rules and proof that a task needs.",
  );
  for (const addGroup of COMMAND_GROUPS) {
    addGroup(program);
    if (program.commands.some((command) => command.name() === first)) break;
  }
  return program;
}
