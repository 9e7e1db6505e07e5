import type { RuleDiscovererOptions } from "@gromit/conventions";
import { isGromitError, type Warning } from "@gromit/errors";
import { workTreeAround } from "@gromit/repo/internal/work-tree";
import type { Environment } from "@gromit/workspace";

/** Calls `read`, perhaps more than once, with options that say which files git ignores. */
export type ReadRuleFiles = <T>(read: (options: RuleDiscovererOptions) => T) => Promise<T>;

/**
 * Rule files are read synchronously, and git is slow to start. So each reading assumes that a file it asks
 * about isn't ignored, git is then asked about all of those at once, and the reading is repeated if that was
 * wrong. Rule files that import nothing start no git. Git's answers are kept, so use it for one query only.
 */
export function createRuleFileReader(
  options: RuleDiscovererOptions & { readonly root: string },
  env: Environment,
): ReadRuleFiles {
  const answers = new Map<string, boolean | undefined>();

  return async (read) => {
    while (true) {
      const assumed = new Set<string>();
      const warnings: Warning[] = [];
      const result = read({
        ...options,
        warn: (warning) => void warnings.push(warning),
        isIgnored(path) {
          if (answers.has(path)) return answers.get(path);
          assumed.add(path);
          return false;
        },
      });

      const ignored = await askGit(options.root, [...assumed], env);
      for (const path of assumed) answers.set(path, ignored?.has(path));
      if (ignored?.size !== 0) continue;
      for (const warning of warnings) options.warn?.(warning);
      return result;
    }
  };
}

/** The paths that git ignores. Undefined if it fails. */
async function askGit(root: string, paths: string[], env: Environment): Promise<Set<string> | undefined> {
  if (paths.length === 0 || !workTreeAround(root)) return new Set();
  const { findIgnoredFiles } = await import("@gromit/repo/internal/ignored");
  try {
    return await findIgnoredFiles(root, paths, env);
  } catch (error) {
    if (isGromitError(error)) return undefined;
    throw error;
  }
}
