import type { DoctorFinding } from "@gromit/hosts";
import { fromStart, jsonOption, print } from "@gromit/terminal";
import { printableLine } from "@gromit/text/internal";
import type { Command } from "commander";
import { extractors, loadMemory } from "../wiring.js";

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("check the installation, and find rules that can never apply")
    .option("--strict", "fail on warnings too")
    .addOption(jsonOption())
    .action(async (options, command) => {
      const { runDoctor } = await import("@gromit/hosts/setup");
      const findings = await runDoctor({
        folder: fromStart(command),
        env: process.env,
        extractors: await extractors(command),
        openRules: (await import("@gromit/memory/rules")).openRules,
        checkGit: (await loadMemory()).checkGit,
      });
      print({ findings }, options, () => findings.map(describeFinding).join("\n"));
      if (findings.some(({ level }) => level === "error" || (level === "warning" && options.strict)))
        process.exitCode = 1;
    });
}

function describeFinding({ level, subject, message, fix }: DoctorFinding): string {
  return `${level.padEnd(8)}${printableLine(`${subject}: ${message}`)}${fix ? `\n        Fix: ${printableLine(fix)}` : ""}`;
}
