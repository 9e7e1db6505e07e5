import type { RuleDiscovererOptions } from "@gromit/conventions";
import type { Warn } from "@gromit/errors";
import { redactSecrets } from "@gromit/repo/secrets";
import type { Environment } from "@gromit/workspace";

/** How memory has rule files read, for packets and for `rules` alike. */
export function discovererOptions(
  root: string,
  { env, home, warn, globalRules }: { env: Environment; home?: string; warn?: Warn; globalRules: boolean },
): RuleDiscovererOptions {
  // Every file in a folder walks up to the same rule files.
  const said = new Set<string>();
  return {
    root,
    globalRules,
    env: home ? { ...env, GROMIT_HOME: home } : env,
    redact: redactSecrets,
    warn: (warning) => !said.has(warning.message) && said.add(warning.message) && warn?.(warning),
  };
}
