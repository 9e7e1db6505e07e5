import { accessSync, constants, existsSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { isGromitError, messageOf } from "@gromit/errors";
import { HOST_NAMES, type HostName, recentFaults } from "@gromit/hosts";
import type { Extractors } from "@gromit/memory";
import { fromStart, jsonOption, print } from "@gromit/terminal";
import { plural, printableLine } from "@gromit/text";
import type { Command } from "commander";
import { setupFor } from "../hook/installation.js";
import { hostsFolderIn } from "../hook/wiring.js";
import { extractors, loadMemory, rules } from "../wiring.js";

interface Finding {
  /** An error keeps Gromit from working. A warning is about one rule, or something that has passed. */
  readonly level: "ok" | "warning" | "error";
  readonly subject: string;
  readonly message: string;
  readonly fix?: string;
}

const MAX_FAULTS = 5;
/** What each word of an installed command stands for. */
const PARTS = { hook: "hooks", "--brief": "packets for prompts", mcp: "MCP server" };

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("check the installation, and find rules that can never apply")
    .option("--strict", "fail on warnings too")
    .addOption(jsonOption())
    .action(async (options, command) => {
      const findings = await examine(fromStart(command), await extractors(command));
      print({ findings }, options, () => findings.map(describeFinding).join("\n"));
      if (findings.some(({ level }) => level === "error" || (level === "warning" && options.strict)))
        process.exitCode = 1;
    });
}

async function examine(folder: string, plugins: Extractors): Promise<Finding[]> {
  const unreadable = new Set<string>();
  const reader = await rules({
    onWarning: ({ code, message }) => void (code === "PROJECT_UNREADABLE" && unreadable.add(message)),
  });
  const { root, checked, problems } = await reader.audit(folder);
  const project = await reader.projectAt(folder);
  const attached = project
    ? `Attached as "${project.name}".`
    : "Not attached, so hooks give its rule files only. `gromit project attach .` adds the rest.";
  return [
    { level: "ok", subject: "node", message: process.version },
    await examineGit(),
    checkWorkspace(reader.workspace),
    ...[...unreadable].map((message): Finding => ({ level: "error", subject: "stored data", message })),
    ...(await Promise.all(HOST_NAMES.map((host) => checkHost(host, reader.workspace)))),
    ...(await checkExtractors(plugins, { mayRun: project !== undefined })),
    ...recentFaults(hostsFolderIn(reader.workspace))
      .slice(0, MAX_FAULTS)
      .map(
        ({ time, message }): Finding => ({
          level: "warning",
          subject: "hook log",
          message: `${time} ${message}`,
        }),
      ),
    { level: "ok", subject: root, message: `${attached} Checked ${plural(checked, "rule")}.` },
    ...problems.map(
      ({ path, problem, fix }): Finding => ({ level: "warning", subject: path, message: problem, fix }),
    ),
  ];
}

async function examineGit(): Promise<Finding> {
  const { checkGit } = await loadMemory();
  try {
    return { level: "ok", subject: "git", message: await checkGit({ env: process.env }) };
  } catch (error) {
    if (!isGromitError(error)) throw error;
    return { level: "error", subject: "git", message: error.message, fix: error.remedy };
  }
}

function checkWorkspace(path: string): Finding {
  let existing = path;
  while (!existsSync(existing)) existing = dirname(existing);
  try {
    accessSync(`${existing}/.`, constants.W_OK);
    return { level: "ok", subject: "workspace", message: path };
  } catch {
    return {
      level: "error",
      subject: "workspace",
      message: `${path} can't be written.`,
      fix: "Set GROMIT_HOME to a folder that you can write to.",
    };
  }
}

async function checkHost(subject: HostName, workspace: string): Promise<Finding> {
  const fix = `Run \`gromit setup ${subject} --write\`.`;
  try {
    const programs = (await setupFor(subject)).installed();
    const gone = programs
      .flatMap(({ words }) => words.slice(0, 2))
      .find((word) => isAbsolute(word) && !existsSync(word));
    if (gone)
      return { level: "error", subject, message: `Its settings run ${gone}, which no longer exists.`, fix };
    for (const { home } of programs) {
      const used = (await rules({ env: { ...process.env, GROMIT_HOME: home } })).workspace;
      if (used !== workspace)
        return { level: "warning", subject, message: `Its settings use another workspace, ${used}.`, fix };
    }
    const parts = Object.entries(PARTS).flatMap(([word, part]) =>
      programs.some(({ words }) => words.includes(word)) ? part : [],
    );
    const message = programs.length > 0 ? `Set up: ${parts.join(", ")}.` : "Not set up.";
    if (programs.length > 0 && process.env.GROMIT_DISABLE)
      return { level: "warning", subject, message: "GROMIT_DISABLE silences its hooks.", fix: "Unset it." };
    return { level: "ok", subject, message };
  } catch (error) {
    if (!isGromitError(error)) throw error;
    return { level: "warning", subject, message: error.message, fix: "Correct that file." };
  }
}

/** A query reports a failing extractor only once, and that may have been to a hook. */
async function checkExtractors(plugins: Extractors, { mayRun }: { mayRun: boolean }): Promise<Finding[]> {
  const failureOf = (path: string) =>
    plugins
      .run(path)
      .then(({ warnings }) => warnings.find(({ code }) => code === "EXTRACTOR_FAILED")?.message, messageOf);
  const findings: Finding[] = [];
  // Settings that can't be read have been reported as stored data.
  for (const { name, path, problem } of await plugins.list().catch(() => [])) {
    const fault = problem ?? (mayRun ? await failureOf(path) : undefined);
    findings.push({ level: fault ? "warning" : "ok", subject: `extractor ${name}`, message: fault ?? path });
  }
  return findings;
}

function describeFinding({ level, subject, message, fix }: Finding): string {
  return `${level.padEnd(8)}${printableLine(`${subject}: ${message}`)}${fix ? `\n        Fix: ${printableLine(fix)}` : ""}`;
}
