import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { isGromitError } from "@gromit/errors";
import type { DoctorFinding, DoctorOptions, HostName, InstalledProgram } from "../contract.js";
import { isDisabled } from "../protocol/hosts.js";
import { LAYOUTS } from "../setup/entries.js";
import { listInstalledPrograms } from "../setup/installed-programs.js";
import { readJson } from "../setup/json-settings.js";
import { withSettings } from "../setup/settings-file.js";
import { listUntrustedEvents } from "./codex-trust.js";

/** What each word of an installed command stands for. */
const FEATURES = { hook: "hooks", "--brief": "packets for prompts", mcp: "MCP server" };

/** Whether what a host's settings run for Gromit exists, and uses this workspace. */
export function checkHost(
  subject: HostName,
  workspace: string,
  { env, openRules }: DoctorOptions,
): DoctorFinding {
  const fix = `Run \`gromit setup ${subject} --write\`.`;
  try {
    const programs = listInstalledPrograms(subject, env);
    if (programs.length === 0) return { level: "ok", subject, message: "Not set up." };

    const missing = findMissingProgram(programs);
    if (missing)
      return {
        level: "error",
        subject,
        message: `Its settings run ${missing}, which no longer exists.`,
        fix,
      };

    for (const { home } of programs) {
      const used = openRules({ env: { ...env, GROMIT_HOME: home } }).workspace;
      if (used !== workspace)
        return { level: "warning", subject, message: `Its settings use another workspace, ${used}.`, fix };
    }
    const setUp = `Set up: ${listFeatures(programs).join(", ")}.`;
    const untrusted = subject === "codex" ? listUntrustedEvents(env) : [];
    if (untrusted.length > 0) {
      const message = `${setUp} It doesn't trust the hooks for ${untrusted.join(", ")} yet, and skips them.`;
      return { level: "warning", subject, message, fix: "Start Codex, and trust them in /hooks." };
    }
    const hooksFile = LAYOUTS[subject].hooksFile(env);
    if (
      hooksFile.endsWith(".json") &&
      withSettings(hooksFile, ({ text }) => readJson(text).disableAllHooks === true)
    )
      return {
        level: "warning",
        subject,
        message: `${hooksFile} turns all hooks off.`,
        fix: "Remove disableAllHooks.",
      };
    if (isDisabled(env))
      return { level: "warning", subject, message: "GROMIT_DISABLE silences its hooks.", fix: "Unset it." };
    return { level: "ok", subject, message: setUp };
  } catch (error) {
    if (!isGromitError(error)) throw error;
    return { level: "warning", subject, message: error.message, fix: "Correct that file." };
  }
}

/** The first two words are Node and the script. */
function findMissingProgram(programs: readonly InstalledProgram[]): string | undefined {
  return programs
    .flatMap(({ words }) => words.slice(0, 2))
    .find((word) => isAbsolute(word) && !existsSync(word));
}

function listFeatures(programs: readonly InstalledProgram[]): string[] {
  return Object.entries(FEATURES)
    .filter(([word]) => programs.some(({ words }) => words.includes(word)))
    .map(([, feature]) => feature);
}
