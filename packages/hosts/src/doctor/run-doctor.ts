import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { getErrorMessage, isGromitError, type Warning } from "@gromit/errors/internal";
import { plural } from "@gromit/text/internal";
import type { DoctorFinding, DoctorOptions, PluginList } from "../contract.js";
import { HOST_NAMES } from "../protocol/hosts.js";
import { getHooksFolder } from "../state/folder.js";
import { recentFaults } from "../state/log.js";
import { checkHost } from "./check-host.js";

const MAX_FAULTS = 5;

/** Checks the installation, the hosts' settings, and the rules of the project around a folder. */
export async function runDoctor(options: DoctorOptions): Promise<DoctorFinding[]> {
  const { folder, env, extractors, openRules } = options;
  const unreadable = new Set<string>();
  const onWarning = ({ code, message }: Warning) => {
    if (code === "PROJECT_UNREADABLE") unreadable.add(message);
  };
  const rules = openRules({ env, onWarning });
  const { root, checked, problems } = await rules.audit(folder);
  const project = await rules.projectAt(folder);
  const attachment = project
    ? `Attached as "${project.name}".`
    : "Not attached, so hooks give its rule files only. `gromit project attach .` adds the rest.";

  return [
    { level: "ok", subject: "node", message: process.version },
    await checkGitVersion(options),
    checkWorkspace(rules.workspace, { isInRepository: rules.holdsWorkspace?.(folder) }),
    ...[...unreadable].map((message): DoctorFinding => ({ level: "error", subject: "stored data", message })),
    ...HOST_NAMES.map((host) => checkHost(host, rules.workspace, options)),
    ...(await checkExtractors(extractors, { mayRun: project !== undefined })),
    ...checkHookLog(rules.workspace),
    { level: "ok", subject: root, message: `${attachment} Checked ${plural(checked, "rule")}.` },
    ...problems.map(
      ({ path, problem, fix }): DoctorFinding => ({ level: "warning", subject: path, message: problem, fix }),
    ),
  ];
}

async function checkGitVersion({ checkGit, env }: DoctorOptions): Promise<DoctorFinding> {
  try {
    return { level: "ok", subject: "git", message: await checkGit({ env }) };
  } catch (error) {
    if (!isGromitError(error)) throw error;
    return { level: "error", subject: "git", message: error.message, fix: error.remedy };
  }
}

function checkWorkspace(path: string, { isInRepository = false }): DoctorFinding {
  if (isInRepository) {
    return {
      level: "error",
      subject: "workspace",
      message: `${path} is inside this repository, which Gromit never writes to. So hooks are silent here.`,
      fix: "Set GROMIT_HOME to a folder outside the repository.",
    };
  }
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

/** A query reports a failing extractor only once, and that may have been to a hook. */
async function checkExtractors(
  plugins: PluginList,
  { mayRun }: { mayRun: boolean },
): Promise<DoctorFinding[]> {
  const findFailure = (path: string) =>
    plugins
      .run(path)
      .then(
        ({ warnings }) => warnings.find(({ code }) => code === "EXTRACTOR_FAILED")?.message,
        getErrorMessage,
      );
  const findings: DoctorFinding[] = [];
  // Settings that can't be read have been reported as stored data.
  for (const { name, path, problem } of await plugins.list().catch(() => [])) {
    const fault = problem ?? (mayRun ? await findFailure(path) : undefined);
    findings.push({ level: fault ? "warning" : "ok", subject: `extractor ${name}`, message: fault ?? path });
  }
  return findings;
}

function checkHookLog(workspace: string): DoctorFinding[] {
  return recentFaults(getHooksFolder(workspace))
    .slice(0, MAX_FAULTS)
    .map(({ time, message }) => ({ level: "warning", subject: "hook log", message: `${time} ${message}` }));
}
