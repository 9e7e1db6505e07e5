import { auditRules, type RuleProblem } from "@gromit/conventions";
import { type Rule, ruleApplies } from "@gromit/doctrine";
import { isGromitError } from "@gromit/errors";
import { openRepo } from "@gromit/repo";
import type { Environment } from "@gromit/workspace";
import type { ReadRuleFiles } from "./ignored-files.js";

export async function audit(
  readRuleFiles: ReadRuleFiles,
  { root, env, doctrine }: { root: string; env: Environment; doctrine: readonly Rule[] },
): Promise<{ checked: number; problems: RuleProblem[] }> {
  const paths = await openRepo(root, { env }).then(
    (repo) => repo.paths(),
    (error) => (isGromitError(error) ? undefined : Promise.reject(error)),
  );
  const { checked, problems } = await readRuleFiles((options) => auditRules({ ...options, paths }));
  const idle = doctrine
    .filter((rule) => paths && rule.scope.length > 0 && !paths.some((path) => ruleApplies(rule, path)))
    .map(({ id, scope }) => ({
      path: `doctrine ${id}`,
      problem: `No file matches ${scope.map((glob) => JSON.stringify(glob)).join(" or ")}, so it never applies.`,
      fix: `Run \`gromit doctrine edit ${id} --scope <glob>\`.`,
    }));
  return { checked: checked + doctrine.length, problems: [...problems, ...idle] };
}
