import type { Warn, Warning } from "@gromit/errors";
import { redactSecrets } from "@gromit/repo/secrets";
import type { Environment } from "@gromit/workspace";
import { createRuleFileReader, type ReadRuleFiles } from "./ignored-files.js";

interface Settings {
  readonly env: Environment;
  readonly home?: string;
  readonly warn?: Warn;
  readonly globalRules: boolean;
  readonly exclude?: (path: string) => boolean;
}

/** How memory has rule files read, for packets and for `rules` alike. It serves one query. */
export function openRuleFiles(
  root: string,
  { env, home, warn, globalRules, exclude }: Settings,
): ReadRuleFiles {
  // Every file in a folder walks up to the same rule files.
  const said = new Set<string>();
  const options = {
    root,
    globalRules,
    exclude,
    env: home ? { ...env, GROMIT_HOME: home } : env,
    redact: redactSecrets,
    warn: (warning: Warning) => !said.has(warning.message) && said.add(warning.message) && warn?.(warning),
  };
  return createRuleFileReader(options, env);
}
