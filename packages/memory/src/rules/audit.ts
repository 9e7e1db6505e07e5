import { auditRules, type RuleProblem } from "@gromit/conventions";
import {
  type DoctrineGap,
  type KnownFiles,
  mayReachSubmodule,
  type Rule,
  ruleApplies,
  type TeamFileProblem,
} from "@gromit/doctrine/internal";
import { isGromitError } from "@gromit/errors";
import { TEAM_FILE } from "@gromit/fact/internal/plain";
import { openRepo } from "@gromit/repo";
import type { Environment } from "@gromit/workspace";
import type { ReadRuleFiles } from "./ignored-files.js";

interface Project {
  readonly root: string;
  readonly env: Environment;
  readonly doctrine: readonly Rule[];
  readonly gaps: readonly DoctrineGap[];
  readonly teamProblems?: readonly TeamFileProblem[];
}

export async function audit(
  readRuleFiles: ReadRuleFiles,
  { root, env, doctrine, gaps, teamProblems = [] }: Project,
): Promise<{ checked: number; problems: RuleProblem[] }> {
  const known = await listKnownFiles(root, env);
  const { checked, problems } = await readRuleFiles((options) =>
    auditRules({ ...options, paths: known?.files }),
  );
  const missing = gaps.map(({ problem, fix }) => ({ path: "doctrine", problem, fix: `Run \`${fix}\`.` }));
  const idle = doctrine
    .filter((rule) => known && neverApplies(rule, known) && !gaps.some((gap) => gap.rule_id === rule.id))
    .map(({ id, scope, source }) => ({
      path: `doctrine ${id}`,
      problem: `No file matches ${scope.map((glob) => JSON.stringify(glob)).join(" or ")}, so it never applies.`,
      fix:
        source === TEAM_FILE
          ? `Correct its scope in ${TEAM_FILE}.`
          : `Run \`gromit doctrine edit ${id} --scope <glob>\`.`,
    }));
  const malformed = teamProblems.map(({ line, problem }) => ({
    path: TEAM_FILE,
    problem,
    fix: `Correct line ${line}.`,
  }));
  return { checked: checked + doctrine.length, problems: [...problems, ...malformed, ...missing, ...idle] };
}

/** Undefined outside a repository, or with no git that will do. Rule files can be checked all the same. */
async function listKnownFiles(root: string, env: Environment) {
  const repo = await openRepo(root, { env }).catch((error) =>
    isGromitError(error) ? undefined : Promise.reject(error),
  );
  return repo
    ?.listAllFiles()
    .catch((error) => (isGromitError(error, "GIT_TOO_OLD") ? undefined : Promise.reject(error)));
}

function neverApplies(rule: Rule, known: KnownFiles): boolean {
  if (rule.scope.length === 0 || known.files.some((path) => ruleApplies(rule, path))) return false;
  return !rule.scope.some((glob) => mayReachSubmodule(glob, known));
}
